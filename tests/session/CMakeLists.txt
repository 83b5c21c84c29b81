add_test_program(session
  auto_level_test.cpp
  bot_seat_test.cpp
  bot_time_test.cpp
  session_test.cpp
  trainer_test.cpp
  history/all_time_record_test.cpp
  history/history_test.cpp
  history/match_file_test.cpp
  history/random_play_test.cpp
  history/released_database_test.cpp
  history/two_terminals_test.cpp
  history/unusable_database_test.cpp
  match/match_test.cpp
  match/notation_test.cpp
  match/toss_test.cpp
  net/connection_test.cpp
  net/message_test.cpp
  net/play_test.cpp
  net/settings_test.cpp)
target_link_libraries(session_tests PRIVATE tictactoe_ui SQLite3::SQLite3)

add_executable(unflushed_bot unflushed_bot.c)
add_dependencies(session_tests tictactoe unflushed_bot)
target_compile_definitions(session_tests PRIVATE UNFLUSHED_BOT="$<TARGET_FILE:unflushed_bot>")
