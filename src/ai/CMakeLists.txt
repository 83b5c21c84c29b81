add_library(tictactoe_ai STATIC
  engine.cpp
  classic/blockade.cpp
  classic/classic_engine.cpp
  classic/facts.cpp
  classic/full_search.cpp
  classic/levels.cpp
  classic/moves.cpp
  classic/pattern.cpp
  classic/position.cpp
  classic/prover.cpp
  classic/search.cpp
  classic/short_win.cpp
  classic/solver.cpp
  classic/win_lines.cpp
  coach/chances.cpp
  coach/forced_win.cpp
  coach/review.cpp
  coach/survey.cpp
  coach/tip.cpp
  training/course.cpp
  training/exercise.cpp
  training/idea.cpp
  training/lesson.cpp
  training/puzzle.cpp
  ultimate/facts.cpp
  ultimate/network.cpp
  ultimate/search.cpp
  ultimate/ultimate_engine.cpp
  vanishing/tablebase.cpp
  vanishing/vanishing_engine.cpp)
target_link_libraries(tictactoe_ai PUBLIC tictactoe_rules)
tictactoe_warnings(tictactoe_ai)
target_include_directories(tictactoe_ai PUBLIC ${PROJECT_SOURCE_DIR}/src)
