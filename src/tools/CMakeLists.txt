add_library(tictactoe_tools STATIC
  boards/board_reader.cpp
  boards/grid.cpp
  boards/header.cpp
  boards/lists.cpp
  boards/one_line.cpp
  boards/parse_error.cpp
  boards/reporter.cpp
  boards/solving.cpp
  boards/tokens.cpp
  duel/duel.cpp
  duel/referee.cpp
  duel/report.cpp
  grade/explore.cpp
  grade/grade.cpp
  grade/hints.cpp
  grade/report.cpp
  grade/values.cpp)
target_link_libraries(tictactoe_tools PUBLIC tictactoe_ui)
tictactoe_warnings(tictactoe_tools)
