#include <sstream>

#include "fuzz.hpp"
#include "session/match/notation.hpp"
#include "tools/boards/reporter.hpp"

void tictactoe::fuzz::try_input(const std::string& input) {
    const Rules rules = input.size() % 4 == 0 ? Rules::make(4, 3, 3).value() : Rules{};
    std::ostringstream out;
    const auto report = [&](const Board& board, Standing, std::ostream&) {
        require(*boards::read_board(board_on_a_line(board), {rules}) == board);
    };
    boards::Reporter reporter({rules}, Player::X, report, out);
    reporter.take_argument(input);
    try {
        for (const strings::InputLine& line : strings::LineSplitter().feed(input + '\n'))
            reporter.take_line(line);
        reporter.finish();
    } catch (const std::runtime_error& error) {
        out << error.what();
    }
    require_plain_text(out.str());
}
