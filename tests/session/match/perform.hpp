#pragma once

#include "helpers/matches.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::test {

struct Applied {
    bool refused;
    std::string sentence;
};

/// Applies the command for the player whose turn it is.
inline Applied perform(Match& match, const Command& command) {
    const Outcome outcome = match.apply(match.state().actor(), command);
    const auto words = [&](const auto& what) { return messages::sentence(what, match.state()); };
    return {std::holds_alternative<Refusal>(outcome), std::visit(words, outcome)};
}

inline void play(Match& match, const std::string& moves) {
    std::istringstream names(moves);
    for (std::string name; names >> name;)
        if (perform(match, at(name)).refused) throw std::logic_error("refused: " + name);
}

}  // namespace tictactoe::test
