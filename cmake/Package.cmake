# Running `cpack` in the build folder makes a .deb package.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The tictactoe authors <authors@tictactoe.invalid>"
  CACHE STRING "The maintainer of the package")
set(CPACK_PACKAGE_DESCRIPTION "\
Two people play at one keyboard or across two terminals, or one plays the
computer, on boards from 3x3 to 19x19. There are ten levels, vanishing and
Ultimate variants, a coach, lessons, puzzles, a line mode for screen readers
and scripts, a board checker, a solver, and a grader for bots.
The rules come as a C++ library too.")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# Debian's "games" section installs to /usr/games, which is not on root's PATH.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/DebianPolicy.cmake)
include(CPack)
