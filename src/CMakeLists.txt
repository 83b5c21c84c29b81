# Each folder is one library. Its target_link_libraries() line says which folders it may use.
add_subdirectory(rules)
add_subdirectory(support)
add_subdirectory(ai)
add_subdirectory(session)
add_subdirectory(ui)
add_subdirectory(tools)
add_subdirectory(app)
