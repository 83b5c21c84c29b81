#include <algorithm>
#include <cassert>
#include <string>

#include "session/match/notation.hpp"
#include "support/strings/strings.hpp"
#include "ui/messages/commentary.hpp"
#include "ui/messages/ultimate_messages.hpp"

namespace tictactoe::messages {
namespace {

using Reason = ai::Tip::Reason;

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

std::string Commentary::tip(const ai::Tip& tip) const {
    const std::string lead = !naming_.on_screen ? "Tip: " + to_string(tip.move) + ". " : "";
    return lead + reason(tip) + describe_variation(tip.principal_variation, game_.moves().size());
}

/// Tells the player where to move. Line mode does not need this, as it has just named the square.
std::string Commentary::instruction(Square move) const {
    return !naming_.on_screen
               ? ""
               : "Play " + game_messages().move_on_screen(game_, move, naming_.digits) + ". ";
}

/// Returns a sentence with the most important fact, to go before a proof. It is empty if the move
/// does nothing worth saying.
std::string Commentary::main_fact(const ai::Tip& tip) const {
    if (tip.facts.empty() || tip.facts.front().kind == ai::Fact::Kind::LiesOnLines) return "";
    return "That " + phrase(tip.facts.front(), game_.turn()) + ". ";
}

std::string Commentary::reason(const ai::Tip& tip) const {
    const std::string play = instruction(tip.move);
    const std::string other = name(opponent(game_.turn()));
    const std::vector<ai::Threat>& threats = tip.tactics.threats;
    const bool all_alike = tip.as_good.size() == game_.legal_moves().size();
    switch (tip.reason) {
        case Reason::Wins:
            return play + "That makes " + game_messages().winning_run(game_.variant().rules) +
                   ", and wins.";
        case Reason::Forks:
            return play + "That makes " + in_words(static_cast<int>(threats.size())) +
                   " threats at once" + squares_in_parentheses(squares_of(threats)) + ", and " +
                   other + " can block only one.";
        case Reason::Blocks: return block(tip);
        case Reason::ForcesWin:
            return play + (all_alike ? "" : main_fact(tip)) + "Then you can " +
                   game_messages().way_to_win() + ", whatever " + other + " does." +
                   (all_alike ? " Any square would win in the end." : "");
        case Reason::AvoidsTraps: return traps(tip);
        case Reason::IsSafe:
            if (game_.legal_moves().size() == 1) return play + "It is the only move.";
            if (all_alike)
                return "Any square is safe." +
                       (!naming_.on_screen ? "" : " Try " + place(tip.move) + ".");
            return play + main_fact(tip) + "After that, " + other + " cannot force a win.";
        case Reason::FightsOn:
            return other + " can " + game_messages().way_to_win() + ", whatever you do. Try " +
                   place(tip.move) + ", and hope for a slip.";
        case Reason::StopsFork:
            assert(!tip.facts.empty());  // Every tip without facts is a proven one.
            return fork(tip.tactics.forks) + " Stop that with " + place(tip.move) + ", which " +
                   phrase(tip.facts.front(), game_.turn()) + ".";
        case Reason::LooksBest: break;
    }
    return play + "That " + what_it_does(tip, game_) +
           (naming_.on_screen ? ". It looks best, but is unproven."
                              : ". It looks best, but that is not proven.");
}

std::string Commentary::block(const ai::Tip& tip) const {
    const std::vector<ai::Threat>& threats = tip.tactics.threats;
    const std::string advice = " Block " + place(tip.move) + ".";
    if (threats.size() > 1) return threat(threats) + ", and you can block only one." + advice;
    if (tip.value != ai::Value::Loss) return threat(threats) + "." + advice;
    return threat(threats) + "." + advice + " Even so, " + name(threats.front().by) + " can " +
           game_messages().way_to_win() + ".";
}

std::string Commentary::traps(const ai::Tip& tip) const {
    const std::size_t max_to_list = !naming_.on_screen ? 4 : 2;
    const std::optional<std::string> safe_kind = game_messages().common_name(tip.as_good, game_);
    const bool rest_are_traps = tip.as_good.size() + tip.traps.size() == game_.legal_moves().size();
    std::string traps = game_messages().common_name(tip.traps, game_).value_or("");
    if (traps.empty() && tip.traps.size() > 1 && rest_are_traps &&
        (safe_kind || tip.as_good.size() == 1))
        traps = "any other square";
    if (traps.empty()) {
        std::vector<Square> listed = tip.traps;
        listed.resize(std::min(listed.size(), max_to_list));
        traps = "playing " + places(listed, "or");
    }
    return (safe_kind ? "Play " + *safe_kind + ". " : instruction(tip.move)) + main_fact(tip) +
           strings::capitalised(traps) + " lets " + name(opponent(game_.turn())) + " " +
           danger(tip.danger) + ".";
}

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
