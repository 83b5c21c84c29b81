#include "ui/messages/commentary.hpp"

#include "support/strings/strings.hpp"
#include "ui/terminal/text.hpp"

namespace tictactoe::messages {

using ai::Value;

std::string Commentary::survey(const ai::Survey& survey) const {
    const std::string other = name(opponent(game_.turn()));
    std::vector<std::string> sentences;
    for (const Player player : both_players) {
        const ai::Tactics own = survey.tactics.of(player);
        if (!own.threats.empty())
            sentences.push_back(does(player, "have") +
                                (own.threats.size() > 1 ? " threats at " : " a threat at ") +
                                places(squares_of(own.threats), "and") + ".");
        else if (!own.forks.empty())
            sentences.push_back(fork(own.forks));
    }
    std::vector<Square> guesses;
    for (const ai::Rating& rating : survey.marked)
        if (!rating.value) guesses.push_back(rating.move);
    if (!guesses.empty()) sentences.push_back("Try " + places(guesses, "or") + ".");
    if (survey.all == Value::Win) sentences.emplace_back("Any square wins in the end.");
    if (survey.all == Value::Draw) sentences.emplace_back("Any square is safe.");
    if (survey.all == Value::Loss)
        sentences.push_back("Every square loses: " + other + " can force a win.");
    const std::optional<Value> others = survey.all ? std::nullopt : survey.others;
    if (others == Value::Win) sentences.emplace_back("Every other square wins.");
    if (others == Value::Draw) sentences.emplace_back("Every other square is safe.");
    if (others == Value::Loss) sentences.emplace_back("Every other square loses.");
    return strings::join(sentences, " ");
}

std::string Commentary::short_name(Player player) const {
    constexpr int longest = 8;
    return naming_.on_screen && ui::text_width(name(player)) <= longest ? name(player)
                                                                        : to_string(player);
}

std::string Commentary::place(Square square) const {
    if (!naming_.on_screen) return to_string(square);
    return game_messages().marked_square(square, game_.grid(), naming_.digits);
}

std::string Commentary::places(const std::vector<Square>& squares,
                               std::string_view conjunction) const {
    return where(squares, conjunction, game_.variant(), naming_);
}

std::string Commentary::squares_in_parentheses(const std::vector<Square>& squares) const {
    return !naming_.on_screen ? " (" + places(squares, "and") + ")" : "";
}

std::string Commentary::threat(const std::vector<ai::Threat>& threats) const {
    const ai::Threat& first = threats.front();
    if (threats.size() > 1)
        return does(first.by, "have") + " " + in_words(static_cast<int>(threats.size())) +
               " threats" + squares_in_parentheses(squares_of(threats));
    // A longer line is often broken in the middle, and then it is not "in a row".
    return does(first.by, "have") + " " + in_words(static_cast<int>(first.marks.size())) +
           (first.marks.size() == 2 ? " in a row" : " in a line") +
           squares_in_parentheses(first.marks);
}

std::string Commentary::fork(const std::vector<ai::Fork>& forks) const {
    return subject(forks.front().by) + " could make two threats at once" +
           (naming_.on_screen ? "" : " at " + places(squares_of(forks), "or")) + ".";
}

std::string Commentary::danger(ai::Danger danger) const {
    if (danger == ai::Danger::Win) return "win at once";
    if (danger == ai::Danger::Fork) return "make two threats at once";
    // One threat can always be blocked, so on 3x3 every forced win comes down to a fork.
    return game_.variant().is_ordinary() ? "set up two threats at once" : "force a win";
}

std::string Commentary::describe_variation(const std::vector<Square>& moves,
                                           std::size_t start) const {
    if (naming_.on_screen || moves.empty()) return "";
    return " It could go: " + in_turn(moves, game_.mover(start)) + ".";
}

std::string try_again(AnyGame game, const std::vector<Square>& taken_back) {
    for (const Square move : taken_back) game.play(move);
    return game.over() ? "Try again from here. That game no longer counts in the score."
                       : "Try again from here.";
}

std::string label(const ai::Rating& rating) {
    if (!rating.value) return "try";
    if (rating.value == Value::Draw) return "draw";
    return rating.value == Value::Win ? "win" : "lose";
}

}  // namespace tictactoe::messages
