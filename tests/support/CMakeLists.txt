add_test_program(support
  strings_test.cpp
  worker_test.cpp)
target_link_libraries(support_tests PRIVATE tictactoe_support)
