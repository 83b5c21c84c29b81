add_test_program(rules
  any_game_test.cpp
  game_test.cpp
  judge_test.cpp
  rules_test.cpp)
target_link_libraries(rules_tests PRIVATE tictactoe_rules)
