add_library(tictactoe_support STATIC
  sqlite.cpp
  os/child.cpp
  os/descriptor.cpp
  os/entropy.cpp
  os/files.cpp
  os/poll.cpp
  os/signals.cpp
  os/socket.cpp
  os/supervisor.cpp
  os/worker.cpp
  strings/line_splitter.cpp
  strings/strings.cpp
  strings/utf8.cpp)
target_link_libraries(tictactoe_support
  PUBLIC Threads::Threads
  PRIVATE SQLite3::SQLite3 tictactoe_utfcpp)
tictactoe_warnings(tictactoe_support)
target_include_directories(tictactoe_support PUBLIC ${PROJECT_SOURCE_DIR}/src)
