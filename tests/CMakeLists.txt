include(Catch)
enable_language(C)

add_compile_options(-O0) # Optimising Catch2's macros takes far longer than it saves.
add_compile_definitions(CATCH_MAJOR=${Catch2_VERSION_MAJOR})

# Parsing Catch2's header takes longer than compiling most tests, so they share a precompiled copy.
file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
add_library(precompiled OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
target_precompile_headers(precompiled PRIVATE <algorithm> <array> <chrono> <filesystem> <functional>
  <map> <memory> <optional> <random> <set> <sstream> <string> <variant> <vector> helpers/catch.hpp)
target_link_libraries(precompiled PRIVATE Catch2::Catch2)
tictactoe_warnings(precompiled)

# Builds NAME_tests from the sources that follow the name, and registers its tests with CTest.
function(add_test_program name)
  add_executable(${name}_tests ${ARGN})
  target_link_libraries(${name}_tests PRIVATE test_helpers)
  target_precompile_headers(${name}_tests REUSE_FROM precompiled)
  tictactoe_warnings(${name}_tests)
  catch_discover_tests(${name}_tests TEST_PREFIX "${name}: "
    PROPERTIES TIMEOUT 900 SKIP_REGULAR_EXPRESSION SKIPPED:)
endfunction()

add_subdirectory(helpers)
add_subdirectory(rules)
add_subdirectory(support)
add_subdirectory(ai)
add_subdirectory(session)
add_subdirectory(ui)
add_subdirectory(tools)
add_subdirectory(app)
add_subdirectory(end_to_end)
add_subdirectory(fuzz)
