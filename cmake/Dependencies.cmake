# Finds the dependencies of the program and its tests. All missing ones are reported on one line,
# which scripts/lib.sh reads in order to install them.
set(missing "")

set(CURSES_NEED_NCURSES TRUE)
if(NOT APPLE) # On macOS, the system's libncurses includes the wide-character functions.
  set(CURSES_NEED_WIDE TRUE)
endif()
find_package(Curses)
if(NOT CURSES_FOUND)
  string(APPEND missing " ncurses")
endif()
find_package(CLI11 QUIET)
if(NOT CLI11_FOUND)
  string(APPEND missing " cli11")
endif()
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp)
if(NOT UTFCPP_INCLUDE_DIR)
  string(APPEND missing " utfcpp")
endif()
find_package(SQLite3 QUIET)
if(NOT SQLite3_FOUND)
  string(APPEND missing " sqlite")
endif()

if(BUILD_TESTING)
  find_package(Catch2 QUIET)
  if(NOT Catch2_FOUND)
    string(APPEND missing " catch2")
  endif()
  find_program(PYTHON python3) # The tests run the example bots with Python.
  if(NOT PYTHON)
    string(APPEND missing " python3")
  endif()
  find_path(VTERM_INCLUDE_DIR vterm.h)
  find_library(VTERM_LIBRARY vterm)
  if(NOT VTERM_INCLUDE_DIR OR NOT VTERM_LIBRARY)
    string(APPEND missing " libvterm")
  endif()
endif()

if(missing)
  message(FATAL_ERROR "Missing:${missing}")
endif()
find_package(Threads REQUIRED)

# CMake 4.3 gave SQLite's target this name, and deprecated the old one.
if(NOT TARGET SQLite3::SQLite3)
  add_library(SQLite3::SQLite3 ALIAS SQLite::SQLite3)
endif()

# utfcpp's own CMake target has different names in versions 3 and 4.
add_library(tictactoe_utfcpp INTERFACE)
target_include_directories(tictactoe_utfcpp SYSTEM INTERFACE ${UTFCPP_INCLUDE_DIR})

# FindCurses also lists the form library, which the program does not use.
list(REMOVE_ITEM CURSES_LIBRARIES "${CURSES_FORM_LIBRARY}")
add_library(tictactoe_curses INTERFACE)
target_include_directories(tictactoe_curses SYSTEM INTERFACE ${CURSES_INCLUDE_DIRS})
target_link_libraries(tictactoe_curses INTERFACE ${CURSES_LIBRARIES})

# Linking the C++ runtime statically makes the program start faster, but not every system has a
# static runtime. Sorting the sections by name keeps each namespace's code together, so that fewer
# pages are loaded.
set(static_runtime -static-libstdc++ -static-libgcc
  LINKER:--gc-sections,--sort-section=name)
if(TICTACTOE_STATIC_RUNTIME)
  include(CheckLinkerFlag)
  check_linker_flag(CXX "${static_runtime}" TICTACTOE_STATIC_RUNTIME_LINKS)
endif()
