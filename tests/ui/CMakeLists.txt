add_test_program(ui
  line_mode/line_mode_test.cpp
  messages/facts_test.cpp
  messages/link_test.cpp
  messages/review_test.cpp
  messages/survey_test.cpp
  messages/tip_test.cpp
  pages/game_page_test.cpp
  pages/games_test.cpp
  pages/history_pages_test.cpp
  pages/lessons_test.cpp
  pages/pages_test.cpp
  pages/random_input_test.cpp
  pages/screen_test.cpp
  terminal/keys_test.cpp
  views/draw_test.cpp
  views/large_board_test.cpp)
target_link_libraries(ui_tests PRIVATE tictactoe_ui)
