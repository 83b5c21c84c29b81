#include <string>

#include "ui/messages/commentary.hpp"
#include "ui/messages/ultimate_messages.hpp"

namespace tictactoe::messages {
namespace {

using FactKind = ai::Fact::Kind;

/// Returns words such as "an open three" or "two open threes".
std::string open_lines(const ai::Fact& fact) {
    const std::string length = in_words(fact.length);
    if (fact.count == 1) return "an open " + length;
    return in_words(fact.count) + " open " + length + (length.ends_with('x') ? "es" : "s");
}

/// Returns words such as "four in a line" or "two lines of three".
std::string plain_lines(const ai::Fact& fact) {
    if (fact.count == 1) return in_words(fact.length) + " in a line";
    return in_words(fact.count) + " lines of " + in_words(fact.length);
}

std::string possible_lines(int count, const std::string& player) {
    return in_words(count) + " possible winning " + (count == 1 ? "line" : "lines") + " for " +
           player;
}

}  // namespace

std::string Commentary::what_it_does(const ai::Tip& tip, const AnyGame& before) const {
    if (tip.facts.empty()) return "";
    std::string first = phrase(tip.facts[0], before.turn());
    if (tip.facts.size() == 1) return first;
    std::string second = phrase(tip.facts[1], before.turn());
    // A verb that both facts share is said once, as in "makes four in a line and an open three".
    const std::string verb = first.substr(0, first.find(' ') + 1);
    if (second.starts_with(verb)) second.erase(0, verb.size());
    const bool ends_with_clause = tip.facts[0].kind == FactKind::SendsToSafeBoard ||
                                  tip.facts[0].kind == FactKind::SendsToWinnableBoard;
    return first + (ends_with_clause ? ", and " : " and ") + second;
}

std::string Commentary::phrase(const ai::Fact& fact, Player player) const {
    const std::string other = short_name(opponent(player));
    const bool other_is_you = is_you(opponent(player));
    const std::string squares = squares_in_parentheses(fact.squares);
    const std::string threats = in_words(static_cast<int>(fact.squares.size())) + " threats";
    const std::string board = which_board(fact.board, naming_);
    const std::string in_board = !naming_.on_screen ? " in " + board : "";
    const std::string sends = "sends " + other + " to " + board;
    switch (fact.kind) {
        case FactKind::Wins:
            return "wins with " + game_messages().winning_run(game_.variant().rules);
        case FactKind::MakesThreats: return "makes " + threats + " at once" + squares;
        case FactKind::BlocksOneThreat: return "blocks one of " + threats + squares;
        case FactKind::MakesOpenLine: return "makes " + open_lines(fact) + squares;
        case FactKind::MakesLine: return "makes " + plain_lines(fact) + squares;
        case FactKind::BlocksOpenLine: return "blocks " + open_lines(fact) + squares;
        case FactKind::BlocksLine: return "blocks " + plain_lines(fact) + squares;
        case FactKind::LiesOnLines:
            return "lies on " + possible_lines(fact.count, short_name(player));
        case FactKind::RulesOutLines: return "rules out " + possible_lines(fact.count, other);
        case FactKind::EndsInDraw: return "ends the game in a draw";
        case FactKind::WinsBoard: return "wins " + board;
        case FactKind::WinsSecondBoard:
            return "wins a second board in a line" + (!naming_.on_screen ? " (" + board + ")" : "");
        case FactKind::BlocksInBoard:
            return "blocks " + (other_is_you ? "your" : other + "'s") + " line" + in_board;
        case FactKind::ThreatensBoard: return "makes two in a row" + in_board;
        case FactKind::SendsToSafeBoard:
            return fact.count == 0 ? sends + ", where " + other +
                                         (other_is_you ? " have" : " has") + " no marks"
                                   : sends + ", which " + other + " cannot win yet";
        case FactKind::SendsToWinnableBoard: return sends + ", which " + other + " can win at once";
        case FactKind::GivesFreeMove: return "gives " + other + " a free move";
        case FactKind::AvoidsFreeMove: break;
    }
    return "avoids giving a free move";
}

}  // namespace tictactoe::messages
