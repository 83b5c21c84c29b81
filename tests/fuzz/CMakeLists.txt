# libFuzzer is only available with Clang. Other builds compile the fuzzers without linking them, so
# that a change which breaks them is still noticed.
foreach(name boards commands messages)
  if(TICTACTOE_FUZZ)
    add_executable(fuzz_${name} ${name}.cpp)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${name}.cpp)
  endif()
  target_link_libraries(fuzz_${name} PRIVATE tictactoe_app)
  tictactoe_warnings(fuzz_${name})
endforeach()
