
#include <algorithm>
#include <set>

#include "session/match/notation.hpp"
#include "tools/boards/formats.hpp"

namespace tictactoe::boards {
namespace {

using strings::has_any;
using strings::trim;

bool is_move_list(std::string_view line) {
    const auto moves = split_moves(line);
    return moves && !moves->empty() &&
           std::ranges::all_of(*moves, [](auto move) { return parse_square(move).has_value(); });
}

bool is_date(std::string_view text) {
    const Tokens parts = strings::split(trim(text), "-/.");
    const auto is_number = [](auto part) { return strings::parse_number(part).has_value(); };
    return parts.size() == 3 && std::ranges::all_of(parts, is_number) && parts[1].size() <= 2 &&
           parts[0].size() + parts[2].size() > 4;
}

}  // namespace

Tokens loose_tokens(std::string_view line, const Dialect& dialect) {
    line = trim(line);
    if (line.size() > 1 && line.starts_with('|') && line.ends_with('|'))
        line = line.substr(1, line.size() - 2);
    Tokens tokens;
    for (const std::string_view field : strings::split(line, delimiters)) {
        if (trim(field).empty()) tokens.emplace_back();
        if (has_word(field, dialect) && is_label(field, dialect) && field.size() != dialect.cols())
            continue;
        for (const std::string_view word : strings::words(field)) {
            if ((is_token(word, dialect) && word.size() <= 3) ||
                meaning(word, dialect) <= Meaning::EmptySymbol)
                tokens.push_back(word);
            else
                std::ranges::copy(characters(word, dialect), std::back_inserter(tokens));
        }
    }
    return tokens;
}

Problem wrong_size_error(std::size_t cols, std::size_t rows, const Dialect& dialect) {
    const std::string size = std::to_string(cols) + "x" + std::to_string(rows);
    const auto playable = Rules::make(static_cast<int>(cols), static_cast<int>(rows), 3);
    return {"this has " + strings::counted(static_cast<long long>(rows), "row") + " of " +
            std::to_string(cols) + " squares, but the board is " +
            to_string(grid_of(dialect.rules)) +
            (playable ? ". For this size, give --size " + size + "." : ".")};
}

bool is_prose(std::string_view line, const Dialect& dialect) {
    if (is_date(line)) return true;
    // A board that is written in unknown letters uses at most three different ones.
    std::set<char> letters(line.begin(), line.end());
    for (const char c : std::string(delimiters) + ' ') letters.erase(c);
    return letters.size() > 3 && has_word(line, dialect) && !has_squares(line, dialect) &&
           !(has_any(line, delimiters) && split_board(line, dialect)) && !is_move_list(line);
}

std::optional<Problem> game_record_error(std::string_view line, const Dialect& dialect) {
    if (!has_any(line, "[(<P")) return std::nullopt;
    line = trim(line);
    const auto has = [&](std::string_view text) { return line.find(text) != std::string::npos; };
    const std::string_view tag = line.starts_with('[') ? line.substr(1, line.find(" \"") - 1) : "";
    const bool pgn = line.ends_with("\"]") && !has_any(tag, "[]\", ") && has_word(tag, dialect);
    const bool sgf = line.starts_with("(;") ? has("[") || line == "(;" : has(";B[") || has(";W[");
    if (!pgn && !sgf && !has("<move>") && !line.starts_with("Piskvorky ")) return std::nullopt;
    return Problem{"this is a game record, and not a board. Give its moves to --moves, as b2 a1."};
}

Problem parse_error(std::string_view line, std::size_t wanted, const Dialect& dialect) {
    const Tokens tokens = loose_tokens(line, dialect);
    const std::string quoted = strings::quote(trim(line));
    if (is_move_list(line))
        return {quoted + " is a list of moves, and not a board. Give it to --moves."};
    if (has_word(line, dialect) && !has_squares(line, dialect) && !has_any(line, "/"))
        return {quoted + " is not a board."};
    for (const std::string_view token : tokens)
        if (meaning(token, dialect) == Meaning::Invalid) return invalid_token_error(token, dialect);
    if (dialect.marks.empty() && std::ranges::count(tokens, "0") > 0)
        return invalid_token_error("0", dialect);

    const Tokens rows = strings::split(trim(line), "/");
    const auto width = [&](std::string_view row) {
        return has_any(row, " ") && !has_any(row, ",") ? row.size()
                                                       : loose_tokens(row, dialect).size();
    };
    if (rows.size() > 1 &&
        std::ranges::all_of(rows, [&](auto row) { return width(row) == width(rows[0]); }))
        return wrong_size_error(width(rows[0]), rows.size(), dialect);
    for (std::size_t side = 3; side * side <= tokens.size(); ++side)
        if (side * side == tokens.size() && tokens.size() != wanted && wanted == dialect.squares())
            return wrong_size_error(side, side, dialect);
    if (tokens.size() == wanted)
        return {quoted + " does not have " + std::to_string(dialect.cols()) +
                " squares in each row."};
    return {quoted + " has " + strings::counted(std::ssize(tokens), "square") + ", but a " +
            (wanted == dialect.cols() ? "row" : "board") + " of " +
            to_string(grid_of(dialect.rules)) + " has " + std::to_string(wanted) + "."};
}

}  // namespace tictactoe::boards
