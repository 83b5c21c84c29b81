add_library(test_helpers STATIC
  connection.cpp
  emulator.cpp
  main.cpp
  process.cpp)
target_include_directories(test_helpers PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_include_directories(test_helpers SYSTEM PRIVATE ${VTERM_INCLUDE_DIR})
target_link_libraries(test_helpers PUBLIC Catch2::Catch2 tictactoe_support PRIVATE ${VTERM_LIBRARY})
target_compile_definitions(test_helpers PUBLIC
  TICTACTOE_PROGRAM="$<TARGET_FILE:tictactoe>"
  TICTACTOE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
tictactoe_warnings(test_helpers)

# main.cpp must define a macro before Catch2's header is first included.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
