cmake_minimum_required(VERSION 3.21)
project(tictactoe VERSION 1.3.0 DESCRIPTION "Tic-tac-toe for the terminal" LANGUAGES CXX)

include(cmake/Warnings.cmake)

# A project that includes this one gets only the rules library, which has no dependencies.
if(NOT PROJECT_IS_TOP_LEVEL)
  add_subdirectory(src/rules)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
# Release builds use -O2, as Linux distributions do, in place of CMake's -O3.
string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

option(BUILD_TESTING "Build the tests" ON)
option(TICTACTOE_BENCH "Build the benchmarks and the program that fits the weights" OFF)
option(TICTACTOE_FUZZ "Link the fuzzers; needs Clang" OFF)
option(TICTACTOE_WERROR "Treat warnings as errors" OFF)
option(TICTACTOE_STATIC_RUNTIME "Link the C++ runtime statically if possible, for a faster start" ON)

# This lets make compile a library while the libraries that it uses are still being compiled.
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)

# Without this, listing a folder can fail on a 32-bit system, whose file numbers need not fit 32 bits.
add_compile_definitions(_FILE_OFFSET_BITS=64)

include(cmake/Dependencies.cmake)
add_subdirectory(src)
include(cmake/Install.cmake)
include(cmake/Package.cmake)

if(BUILD_TESTING)
  enable_testing()
  add_subdirectory(tests)
endif()
if(TICTACTOE_BENCH)
  add_subdirectory(bench)
  add_subdirectory(tuning)
endif()
