#include <sstream>

#include "fuzz.hpp"
#include "text/line_mode.hpp"
#include "tictactoe/judge.hpp"

void tictactoe::fuzz::try_input(const std::string& input) {
    std::ostringstream out;
    Session session(MatchState{});
    text::LineMode mode(session, {}, out, out);
    for (const text::Line& line : text::LineSplitter().feed(input + '\n')) {
        mode.take(line);
        mode.end_answer();
        const Game& game = session.state().game;
        require(judge(game.board(), game.opener()) ==
                Judgement{Standing{game.state(), game.turn()}});
    }
    require_plain_text(out.str());
}
