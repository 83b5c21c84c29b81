add_executable(fit_weights
  calibration.cpp
  five.cpp
  five_games.cpp
  five_header.cpp
  five_network.cpp
  main.cpp
  regression.cpp
  ultimate.cpp
  ultimate_network.cpp)
target_link_libraries(fit_weights PRIVATE tictactoe_ai CLI11::CLI11 Threads::Threads)
# Fused multiplication rounds differently, so it would make the weights depend on the processor.
target_compile_options(fit_weights PRIVATE -ffp-contract=off)
# These let the compiler vectorise the loops that train the networks.
target_compile_options(fit_weights PRIVATE -O3 -fno-trapping-math)
tictactoe_warnings(fit_weights)
