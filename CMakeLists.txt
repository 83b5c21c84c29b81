cmake_minimum_required(VERSION 3.21)
project(tictactoe VERSION 1.1.0 DESCRIPTION "Tic-tac-toe for the terminal" LANGUAGES CXX)

include(cmake/Warnings.cmake)

# Inside another project there is only the library, which needs nothing but the compiler.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(src/core)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(BUILD_TESTING "Build the tests" ON)
option(TICTACTOE_BENCH "Build the benchmarks" OFF)
option(TICTACTOE_FUZZ "Link the fuzzers; needs Clang" OFF)
option(TICTACTOE_WERROR "Treat warnings as errors" OFF)
option(TICTACTOE_STATIC_RUNTIME "Link the C++ runtime in where that works, for a faster start" ON)

# Most of a small file's compile time goes to the standard library's templates, so each target is
# compiled as one unit. Two of its files cannot define the same local name in one namespace.
option(CMAKE_UNITY_BUILD "Compile each target as one unit" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_OPTIMIZE_DEPENDENCIES ON) # Or make would finish each library before it starts the next.

include(cmake/Dependencies.cmake)
add_subdirectory(src/core)
add_subdirectory(src)
include(cmake/Install.cmake)
include(cmake/Package.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
if(TICTACTOE_BENCH)
  add_subdirectory(bench)
endif()
