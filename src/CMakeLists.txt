# Everything but the public library and main(), which the tests link too.
add_library(tictactoe_program STATIC)
target_include_directories(tictactoe_program PUBLIC .)
target_link_libraries(tictactoe_program PUBLIC tictactoe_core Threads::Threads)

# Compiles these folders together, at this level of optimisation in a Release build.
function(tictactoe_unit name level)
  list(TRANSFORM ARGN APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  add_library(${name} OBJECT ${sources})
  target_include_directories(${name} PRIVATE .)
  target_link_libraries(${name} PRIVATE tictactoe_core Threads::Threads)
  tictactoe_warnings(${name})
  # Without errno to set, a square root needs no maths library, which would slow the start.
  target_compile_options(${name} PRIVATE
    $<$<CONFIG:Release>:${level}> -ffunction-sections -fdata-sections -fno-math-errno)
  target_sources(tictactoe_program PRIVATE $<TARGET_OBJECTS:${name}>)
endfunction()

# Fewer units would share more templates, but an edit to one file would wait longer. Two units need
# speed. Most of the memory that a game takes is the code of its face, so that is made small. The
# rest is never waited for, and gets the level that compiles fastest.
tictactoe_unit(unit_faces -Os line program tui wording)
tictactoe_unit(unit_engine -O2 engine games)
tictactoe_unit(unit_boards -O2 boards strings)
tictactoe_unit(unit_play -Og cli duel grade lessons match net os play)

add_library(tictactoe_curses INTERFACE)
target_include_directories(tictactoe_curses SYSTEM INTERFACE ${CURSES_INCLUDE_DIRS})
target_link_libraries(tictactoe_curses INTERFACE ${CURSES_LIBRARIES})
target_link_libraries(unit_faces PRIVATE tictactoe_curses)
target_link_libraries(tictactoe_program PRIVATE tictactoe_curses)
target_link_libraries(unit_play PRIVATE CLI11::CLI11)
target_compile_definitions(unit_play PRIVATE TICTACTOE_VERSION="${PROJECT_VERSION}")

add_executable(tictactoe main.cpp)
target_link_libraries(tictactoe PRIVATE tictactoe_program)
set_target_properties(tictactoe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
tictactoe_warnings(tictactoe)
if(TICTACTOE_STATIC_RUNTIME AND TICTACTOE_STATIC_RUNTIME_LINKS)
  target_link_options(tictactoe PRIVATE ${static_runtime})
endif()
