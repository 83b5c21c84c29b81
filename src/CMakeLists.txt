set(CURSES_NEED_NCURSES TRUE)
if(NOT APPLE) # The system's libncurses has the wide functions there.
  set(CURSES_NEED_WIDE TRUE)
endif()
find_package(Curses REQUIRED)
find_package(CLI11 REQUIRED)
find_package(Threads REQUIRED)

tictactoe_layer(strings SOURCES strings.cpp utf8.cpp)
tictactoe_layer(games USES core SOURCES any_game.cpp classic.cpp)
tictactoe_layer(engine USES games HOT
  SOURCES blockade.cpp coach.cpp full_search.cpp lookahead.cpp moves.cpp opponent.cpp position.cpp
          prover.cpp solver.cpp)
tictactoe_layer(match USES games strings
  SOURCES match.cpp notation.cpp phrases.cpp resume.cpp state.cpp toss.cpp)
tictactoe_layer(net USES match
  SOURCES address.cpp code.cpp guest.cpp host.cpp message.cpp side.cpp table.cpp wire.cpp)
tictactoe_layer(os
  SOURCES descriptor.cpp entropy.cpp poll.cpp quiet_typing.cpp signals.cpp socket.cpp)
tictactoe_layer(play USES engine net os SOURCES advice.cpp remote.cpp session.cpp tasks.cpp)
tictactoe_layer(tui USES play
  SOURCES chrome.cpp draw.cpp draw_board.cpp draw_help.cpp draw_panel.cpp draw_toss.cpp
          draw_waiting.cpp frame.cpp keys.cpp layout.cpp marks.cpp menu.cpp run.cpp screen.cpp
          terminal.cpp text.cpp)
tictactoe_layer(text USES play
  SOURCES board_reader.cpp cells.cpp commands.cpp grid.cpp judge_input.cpp line_mode.cpp
          line_splitter.cpp printing.cpp run.cpp solving.cpp symbols.cpp verdicts.cpp)
tictactoe_layer(cli USES net SOURCES options.cpp values.cpp)

# ncurses' form library comes with the package, and loading it would slow the start for nothing.
list(FILTER CURSES_LIBRARIES EXCLUDE REGEX "form")
target_include_directories(tictactoe_tui SYSTEM PRIVATE ${CURSES_INCLUDE_DIRS})
target_link_libraries(tictactoe_tui PRIVATE ${CURSES_LIBRARIES})
target_link_libraries(tictactoe_os PUBLIC Threads::Threads)
target_link_libraries(tictactoe_cli PRIVATE CLI11::CLI11)
target_compile_definitions(tictactoe_cli PRIVATE TICTACTOE_VERSION="${PROJECT_VERSION}")

add_executable(tictactoe main.cpp)
target_link_libraries(tictactoe PRIVATE tictactoe_cli tictactoe_text tictactoe_tui)
set_target_properties(tictactoe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
tictactoe_warnings(tictactoe)
if(TICTACTOE_STATIC_RUNTIME)
  target_link_options(tictactoe PRIVATE
    -static-libstdc++ -static-libgcc LINKER:--gc-sections LINKER:--as-needed)
endif()
