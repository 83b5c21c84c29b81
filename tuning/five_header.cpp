#include "five_header.hpp"

#include <algorithm>
#include <array>
#include <sstream>
#include <vector>

namespace tictactoe::tuning::five {
namespace {

void print_table(std::ostream& out, const std::string& name, const std::string& purpose,
                 const ai::classic::PairWeights& table) {
    constexpr std::array shape_names{"Dead",      "One",     "WideOne", "Two",
                                     "OpenTwo",   "WideTwo", "Three",   "OpenThree",
                                     "WideThree", "Four",    "OpenFour"};
    static_assert(shape_names.size() == ai::classic::weighted_shapes);
    std::vector<std::string> rows;
    std::size_t width = 0;
    for (std::size_t stronger = 0; stronger < table.size(); ++stronger) {
        std::string& row = rows.emplace_back("{");
        for (std::size_t weaker = 0; weaker <= stronger; ++weaker)
            row += std::to_string(table[stronger][weaker]) + (weaker < stronger ? ", " : "},");
        width = std::max(width, row.size());
    }
    out << "/// These weights " << purpose << ".\ninline constexpr PairWeights " << name << "{{\n";
    for (std::size_t index = 0; index < rows.size(); ++index) {
        rows[index].resize(width, ' ');
        out << "    " << rows[index] << "  // " << shape_names[index] << '\n';
    }
    out << "}};\n\n";
}

}  // namespace

std::string header_for(const ai::classic::Weights& weights, std::uint64_t seed) {
    std::ostringstream out;
    out << "// This file is the output of `fit_weights five --seed " << seed
        << "`. Do not edit it.\n"
        << "#pragma once\n\n"
           "#include \"ai/classic/pattern.hpp\"\n\n"
           "namespace tictactoe::ai::classic {\n\n";
    print_table(out, "score_to_move", "evaluate the shapes of the player to move",
                weights.score_to_move);
    print_table(out, "score_waiting", "evaluate the shapes of the player who is waiting",
                weights.score_waiting);
    print_table(out, "attack_priority", "order moves by the shapes that they make for the mover",
                weights.attack_priority);
    print_table(out, "block_priority", "order moves by the opponent's shapes that they block",
                weights.block_priority);
    out << "inline constexpr Weights fitted_weights{\n"
           "    .score_to_move = score_to_move,\n"
           "    .score_waiting = score_waiting,\n"
           "    .attack_priority = attack_priority,\n"
           "    .block_priority = block_priority,\n"
        << "    .tempo = " << weights.tempo << ",\n"
        << "    .mover_bias = " << weights.mover_bias << ",\n"
        << "    .points_per_log_odds = " << weights.points_per_log_odds << ",\n"
        << "};\n\n}  // namespace tictactoe::ai::classic\n";
    return out.str();
}

}  // namespace tictactoe::tuning::five
