#include <sstream>

#include "fuzz.hpp"
#include "text/printing.hpp"
#include "text/verdicts.hpp"

void tictactoe::fuzz::try_input(const std::string& input) {
    const Rules rules = input.size() % 4 == 0 ? Rules::make(4, 3, 3).value() : Rules{};
    std::ostringstream out;
    const auto report = [&](const Board& board, Standing, std::ostream&) {
        require(*text::read_board(text::board_on_a_line(board), rules) == board);
    };
    text::Verdicts verdicts(rules, Player::X, report, out);
    verdicts.take_argument(input);
    try {
        for (const text::Line& line : text::LineSplitter().feed(input + '\n'))
            verdicts.take_line(line);
        verdicts.finish();
    } catch (const std::runtime_error& error) {
        out << error.what();
    }
    require_plain_text(out.str());
}
