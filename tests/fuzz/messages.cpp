#include "fuzz.hpp"
#include "net/guest.hpp"
#include "net/host.hpp"
#include "tictactoe/judge.hpp"

namespace tictactoe::fuzz {
namespace {

void feed(net::Side& side, const std::string& bytes) {
    side.on_news([&](const net::Side::News& news) {
        const auto* const outcome = std::get_if<Outcome>(&news);
        require_plain_text(outcome ? outcome->sentence : std::get<net::Link>(news).news);
        const Game& game = side.state().game;
        require(judge(game.board(), game.opener()) ==
                Judgement{Standing{game.state(), game.turn()}});
    });
    side.opened(1, {});
    side.received(1, bytes.substr(0, bytes.size() / 2), {});
    side.submit(Square{1, 1});
    side.received(1, bytes.substr(bytes.size() / 2), {});
    require(side.wires().at(1).partial_line.size() < net::Wire::longest_line);
}

}  // namespace

void try_input(const std::string& input) {
    if (const auto message = net::parse_message(input))
        if (const auto* const hello = std::get_if<net::Hello>(&*message);
            !hello || hello->version == net::protocol_version)
            require(net::parse_message(net::to_line(*message)) == message);

    for (const char* const greeting : {"", "tictactoe 1 abcdefgh 0\n"}) {
        net::Host host(new_match({}), "abcdefgh", {});
        feed(host, greeting + input);
    }
    for (const char* const greeting : {"", "welcome 1 3x3 3 x o/0,0,0/ -\n"}) {
        net::Guest guest("host", "abcdefgh", "");
        feed(guest, greeting + input);
    }
}

}  // namespace tictactoe::fuzz
