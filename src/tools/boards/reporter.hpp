#pragma once

#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "rules/any_game.hpp"
#include "support/strings/line_splitter.hpp"
#include "tictactoe/judge.hpp"
#include "tools/boards/board_reader.hpp"

namespace tictactoe::boards {

/// Prints the result for a board that can occur in a legal game.
using Report = std::function<void(const Board&, Standing, std::ostream&)>;

/// Prints the output line of the `check` command.
void report_standing(const Board& board, Standing standing, std::ostream& out);
void report_game(const AnyGame& game, std::ostream& out);
/// Returns "x-wins", "o-wins", "draw", "x-to-move" or "o-to-move".
std::string verdict(Standing standing);

/// Prints a line for every board, with the reason if the board is invalid. The `check` and `solve`
/// commands both use it.
class Reporter {
public:
    Reporter(const Dialect& dialect, Player opener, Report report, std::ostream& out)
        : dialect_(dialect),
          opener_(opener),
          report_(std::move(report)),
          out_(out),
          reader_(dialect, opener) {}

    /// Reports on one argument. If it is not a board and `names_file` is true, the error message
    /// suggests --file.
    void take_argument(std::string_view text, bool names_file = false);
    /// Reads one line. Throws std::runtime_error if the line shows that the input is not text.
    void take_line(const strings::InputLine& line);
    /// Prints the boards that are complete so far. Call this when a person stops typing.
    void pause() { print(reader_.pause()); }
    /// Returns whether every board was valid. Throws std::runtime_error if there were no boards.
    bool finish();

private:
    void print(const std::vector<Reading>& readings);
    void print(const Parsed<Board>& board, std::string_view unit, std::uint64_t number);

    Dialect dialect_;
    Player opener_;
    Report report_;
    std::ostream& out_;
    BoardReader reader_;
    std::uint64_t count_ = 0;
    bool all_valid_ = true;
};

/// Reports on the boards in the arguments or, if there are none, in the file or on standard input.
/// Returns false if any board was invalid.
bool judge_input(Reporter reporter, const std::vector<std::string>& arguments,
                 const std::optional<std::string>& file);

}  // namespace tictactoe::boards
