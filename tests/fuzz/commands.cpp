#include <sstream>

#include "fuzz.hpp"
#include "session/session.hpp"
#include "tictactoe/judge.hpp"
#include "ui/line_mode/line_mode.hpp"

void tictactoe::fuzz::try_input(const std::string& input) {
    std::ostringstream out;
    Session session;
    line_mode::LineMode mode(session, {}, out, out);
    for (const strings::InputLine& line : strings::LineSplitter().feed(input + '\n')) {
        mode.take(line);
        mode.end_answer();
        const AnyGame& game = session.state().game;
        require(judge(game.as<Game>().board(), game.opener()) ==
                Judgement{Standing{game.state(), game.turn()}});
    }
    require_plain_text(out.str());
}
