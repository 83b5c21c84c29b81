#include <sstream>

#include "boards/verdicts.hpp"
#include "fuzz.hpp"
#include "match/notation.hpp"

void tictactoe::fuzz::try_input(const std::string& input) {
    const Rules rules = input.size() % 4 == 0 ? Rules::make(4, 3, 3).value() : Rules{};
    std::ostringstream out;
    const auto report = [&](const Board& board, Standing, std::ostream&) {
        require(*boards::read_board(board_on_a_line(board), {rules}) == board);
    };
    boards::Verdicts verdicts({rules}, Player::X, report, out);
    verdicts.take_argument(input);
    try {
        for (const strings::InputLine& line : strings::LineSplitter().feed(input + '\n'))
            verdicts.take_line(line);
        verdicts.finish();
    } catch (const std::runtime_error& error) {
        out << error.what();
    }
    require_plain_text(out.str());
}
