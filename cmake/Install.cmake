include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

install(TARGETS tictactoe)
install(FILES docs/tictactoe.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

set(data ${CMAKE_INSTALL_DATADIR})
set(TICTACTOE_ZSH_DIR ${data}/zsh/site-functions CACHE STRING "Where zsh's completion goes")
install(FILES completions/tictactoe.bash
  DESTINATION ${data}/bash-completion/completions RENAME tictactoe)
install(FILES completions/tictactoe.zsh DESTINATION ${TICTACTOE_ZSH_DIR} RENAME _tictactoe)
install(FILES completions/tictactoe.fish DESTINATION ${data}/fish/vendor_completions.d)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/tictactoe)
install(TARGETS tictactoe_rules EXPORT library INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/tictactoe TYPE INCLUDE)
install(EXPORT library NAMESPACE tictactoe:: FILE tictactoeConfig.cmake DESTINATION ${package_dir})
write_basic_package_version_file(tictactoeConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/tictactoeConfigVersion.cmake DESTINATION ${package_dir})
