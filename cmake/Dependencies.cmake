# Finds what the program and its tests need, and names all that is missing in one line, which the
# scripts read.
set(missing "")

set(CURSES_NEED_NCURSES TRUE)
if(NOT APPLE) # The system's libncurses has the wide functions there.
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

if(BUILD_TESTING)
  find_package(Catch2 QUIET)
  if(NOT Catch2_FOUND)
    string(APPEND missing " catch2")
  endif()
  find_program(PYTHON python3) # For the example bots.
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

# ncurses' form library comes with the package, and loading it would slow the start for nothing.
list(REMOVE_ITEM CURSES_LIBRARIES "${CURSES_FORM_LIBRARY}")
add_library(tictactoe_curses INTERFACE)
target_include_directories(tictactoe_curses SYSTEM INTERFACE ${CURSES_INCLUDE_DIRS})
target_link_libraries(tictactoe_curses INTERFACE ${CURSES_LIBRARIES})

# The static C++ runtime is a package of its own on some systems, and macOS has none. Sorted by
# name, the code of one namespace lies together, and a game loads less of what it does not run.
set(static_runtime -static-libstdc++ -static-libgcc
  LINKER:--gc-sections,--as-needed,--sort-section=name)
if(TICTACTOE_STATIC_RUNTIME)
  include(CheckLinkerFlag)
  check_linker_flag(CXX "${static_runtime}" TICTACTOE_STATIC_RUNTIME_LINKS)
endif()
