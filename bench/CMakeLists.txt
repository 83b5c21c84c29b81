enable_language(C)

add_executable(bare_curses bare_curses.c)
target_link_libraries(bare_curses PRIVATE tictactoe_curses)
add_executable(plain_solver plain_solver.cpp)
target_compile_options(plain_solver PRIVATE -O2)
tictactoe_warnings(plain_solver)

add_library(bench_support STATIC ../tests/helpers/process.cpp)
target_include_directories(bench_support PUBLIC ../tests)
target_link_libraries(bench_support PUBLIC tictactoe_app)
target_compile_definitions(bench_support PUBLIC
  TICTACTOE_PROGRAM="$<TARGET_FILE:tictactoe>"
  TICTACTOE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  BARE_CURSES_PROGRAM="$<TARGET_FILE:bare_curses>"
  PLAIN_SOLVER_PROGRAM="$<TARGET_FILE:plain_solver>")

foreach(name check levels screen solver solver_memory thinking)
  add_executable(bench_${name} ${name}.cpp)
  target_link_libraries(bench_${name} PRIVATE bench_support)
  add_dependencies(bench_${name} tictactoe bare_curses plain_solver)
  tictactoe_warnings(bench_${name})
endforeach()
