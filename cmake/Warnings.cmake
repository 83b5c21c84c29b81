function(tictactoe_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
    -Wnon-virtual-dtor -Wimplicit-fallthrough
    -Wno-missing-field-initializers # Members left out of an aggregate take their defaults.
    $<$<BOOL:${TICTACTOE_WERROR}>:-Werror>)
  # g++ 12 sees an overlap that is not there in "text" + std::string (GCC bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
endfunction()

# Reading the standard headers takes longer than compiling most layers, so the targets that share a
# set of options share one precompiled copy of them. ARGN names further headers.
function(tictactoe_precompile kind)
  set(empty ${PROJECT_BINARY_DIR}/precompiled_${kind}.cpp)
  file(CONFIGURE OUTPUT ${empty} CONTENT "")
  add_library(precompiled_${kind} OBJECT ${empty})
  target_precompile_headers(precompiled_${kind} PRIVATE <algorithm> <array> <chrono> <functional>
    <map> <memory> <optional> <ostream> <string> <variant> <vector> ${ARGN})
  tictactoe_compile_as(precompiled_${kind} ${kind})
endfunction()

# The kind is hot, cold or test.
function(tictactoe_compile_as target kind)
  tictactoe_warnings(${target})
  # Without errno to set, a square root needs no maths library, which would slow the start.
  target_compile_options(${target} PRIVATE -ffunction-sections -fdata-sections -fno-math-errno)
  # Most of the memory that a game takes is its own code, so only hot layers trade size for speed.
  # Optimising Catch2's macros takes far longer than it saves.
  set(hot $<$<CONFIG:Release>:-O2>)
  set(cold $<$<CONFIG:Release>:-Os>)
  set(test -O0)
  target_compile_options(${target} PRIVATE ${${kind}})
  if(NOT target STREQUAL precompiled_${kind})
    target_precompile_headers(${target} REUSE_FROM precompiled_${kind})
  endif()
endfunction()

# Makes the library tictactoe_<name> from every source under src/<name>/. Its headers are reached
# through a folder that holds a link to that layer alone, so including a layer that USES does not
# lead to fails.
function(tictactoe_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "HOT" "" "USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/${name}/*.cpp)
  list(TRANSFORM layer_USES PREPEND tictactoe_)
  set(headers ${PROJECT_BINARY_DIR}/layers/${name})
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/src/${name} ${headers}/${name} SYMBOLIC)

  add_library(tictactoe_${name} STATIC ${sources})
  target_include_directories(tictactoe_${name} PUBLIC ${headers})
  target_link_libraries(tictactoe_${name} PUBLIC ${layer_USES})
  if(layer_HOT)
    tictactoe_compile_as(tictactoe_${name} hot)
  else()
    tictactoe_compile_as(tictactoe_${name} cold)
  endif()
endfunction()
