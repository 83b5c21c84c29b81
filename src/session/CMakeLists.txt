add_library(tictactoe_session STATIC
  adviser.cpp
  session.cpp
  history/archive.cpp
  history/match_file.cpp
  match/command.cpp
  match/match.cpp
  match/notation.cpp
  match/record.cpp
  match/settings.cpp
  match/state.cpp
  match/toss.cpp
  net/address.cpp
  net/code.cpp
  net/connection.cpp
  net/endpoint.cpp
  net/guest.cpp
  net/host.cpp
  net/message.cpp
  seats/bot_process.cpp
  seats/bot_seat.cpp
  seats/computer_seat.cpp
  seats/remote_seat.cpp
  seats/seat.cpp)
target_link_libraries(tictactoe_session PUBLIC tictactoe_ai tictactoe_support)
tictactoe_warnings(tictactoe_session)
