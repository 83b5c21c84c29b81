#include <algorithm>
#include <bit>
#include <string>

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

/// Returns words such as "a line of four" or "two lines of three".
std::string plain_lines(const ai::Fact& fact) {
    if (fact.count == 1) return "a line of " + in_words(fact.length);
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

std::string Commentary::advised(Square move) const {
    // A number alone would not say which board the square is in.
    return naming_.on_screen && has_free_move(game_) ? "this square" : place(move);
}

/// Tells the player where to move. Line mode does not need this, as it has just named the square.
std::string Commentary::instruction(Square move) const {
    return naming_.on_screen ? "Play " + advised(move) + ". " : "";
}

std::string Commentary::reason(const ai::Tip& tip) const {
    if (!tip.facts.empty()) return purpose(tip);
    const std::string play = instruction(tip.move);
    const std::string other = name(opponent(game_.turn()));
    if (tip.reason == Reason::Wins)
        return play + "That makes " + game_messages().winning_run(game_.variant().rules) +
               ", and wins.";
    if (game_.legal_moves().size() == 1) return play + "It is the only move.";
    if (tip.reason == Reason::Blocks) return block(tip);
    if (tip.reason == Reason::Forks) return play + "That " + threats_made(tip.tactics.threats);
    if (tip.reason == Reason::AvoidsTraps) return traps(tip);
    if (tip.reason == Reason::FightsOn)
        return other + " can " + way_to_win() + ", whatever you do. Try " + advised(tip.move) +
               ", and hope for a slip.";
    if (tip.reason == Reason::IsSafe)
        return "Any square is safe." + (naming_.on_screen ? " Try " + advised(tip.move) + "." : "");
    const bool all_alike = tip.as_good.size() == game_.legal_moves().size();
    return play + "Then you can " + way_to_win() + ", whatever " + other + " does." +
           (all_alike ? " Any square would win in the end." : "");
}

/// Says what the player should aim for or guard against, and then how the move helps.
std::string Commentary::purpose(const ai::Tip& tip) const {
    std::string text;
    if (tip.facts.front().kind == FactKind::NeedsBoards)
        text = plan(tip.facts.front().boards) + " ";
    if (tip.reason == Reason::StopsFork) text = fork(tip.tactics.forks) + " ";

    const std::string move = advised(tip.move);
    // Line mode has just named the square.
    if (!naming_.on_screen) text += "This move";
    if (naming_.on_screen) text += move == to_string(tip.move) ? move : strings::capitalised(move);
    if (!tip.value) text += " looks best";
    if (tip.value) text += tip.value == ai::Value::Win ? " forces a win" : " is safe";
    const std::string effect = what_it_does(tip.facts, game_.turn());
    text += (effect.empty() ? "" : ": it " + effect) + ".";

    const ai::Tactics made = tip.tactics.of(game_.turn());
    if (made.threats.size() == 1)
        return text + " " + short_name(opponent(game_.turn())) + " must block " +
               place(made.threats.front().square) + ".";
    return text + (made.forks.empty() ? "" : " Next, you could make two threats at once.");
}

std::string Commentary::plan(Nine needed) const {
    if (needed == 0) return "You can no longer make a line, so aim for a draw.";
    const std::string boards = which_boards(needed, naming_);
    if (has_line(needed) && naming_.on_screen) return "You need " + boards + ".";
    return (std::has_single_bit(needed) ? "You need only " : "You need ") + boards + " for a line.";
}

std::string Commentary::threats_made(const std::vector<ai::Threat>& threats) const {
    return "makes " + in_words(static_cast<int>(threats.size())) + " threats at once" +
           squares_in_parentheses(squares_of(threats)) + ", and " + name(opponent(game_.turn())) +
           " can block only one.";
}

std::string Commentary::block(const ai::Tip& tip) const {
    const Player other = opponent(game_.turn());
    const std::vector<ai::Threat> threats = tip.tactics.of(other).threats;
    const std::vector<ai::Threat> made = tip.tactics.of(game_.turn()).threats;
    const std::string advice = " Block " + place(tip.move) + ".";
    if (threats.size() > 1) return threat(threats) + ", and you can block only one." + advice;
    std::string text = threat(threats) + "." + advice;
    if (!made.empty()) return text + " That also " + threats_made(made);
    if (tip.value == ai::Value::Win) return text + " Then you can " + way_to_win() + ".";
    if (tip.value == ai::Value::Loss)
        return text + " Even so, " + name(other) + " can " + way_to_win() + ".";
    return text;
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
    return (safe_kind ? "Play " + *safe_kind + ". " : instruction(tip.move)) +
           strings::capitalised(traps) + " lets " + name(opponent(game_.turn())) + " " +
           danger(tip.danger) + ".";
}

std::string Commentary::what_it_does(const std::vector<ai::Fact>& facts, Player player) const {
    Nine needed = 0;
    std::string text;
    for (const ai::Fact& fact : facts) {
        if (fact.kind == FactKind::NeedsBoards) {
            needed = fact.boards;
            continue;
        }
        const std::string words = phrase(fact, player, needed);
        // A verb that two facts share is said once, as in "makes a line of four and an open three".
        const std::string verb = words.substr(0, words.find(' ') + 1);
        if (text.empty())
            text = words;
        else if (!fact.is_cost())
            text += " and " + words.substr(text.starts_with(verb) ? verb.size() : 0);
        else if (facts.at(facts.size() - 2).moves.empty())
            text += ", but " + words;
        else
            text.insert(0, words + ", but ");  // The gain comes later than the cost.
    }
    return text;
}

std::string Commentary::phrase(const ai::Fact& fact, Player player, Nine needed) const {
    const std::string other = short_name(opponent(player));
    const std::string squares = squares_in_parentheses(fact.squares);
    // The screen marks the board that line mode names in parentheses.
    const std::string which =
        naming_.on_screen ? "" : " (" + which_boards(fact.boards, naming_) + ")";
    const bool is_needed = (needed & fact.boards) != 0;
    const bool needs_one = std::has_single_bit(needed);
    std::string board = which_boards(fact.boards, naming_);
    if (needed != 0) board = "another board" + which;
    if (is_needed) board = needs_one ? "that board" : "one of them" + which;
    switch (fact.kind) {
        case FactKind::MakesThreats:
            return "makes " + in_words(static_cast<int>(fact.squares.size())) + " threats at once" +
                   squares;
        case FactKind::MakesOpenLine: return "makes " + open_lines(fact) + squares;
        case FactKind::MakesLine: return "makes " + plain_lines(fact) + squares;
        case FactKind::BlocksOpenLine: return "blocks " + open_lines(fact) + squares;
        case FactKind::BlocksLine: return "blocks " + plain_lines(fact) + squares;
        case FactKind::LiesOnLines:
            return "lies on " + possible_lines(fact.count, short_name(player));
        case FactKind::RulesOutLines: return "rules out " + possible_lines(fact.count, other);
        case FactKind::WinsBoard: return "wins " + board;
        case FactKind::LeadsToBoard: return "should soon win " + board;
        case FactKind::LeadsToFreeMove: return "should earn a free move";
        case FactKind::BlocksInBoard: return "blocks " + other + " in " + board;
        case FactKind::ThreatensBoard:
            return "makes two in a row " +
                   (needed != 0 && !is_needed ? "elsewhere" + which : "in " + board);
        case FactKind::LeadsToThreat: return "should lead to two in a row" + which;
        case FactKind::MarksNeededBoard: return "adds a mark to " + board;
        case FactKind::GivesNothing:
            if (needed == 0 || is_needed) return "gives " + other + " no board to win";
            return "keeps " + other + " out of " + (needs_one ? "that board" : "them");
        case FactKind::GivesBoard: return "gives up a board" + which;
        case FactKind::GivesFreeMove: return "allows a free move";
        case FactKind::NeedsBoards: break;
    }
    return "";
}

}  // namespace tictactoe::messages
