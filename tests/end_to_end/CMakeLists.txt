add_test_program(end_to_end
  bad_connections_test.cpp
  colors_test.cpp
  computer_test.cpp
  crash_test.cpp
  environment_test.cpp
  exit_and_suspend_test.cpp
  full_screen_test.cpp
  history_commands_test.cpp
  hosted_history_test.cpp
  menu_two_terminals_test.cpp
  pipes_test.cpp
  save_failures_test.cpp
  saved_bots_test.cpp
  saving_test.cpp
  shared_history_test.cpp
  two_terminals_test.cpp
  docs/manual_test.cpp
  released/commands_test.cpp
  released/database_test.cpp
  released/library_test.cpp
  released/protocol_test.cpp)
target_link_libraries(end_to_end_tests PRIVATE tictactoe_app)
add_dependencies(end_to_end_tests tictactoe)

# This file acts as a library user's program, so it is compiled separately with strict flags.
set_source_files_properties(released/library_test.cpp PROPERTIES
  COMPILE_OPTIONS "-Wall;-Werror" SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

add_test(NAME "scripts:they install what is missing, and recover from a stale build"
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/scripts/check.sh ${PROJECT_SOURCE_DIR} ${CMAKE_COMMAND})

foreach(how installed fetched)
  add_test(NAME "package:the README's example builds with the library ${how}"
    COMMAND ${CMAKE_COMMAND} -DHOW=${how} -DSOURCE_DIR=${PROJECT_SOURCE_DIR}
      -DBINARY_DIR=${PROJECT_BINARY_DIR} -DGENERATOR=${CMAKE_GENERATOR}
      -DCOMPILER=${CMAKE_CXX_COMPILER} -DFLAGS=${CMAKE_CXX_FLAGS}
      -P ${CMAKE_CURRENT_SOURCE_DIR}/package/check.cmake)
endforeach()
