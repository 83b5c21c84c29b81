add_test_program(app
  history_model_test.cpp
  options_test.cpp
  resume_test.cpp)
target_link_libraries(app_tests PRIVATE tictactoe_app)
