include(Catch)
enable_language(C)

add_compile_options(-O0) # Optimising Catch2's macros takes far longer than it saves.
add_compile_definitions(CATCH_MAJOR=${Catch2_VERSION_MAJOR})

# Reading the headers takes longer than compiling most folders of tests, so they share one copy.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
target_precompile_headers(precompiled PRIVATE <algorithm> <array> <chrono> <filesystem> <functional>
  <map> <memory> <optional> <random> <set> <sstream> <string> <variant> <vector> support/catch.hpp)
target_link_libraries(precompiled PRIVATE Catch2::Catch2)
tictactoe_warnings(precompiled)

function(compile_as_test target)
  tictactoe_warnings(${target})
  target_precompile_headers(${target} REUSE_FROM precompiled)
endfunction()

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
# Catch2's runner is slow to compile and never changes.
set_source_files_properties(support/main.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
target_include_directories(test_support PUBLIC .)
target_include_directories(test_support SYSTEM PRIVATE ${VTERM_INCLUDE_DIR})
target_link_libraries(test_support PUBLIC Catch2::Catch2 tictactoe_program PRIVATE ${VTERM_LIBRARY})
target_compile_definitions(test_support PUBLIC TICTACTOE_PROGRAM="$<TARGET_FILE:tictactoe>")
compile_as_test(test_support)

foreach(name boards bots cli core docs engine games lessons line match net play released strings
    terminal tui wording)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE test_support)
  compile_as_test(${name}_tests)
  # The terminal tests mostly wait, so they start first, and the others use the cores meanwhile.
  set(cost 0)
  if(name STREQUAL terminal)
    set(cost 10)
  endif()
  catch_discover_tests(${name}_tests TEST_PREFIX "${name}: " PROPERTIES TIMEOUT 300 COST ${cost})
endforeach()

set_source_files_properties(engine/solver_test.cpp PROPERTIES
  COMPILE_OPTIONS -O2 SKIP_PRECOMPILE_HEADERS ON) # For its minimax.
target_compile_definitions(play_tests PRIVATE TICTACTOE_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_definitions(bots_tests PRIVATE TICTACTOE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_executable(unflushed_bot bots/programs/unflushed.c)
add_dependencies(bots_tests tictactoe unflushed_bot)
target_compile_definitions(bots_tests PRIVATE UNFLUSHED_BOT="$<TARGET_FILE:unflushed_bot>")
target_compile_definitions(docs_tests PRIVATE TICTACTOE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
add_dependencies(terminal_tests tictactoe)
add_dependencies(docs_tests tictactoe)
add_dependencies(boards_tests tictactoe)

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
  target_link_libraries(fuzz_${name} PRIVATE tictactoe_program)
  compile_as_test(fuzz_${name})
endforeach()
