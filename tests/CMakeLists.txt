include(Catch)
enable_language(C)

tictactoe_precompile(test <filesystem> <random> <set> <sstream> support/catch.hpp)
target_link_libraries(precompiled_test PRIVATE Catch2::Catch2)
add_compile_definitions(CATCH_MAJOR=${Catch2_VERSION_MAJOR})

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
# Catch2's runner is slow to compile and never changes.
set_source_files_properties(support/main.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
target_include_directories(test_support PUBLIC .)
target_include_directories(test_support SYSTEM PRIVATE ${VTERM_INCLUDE_DIR})
target_link_libraries(test_support PUBLIC Catch2::Catch2 tictactoe_os PRIVATE ${VTERM_LIBRARY})
target_compile_definitions(test_support PUBLIC TICTACTOE_PROGRAM="$<TARGET_FILE:tictactoe>")
tictactoe_compile_as(test_support test)

# Builds tests/<name>/ against the layers that it tests, and nothing more.
function(tictactoe_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(TRANSFORM ARGN PREPEND tictactoe_)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support ${ARGN})
  tictactoe_compile_as(${name}_tests test)
  # The terminal tests mostly wait, so they start first, and the others use the cores meanwhile.
  set(cost 0)
  if(name STREQUAL terminal)
    set(cost 10)
  endif()
  catch_discover_tests(${name}_tests TEST_PREFIX "${name}: " PROPERTIES TIMEOUT 300 COST ${cost})
endfunction()

tictactoe_tests(core games)
tictactoe_tests(games games)
tictactoe_tests(strings strings)
tictactoe_tests(engine engine)
set_source_files_properties(engine/solver_test.cpp PROPERTIES
  COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON) # For its minimax.
tictactoe_tests(lessons lessons match)
tictactoe_tests(match wording)
tictactoe_tests(wording wording)
tictactoe_tests(net net wording)
tictactoe_tests(play cli play wording)
target_compile_definitions(play_tests PRIVATE TICTACTOE_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
tictactoe_tests(tui tui)
tictactoe_tests(line line)
tictactoe_tests(boards boards line)
tictactoe_tests(cli cli)
tictactoe_tests(bots grade)
target_compile_definitions(bots_tests PRIVATE TICTACTOE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_executable(unflushed_bot bots/programs/unflushed.c)
add_dependencies(bots_tests tictactoe unflushed_bot)
target_compile_definitions(bots_tests PRIVATE UNFLUSHED_BOT="$<TARGET_FILE:unflushed_bot>")
tictactoe_tests(terminal)
tictactoe_tests(docs strings)
target_compile_definitions(docs_tests PRIVATE TICTACTOE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(terminal_tests tictactoe)
add_dependencies(docs_tests tictactoe)
add_dependencies(boards_tests tictactoe)

tictactoe_tests(released core)
target_compile_definitions(released_tests PRIVATE
  TICTACTOE_RELEASED_DIR="${CMAKE_CURRENT_SOURCE_DIR}/released")
set_source_files_properties(released/library_test.cpp PROPERTIES
  COMPILE_OPTIONS "-Wall;-Werror" SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
add_dependencies(released_tests tictactoe)

add_test(NAME "scripts:they install what is missing, and recover from a stale build"
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/scripts/check.sh ${PROJECT_SOURCE_DIR} ${CMAKE_COMMAND})

foreach(how installed fetched)
  add_test(NAME "package:the README's example builds with the library ${how}"
    COMMAND ${CMAKE_COMMAND} -DHOW=${how} -DSOURCE_DIR=${PROJECT_SOURCE_DIR}
      -DBINARY_DIR=${PROJECT_BINARY_DIR} -DGENERATOR=${CMAKE_GENERATOR}
      -DCOMPILER=${CMAKE_CXX_COMPILER} -DFLAGS=${CMAKE_CXX_FLAGS}
      -P ${CMAKE_CURRENT_SOURCE_DIR}/package/check.cmake)
endforeach()

# libFuzzer comes with Clang alone. Elsewhere the fuzzers are only compiled, so that they stay sound.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*.cpp)
foreach(source ${fuzzers})
  get_filename_component(name ${source} NAME_WE)
  if(TICTACTOE_FUZZ)
    add_executable(fuzz_${name} ${source})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${source})
  endif()
  target_link_libraries(fuzz_${name} PRIVATE tictactoe_boards tictactoe_line)
  tictactoe_compile_as(fuzz_${name} test)
endforeach()
