#include "five_header.hpp"

#include <array>
#include <iomanip>
#include <sstream>
#include <utility>

namespace tictactoe::tuning::five {
namespace {

void print_table(std::ostream& out, const ai::classic::PairWeights& table) {
    constexpr std::array shape_names{"Dead",      "One",     "WideOne", "Two",
                                     "OpenTwo",   "WideTwo", "Three",   "OpenThree",
                                     "WideThree", "Four",    "OpenFour"};
    static_assert(shape_names.size() == ai::classic::weighted_shapes);
    out << "{{\n";
    for (std::size_t stronger = 0; stronger < table.size(); ++stronger) {
        out << "        /* " << std::setw(9) << shape_names.at(stronger) << " */ {";
        for (std::size_t weaker = 0; weaker <= stronger; ++weaker)
            out << table[stronger][weaker] << (weaker < stronger ? ", " : "},\n");
    }
    out << "    }},";
}

void print_network(std::ostream& out, const ai::classic::Network& network) {
    out << "{{{\n";
    for (const auto& [weights, bias, output_weight] : network.units) {
        const char* separator = "        {{";
        for (const int weight : weights) out << std::exchange(separator, ", ") << weight;
        out << "}, " << bias << ", " << output_weight << "},\n";
    }
    out << "    }}, " << network.bias << "},";
}

}  // namespace

std::string header_for(const ai::classic::Weights& weights, std::uint64_t seed) {
    std::ostringstream out;
    out << "// This file is the output of `fit_weights five --seed " << seed
        << "`. Do not edit it.\n"
        << "#pragma once\n\n"
           "#include \"ai/classic/pattern.hpp\"\n\n"
           "namespace tictactoe::ai::classic {\n\n"
           "// clang-format off\n"
           "inline constexpr Weights fitted_weights{\n    .attack_priority = ";
    print_table(out, weights.attack_priority);
    out << "\n    .block_priority = ";
    print_table(out, weights.block_priority);
    out << "\n    .sums = {{";
    for (const ai::classic::PairWeights& table : weights.sums) print_table(out, table);
    out << "}},\n    .network = ";
    print_network(out, weights.network);
    const char* separator = "\n    .curve = {";
    for (const int score : weights.curve) out << std::exchange(separator, ", ") << score;
    out << "},\n};\n// clang-format on\n\n}  // namespace tictactoe::ai::classic\n";
    return out.str();
}

}  // namespace tictactoe::tuning::five
