add_test_program(tools
  duel_adapter_test.cpp
  duel_test.cpp
  grade_test.cpp
  boards/board_reader_test.cpp
  boards/forms_test.cpp
  boards/typos_test.cpp)
target_link_libraries(tools_tests PRIVATE tictactoe_tools)
add_dependencies(tools_tests tictactoe)
