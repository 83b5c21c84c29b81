add_library(tictactoe_app STATIC
  options.cpp
  playing.cpp
  program.cpp
  subcommands.cpp
  suggestions.cpp
  validation.cpp)
target_link_libraries(tictactoe_app PUBLIC tictactoe_tools tictactoe_ui PRIVATE CLI11::CLI11)
tictactoe_warnings(tictactoe_app)
target_compile_definitions(tictactoe_app PRIVATE TICTACTOE_VERSION="${PROJECT_VERSION}")

add_executable(tictactoe main.cpp)
target_link_libraries(tictactoe PRIVATE tictactoe_app)
set_target_properties(tictactoe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
tictactoe_warnings(tictactoe)
if(TICTACTOE_STATIC_RUNTIME AND TICTACTOE_STATIC_RUNTIME_LINKS)
  target_link_options(tictactoe PRIVATE ${static_runtime})
endif()
