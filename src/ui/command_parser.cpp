#include "ui/command_parser.hpp"

#include "session/match/settings.hpp"
#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"
#include "ui/messages/game_messages.hpp"
#include "ui/messages/phrases.hpp"
#include "ui/views/game_view.hpp"

namespace tictactoe {
namespace {

/// Parses a line such as "set x-name Ada Lovelace". The value keeps its letter case.
ParsedLine parse_setting_line(std::string_view line, const Setup& setup) {
    const auto words = strings::words(line, " \t");
    std::vector<std::string> names;
    for (const Field field : settable_fields) {
        names.push_back(to_string(field));
        if (words.size() < 2 || strings::lower(words[1]) != names.back()) continue;
        const auto value_start =
            static_cast<std::size_t>(words[1].data() - line.data()) + words[1].size();
        std::string_view value = strings::trim(line.substr(value_start));
        // People quote a name out of habit from the shell.
        if (value.size() >= 2 && value.front() == '"' && value.find('"', 1) == value.size() - 1)
            value = value.substr(1, value.size() - 2);
        const Parsed<Setup> changed = with_setting(setup, field, std::string(value));
        if (!changed) return changed.problem();
        // These lines may come from another program, which must not be able to run a command.
        if ((field == Field::X || field == Field::O) &&
            setting_of(*changed, field).starts_with("bot:"))
            return Problem{"A bot is seated on the command line, like --o bot:COMMAND."};
        return Command{*changed};
    }
    return Problem{"Type set, a setting and its value, like: set x-name Ada. The settings are " +
                   strings::join(names, ", ") + "."};
}

/// Parses a history command whose last word, at this index, is a number.
template <class Numbered>
ParsedLine parse_numbered(const std::vector<std::string_view>& words, std::size_t index,
                          const char* usage) {
    const std::size_t number = words.size() == index + 1
                                   ? strings::parse_number<std::size_t>(words[index]).value_or(0)
                                   : 0;
    if (number == 0) return Problem{usage};
    return Numbered{number};
}

std::optional<ParsedLine> parse_history_line(const std::vector<std::string_view>& words) {
    const std::string_view second = words.size() > 1 ? words[1] : "";
    if (words[0] == "past" && second == "all" && words.size() == 2) return ListAll{};
    if (words[0] == "continue" && second.empty()) return request::ContinueMatch{};
    if (words[0] == "continue" && second == "game")
        return parse_numbered<request::ContinueGame>(
            words, 2, "Type continue game and a game's number, as games lists them.");
    if (words[0] == "continue")
        return parse_numbered<request::ContinueMatch>(
            words, 1, "Type continue and a match's number, as past lists them.");
    if (words[0] == "forget")
        return parse_numbered<AskToForget>(words, 1,
                                           "Type forget and a match's number, as past lists them.");
    if (words[0] == "review" && !second.empty())
        return parse_numbered<request::ReviewGame>(
            words, 1, "Type review alone, or with a game's number as games lists them.");
    return std::nullopt;
}

ParsedLine parse_lesson_line(std::string_view number) {
    if (const auto lesson = lessons::parse_lesson(number)) return *lesson;
    return Problem{"Type lesson and a number from 1 to 5."};
}

ParsedLine parse_retry_line(std::string_view number, const MatchState& state) {
    const std::size_t move = strings::parse_number<std::size_t>(number).value_or(0);
    if (move == 0 || move > state.game.moves().size())
        return Problem{
            "Type retry and the number of a move that has been played, as review gives it."};
    if (const auto rewind = retry_from(state, move - 1)) return Command{*rewind};
    return Problem{"Nobody at this keyboard could have changed that move."};
}

std::optional<ParsedLine> parse_reading(const std::vector<std::string_view>& words, Grid grid) {
    using enum messages::Reading::Kind;
    const std::string argument = words.size() == 2 ? std::string(words[1]) : "";
    const auto reading = [&](messages::Reading::Kind kind, const std::string& name,
                             const std::string& usage) {
        const std::optional<Square> square = parse_square(name);
        return square && grid.contains(*square) ? ParsedLine{messages::Reading{kind, *square}}
                                                : Problem{usage};
    };
    const std::string last = to_string(grid.bottom_right());
    if (words[0] == "row")
        return reading(Row, "a" + argument,
                       "Type row and a number from 1 to " + last.substr(1) + ".");
    if (words[0] == "column")
        return reading(Column, argument.size() == 1 ? argument + "1" : "",
                       "Type column and a letter from a to " + last.substr(0, 1) + ".");
    if (words[0] == "look")
        return reading(Look, argument, "Type look and a square from a1 to " + last + ".");
    if (words[0] == "threats" && words.size() == 1) return messages::Reading{Threats};
    return std::nullopt;
}

/// During the toss a hand may be given by its first letter or its number, too.
std::optional<Hand> parse_hand(const std::string& word, bool tossing) {
    for (const Hand hand : hands) {
        const std::string name = to_string(hand);
        const bool is_short =
            word == name.substr(0, 1) || word == std::to_string(static_cast<int>(hand) + 1);
        if (word == name || (tossing && is_short)) return hand;
    }
    return std::nullopt;
}

/// Returns nothing unless the first word is a command that takes an argument.
std::optional<ParsedLine> parse_line_with_argument(std::string_view line,
                                                   const std::vector<std::string_view>& words,
                                                   const MatchState& state) {
    if (words.empty()) return std::nullopt;
    if (words[0] == "set") return parse_setting_line(line, state.setup);
    if (words[0] == "retry" && words.size() == 2) return parse_retry_line(words[1], state);
    if (words[0] == "lesson" || (words[0] == "learn" && words.size() > 1))
        return parse_lesson_line(words.size() == 2 ? words[1] : "");
    if (auto reading = parse_reading(words, state.game.grid())) return reading;
    return parse_history_line(words);
}

ParsedLine parse_move_line(std::string_view line, const std::vector<std::string_view>& words,
                           Grid grid, Digits digits) {
    // "b 2" is a square, but "b1 2" is not b12.
    const auto is_letter = [](std::string_view text) { return text.size() == 1 && text[0] >= 'a'; };
    const bool in_halves = words.size() == 2 && (is_letter(words[0]) || is_letter(words[1]));
    const std::string whole = words.size() == 1 ? std::string(words[0]) : "";
    const auto square =
        parse_move(in_halves ? std::string(words[0]).append(words[1]) : whole, grid, digits);
    if (square) return Command{*square};
    return Problem{strings::quote(strings::trim(line)) +
                   " is not a square or a command. Type a square, like b2, or help."};
}

ParsedLine parse_any_line(std::string_view line, const MatchState& state, Digits digits) {
    const std::string plain = strings::lower(strings::replace_look_alikes(line));
    if (strings::trim(plain).empty()) return BlankLine{};
    const auto words = strings::words(plain, " \t,");
    if (auto parsed = parse_line_with_argument(line, words, state)) return *parsed;
    if (words.size() == 2 && strings::parse_number(words[0]) && strings::parse_number(words[1]))
        return Problem{
            "Two numbers are ambiguous: either could be the row. Give the column as a "
            "letter, like b2."};

    const std::string word = words.size() == 1 ? std::string(words[0]) : "";
    if (const auto hand = parse_hand(word, state.toss.has_value())) return Command{*hand};
    for (const Binding& binding : bindings())
        if (!binding.word.empty() && (word == binding.word || word == std::string{binding.key}))
            return binding.control;

    if (state.toss)  // The error does not quote the line, because that would reveal the pick.
        return Problem{messages::sentence(Refusal{Refusal::Reason::TossComesFirst}, state)};

    if (const auto place =
            messages::messages_for(state.game.kind()).square_called(plain, state.game.grid()))
        return Command{*place};
    if (const auto own = ui::view_for(state.game.kind()).parse_square(word, state.game, digits))
        return *own ? ParsedLine{Command{**own}} : ParsedLine{own->problem()};

    return parse_move_line(line, words, state.game.grid(), digits);
}

/// Returns the control that has to be offered for the line to be accepted, if there is one.
std::optional<Control> control_needed_by(const ParsedLine& line) {
    if (const auto* const control = std::get_if<Control>(&line)) return *control;
    if (std::holds_alternative<lessons::Lesson>(line)) return Control::Learn;
    const auto* const request = std::get_if<Request>(&line);
    const bool is_about_history =
        (request != nullptr && !std::holds_alternative<Command>(*request)) ||
        std::holds_alternative<ListAll>(line) || std::holds_alternative<AskToForget>(line);
    return is_about_history ? std::optional(Control::Past) : std::nullopt;
}

}  // namespace

bool is_yes(std::string_view answer) {
    const std::string word = strings::lower(strings::trim(answer));
    return word == "y" || word == "yes";
}

ParsedLine parse_line(std::string_view line, const MatchState& state, Digits digits,
                      Terminals terminals) {
    ParsedLine parsed = parse_any_line(line, state, digits);
    const std::optional<Control> control = control_needed_by(parsed);
    if (control && terminals == Terminals::Two && !is_offered(*control, terminals))
        return Problem{messages::not_offered(*control)};
    return parsed;
}

std::optional<Square> move_in(const ParsedLine& line) {
    const auto* const command = std::get_if<Command>(std::get_if<Request>(&line));
    const auto* const move = std::get_if<Square>(command);
    return move ? std::optional(*move) : std::nullopt;
}

}  // namespace tictactoe
