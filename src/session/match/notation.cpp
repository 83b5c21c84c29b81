#include "session/match/notation.hpp"

#include <algorithm>
#include <cassert>

namespace tictactoe {

using strings::parse_number;
using strings::quote;

namespace {

/// Returns whether the text looks like numeric coordinates, such as "8,8 9,9" or "(1,2)". On 3x3,
/// digits separated by commas are normally moves. They count as coordinates only if there are more
/// than three and none is above 3, since as moves they could not all be legal.
bool is_pairs_of_numbers(std::string_view text, Grid grid) {
    constexpr std::string_view separators = " ,;()-\t\r\n";
    const auto numbers = strings::words(text, separators);
    if (numbers.size() < 2 ||
        !std::ranges::all_of(numbers, [](auto word) { return parse_number(word).has_value(); }))
        return false;
    if (!grid.is_3x3() || strings::has_any(text, ";()-")) return true;
    return numbers.size() > 3 && strings::only(text, "0123 ,") && strings::has_any(text, ",");
}

/// Returns a sentence that says how to write a square of the grid.
std::string square_forms(Grid grid) {
    if (grid.is_3x3()) return "Give a letter and a number, like b2, or a digit from 1 to 9.";
    const std::string example = to_string(grid.centre());
    return "Give a column from a to " + to_string(grid.bottom_right()).substr(0, 1) +
           " and a row from 1 to " + std::to_string(grid.rows) + ", like " + example + " or " +
           example.substr(1) + example.front() + ".";
}

std::string marks_on_a_line(const auto& board, Grid grid) {
    std::string text;
    for (const Square square : grid.squares()) {
        if (square.col == 0 && square.row > 0) text += '/';
        const auto mark = board.at(square);
        text += mark ? to_string(*mark).front() : '.';
    }
    return text;
}

}  // namespace

Square square_for_digit(int digit, Digits digits) {
    assert(digit >= 1 && digit <= 9);
    const int row = (digit - 1) / 3;
    return {(digit - 1) % 3, digits == Digits::Numpad ? 2 - row : row};
}

int digit_for_square(Square square, Digits digits) {
    return 3 * (digits == Digits::Numpad ? 2 - square.row : square.row) + square.col + 1;
}

std::string to_string(Score score) {
    return strings::join(
        {std::to_string(score.x), std::to_string(score.o), std::to_string(score.draws)}, ",");
}

std::string to_string(Level level) {
    if (level == levels::easy) return "easy";
    if (level == levels::medium) return "medium";
    return level == levels::hard ? "hard" : std::to_string(level.number());
}

std::string to_string(const PlayerKind& kind) {
    if (const auto* const bot = std::get_if<Bot>(&kind)) return "bot:" + bot->command;
    const auto* const computer = std::get_if<Computer>(&kind);
    if (!computer) return "human";
    return computer->level ? to_string(*computer->level) : "auto";
}

std::string in_seconds(std::chrono::milliseconds time) {
    std::string fraction = std::to_string(1000 + time.count() % 1000).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    return std::to_string(time.count() / 1000) + (fraction.empty() ? "" : "." + fraction);
}

std::string to_string(First first) {
    constexpr std::array names{"x", "o", "toss"};
    return names.at(static_cast<std::size_t>(first));
}

std::string board_on_a_line(const Board& board) {
    return marks_on_a_line(board, grid_of(board.rules()));
}

std::string board_on_a_line(const AnyGame& game) {
    return marks_on_a_line(game, game.grid());
}

Parsed<Square> parse_move(std::string_view text, Grid grid, Digits digits) {
    if (const auto square = parse_square(text)) return *square;
    if (text.size() > 1) {
        const std::string letter_first = text.back() + std::string(text, 0, text.size() - 1);
        if (const auto square = parse_square(letter_first)) return *square;
    }
    const int digit = parse_number(text).value_or(0);
    if (grid.is_3x3() && digit >= 1 && digit <= 9) return square_for_digit(digit, digits);
    return Problem{quote(text) + " is not a square. " + square_forms(grid)};
}

std::optional<Square> parse_board_and_square(std::string_view text, GameKind kind, Digits digits) {
    const auto is_digit = [](char c) { return c >= '1' && c <= '9'; };
    if (!has_small_boards(kind) || text.size() != 3 || !is_digit(text[0]) || text[1] != '-' ||
        !is_digit(text[2]))
        return std::nullopt;
    const auto place = [&](char digit) { return place_of(square_for_digit(digit - '0', digits)); };
    return ultimate::square_in(place(text[0]), place(text[2]));
}

Parsed<std::vector<std::string_view>> split_moves(std::string_view text) {
    constexpr std::string_view digits = "0123456789";
    std::vector<std::string_view> moves;
    for (std::string_view word : strings::words(text, " ,\t\r\n")) {
        const std::size_t dot = word.find_first_not_of(digits);
        if (dot > 0 && dot < word.size() && word[dot] == '.' &&
            !strings::has_any(word.substr(dot + 1, 1), digits)) {
            // The numbers in a list count either moves or pairs of moves. A number that fits
            // neither means that a move is missing or repeated.
            const auto number = parse_number<std::size_t>(word.substr(0, dot));
            if (number != moves.size() + 1 &&
                (number != moves.size() / 2 + 1 || moves.size() % 2 != 0))
                return Problem{"the number " + quote(word.substr(0, dot + 1)) + " comes after " +
                               strings::counted(std::ssize(moves), "move") +
                               ", so a move is missing or repeated."};
            word.remove_prefix(dot + 1);
        }
        while (!word.empty()) {
            const std::size_t end = std::min(word.find_first_not_of(digits, 1), word.size());
            const std::size_t length = parse_square(word.substr(0, end)) ? end : word.size();
            moves.push_back(word.substr(0, length));
            word.remove_prefix(length);
            if (word.size() > 2 && word.starts_with('_')) word.remove_prefix(1);
        }
    }
    return moves;
}

Parsed<AnyGame> parse_moves(std::string_view text, AnyGame game) {
    const auto words = split_moves(text);
    if (!words) return words.problem();
    const auto in_small_board = [&](std::string_view word) {
        return parse_board_and_square(word, game.kind(), Digits::ReadingOrder);
    };
    const std::string more_forms =
        has_small_boards(game.kind()) ? " Or give a board and its square, like 5-3." : "";
    if (is_pairs_of_numbers(text, game.grid()) && !in_small_board(words->front()))
        return Problem{"pairs of numbers are ambiguous: either could be the row. " +
                       square_forms(game.grid()) + more_forms};
    for (const std::string_view word : *words) {
        const std::string where = "move " + std::to_string(game.moves().size() + 1) + ": ";
        const std::optional<Square> by_digits = in_small_board(word);
        const Parsed<Square> square =
            by_digits ? *by_digits : parse_move(word, game.grid(), Digits::ReadingOrder);
        if (!square) return Problem{(where + square.problem().reason).append(more_forms)};
        if (!game.is_legal(*square)) return Problem{where + game.why_illegal(*square)};
        game.play(*square);
    }
    return game;
}

Parsed<Rules> parse_size(std::string_view text) {
    const auto sides = strings::split(text, "xX");
    const int cols = parse_number(sides.front()).value_or(0);
    const int rows = parse_number(sides.back()).value_or(0);
    const auto rules = usual_rules({cols, rows});
    if (rules && sides.size() <= 2) return *rules;
    return Problem{quote(text) +
                   " is not a size. Give N or COLSxROWS, like 7x6, with each side from 3 to 19."};
}

Parsed<Rules> parse_win_length(std::string_view text, const Rules& rules) {
    if (const auto changed =
            Rules::make(rules.cols(), rules.rows(), parse_number(text).value_or(0)))
        return *changed;
    return Problem{quote(text) + " cannot win on " + to_string(grid_of(rules)) +
                   ". Give a number from 3 to the longer side, " +
                   std::to_string(std::max(rules.cols(), rules.rows())) + ", or a larger --size."};
}

Parsed<PlayerKind> parse_player_kind(std::string_view text) {
    constexpr std::string_view prefix = "bot:";
    if (strings::lower(text).starts_with(prefix)) {
        const Parsed<Bot> bot = parse_bot(text.substr(prefix.size()));
        return bot ? Parsed<PlayerKind>(*bot) : bot.problem();
    }
    if (const auto number = parse_number(text); number && *number >= 1 && *number <= Level::count)
        return PlayerKind{Computer{Level(*number)}};
    if (!text.empty() && strings::only(text, "0123456789"))
        return Problem{quote(text) + " is not a level. Give a number from 1 to 10."};
    const std::array<PlayerKind, 5> named{Person{}, Computer{}, Computer{levels::easy},
                                          Computer{levels::medium}, Computer{levels::hard}};
    if (const auto kind = parse_choice(text, named)) return *kind;
    return Problem{quote(text) +
                   " is not a choice here. Give one of: human, auto, a level from 1 to 10, easy, "
                   "medium, hard, bot:COMMAND."};
}

Parsed<Bot> parse_bot(std::string_view command) {
    constexpr std::size_t max_command_length = 8192;
    command = strings::trim(command);
    if (command.empty()) return Problem{"the bot has no command. Give one, like python3 bot.py."};
    if (command.size() > max_command_length)
        return Problem{"the bot's command is over 8 KiB. Put it in a file."};
    for (const std::string_view piece : strings::split(command, "\t\n"))
        if (strings::printable(piece) != piece)
            return Problem{quote(command) +
                           " has a control character, or is not UTF-8. Put it in a file."};
    return Bot{std::string(command)};
}

// This avoids strtod(), whose decimal separator depends on the locale.
Parsed<std::chrono::milliseconds> parse_seconds(std::string_view text) {
    constexpr int max_milliseconds = 1'000'000'000;
    const auto parts = strings::split(text, ".");
    const std::string fraction = std::string(parts.size() == 2 ? parts[1] : "") + "000";
    const int count = parse_number(std::string(parts[0]) + fraction.substr(0, 3)).value_or(0);
    if (parts.size() > 2 || !strings::only(fraction, "0123456789") || count == 0 ||
        count > max_milliseconds)
        return Problem{quote(text) + " is not a time. Give seconds, from 0.001 to 1000000."};
    return std::chrono::milliseconds(count);
}

Parsed<Score> parse_score(std::string_view text) {
    const auto fields = strings::split(text, ",");
    std::vector<int> counts;
    for (const std::string_view field : fields) {
        const auto count = parse_number(strings::trim(field));
        if (count && *count <= Score::limit) counts.push_back(*count);
    }
    if (fields.size() == 3 && counts.size() == 3) return Score{counts[0], counts[1], counts[2]};
    return Problem{quote(text) + " is not a score. Give X's wins, O's wins and draws, like " +
                   "2,1,3, each from 0 to " + std::to_string(Score::limit) + "."};
}

Parsed<std::string> parse_name(std::string_view text) {
    std::size_t count = 0;
    for (std::string_view rest = text; !rest.empty();) {
        const auto code = strings::take_character(rest).code;
        if (!code) return Problem{quote(text) + " is not UTF-8. Give the name in UTF-8."};
        if (strings::is_control(*code))
            return Problem{quote(text) + " has a control character. Give a name without one."};
        if (++count > longest_name)
            return Problem{quote(text) + " is too long. A name has up to 20 characters."};
    }
    return std::string(strings::trim(text));
}

}  // namespace tictactoe
