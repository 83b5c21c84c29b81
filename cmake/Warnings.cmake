function(tictactoe_warnings target)
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wold-style-cast
    -Wnon-virtual-dtor -Wimplicit-fallthrough
    -Wno-missing-field-initializers # Members left out of an aggregate take their defaults.
    $<$<BOOL:${TICTACTOE_WERROR}>:-Werror>)
  # Depending on what it inlines, g++ wrongly warns that an empty std::optional may be read. The
  # lint's static analyzer looks for the real cases.
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    target_compile_options(${target} PRIVATE -Wno-maybe-uninitialized)
  endif()
  # g++ 12 wrongly warns of overlapping memory in "text" + std::string (GCC bug 105329).
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    target_compile_options(${target} PRIVATE -Wno-restrict)
  endif()
  # Clang 22 calls __COUNTER__ an extension, even where Catch2's macros use it.
  if(CMAKE_CXX_COMPILER_ID MATCHES Clang AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 22)
    target_compile_options(${target} PRIVATE -Wno-c2y-extensions)
  endif()
endfunction()
