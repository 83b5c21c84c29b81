// This program plays an engine against itself, fits the engine's weights to those games, and prints
// them as a C++ header. It reports its progress and its measurements on standard error.
#include <CLI/CLI.hpp>
#include <cstdint>
#include <exception>
#include <iostream>
#include <map>
#include <string>

#include "five.hpp"
#include "ultimate.hpp"

namespace {

/// A Fitter fits one game's weights from a seed, and returns the text of their header.
using Fitter = std::string (*)(std::uint64_t seed);

int run(int argc, char** argv) {
    const std::map<std::string, Fitter> fitters{{"five", tictactoe::tuning::five::fit},
                                                {"ultimate", tictactoe::tuning::fit_ultimate}};

    CLI::App app("Fits an engine's weights to self-play games, and prints them as a C++ header.");
    std::string game;
    std::uint64_t seed = 1;
    app.add_option("game", game, "The game to fit")->required()->check(CLI::IsMember(fitters));
    app.add_option("--seed", seed, "The seed of the self-play games")->capture_default_str();
    CLI11_PARSE(app, argc, argv);

    std::cout << fitters.at(game)(seed) << std::flush;
    return std::cout ? 0 : 1;
}

}  // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "fit_weights: " << error.what() << '\n';
        return 1;
    }
}
