add_library(tictactoe_rules STATIC
  any_game.cpp
  board.cpp
  game.cpp
  grid.cpp
  judge.cpp
  lines.cpp
  rules.cpp
  square.cpp
  ultimate_game.cpp
  vanishing_game.cpp
  variant.cpp)
target_include_directories(tictactoe_rules
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_compile_features(tictactoe_rules PUBLIC cxx_std_20)
tictactoe_warnings(tictactoe_rules)

# Other projects link this library as tictactoe::core.
add_library(tictactoe::core ALIAS tictactoe_rules)
set_target_properties(tictactoe_rules PROPERTIES
  EXPORT_NAME core OUTPUT_NAME tictactoe_core POSITION_INDEPENDENT_CODE ON)
