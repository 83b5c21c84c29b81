add_test_program(ai
  classic_estimate_test.cpp
  levels_test.cpp
  opponent_test.cpp
  pattern_test.cpp
  position_test.cpp
  prover_test.cpp
  review_test.cpp
  solver_test.cpp
  tip_test.cpp
  ultimate_test.cpp
  vanishing_test.cpp
  training/lesson_test.cpp
  training/puzzle_test.cpp)
target_link_libraries(ai_tests PRIVATE tictactoe_ai)

# These tests compare the engines with plain searches, which are too slow without optimisation.
set_source_files_properties(solver_test.cpp training/puzzle_test.cpp
  PROPERTIES COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON)
