#pragma once

#include <functional>
#include <ostream>
#include <string>

#include "rules/any_game.hpp"
#include "support/strings/line_splitter.hpp"
#include "tictactoe/judge.hpp"
#include "tools/boards/board_reader.hpp"

namespace tictactoe::boards {

/// Prints what there is to say of a board that some game reaches.
using Report = std::function<void(const Board&, Standing, std::ostream&)>;

/// What `check` prints.
void report_standing(const Board& board, Standing standing, std::ostream& out);
void report_game(const AnyGame& game, std::ostream& out);
/// "x-wins", "o-wins", "draw", "x-to-move" or "o-to-move".
std::string verdict(Standing standing);

/// What check and solve share: a line for every board, and the reason for an invalid one.
class Reporter {
public:
    Reporter(const Dialect& dialect, Player opener, Report report, std::ostream& out)
        : dialect_(dialect),
          opener_(opener),
          report_(std::move(report)),
          out_(out),
          reader_(dialect) {}

    /// If it is no board but `names_file`, the reason points to --file.
    void take_argument(std::string_view text, bool names_file = false);
    /// Throws std::runtime_error for a line which shows that the input is not text.
    void take_line(const strings::InputLine& line);
    /// No more input is waiting just now.
    void pause() { print(reader_.pause()); }
    /// Whether every board was valid. Throws std::runtime_error if there was none.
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

}  // namespace tictactoe::boards
