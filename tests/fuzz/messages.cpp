#include "fuzz.hpp"
#include "session/net/guest.hpp"
#include "session/net/host.hpp"
#include "tictactoe/judge.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::fuzz {
namespace {

void handle_outputs(net::Endpoint& endpoint, Match& match) {
    while (const auto output = endpoint.next(match)) {
        if (const auto* const link = std::get_if<Link>(&*output))
            require_plain_text(messages::sentence(*link, match.state()));
        const auto* const player_command = std::get_if<PlayerCommand>(&*output);
        if (!player_command) continue;
        const Change change =
            std::get<Change>(match.apply(player_command->by, player_command->command));
        endpoint.observe(change);
        require_plain_text(messages::sentence(change, match.state()));
        const AnyGame& game = match.state().game;
        require(judge(game.as<Game>().board(), game.opener()) ==
                Judgement{Standing{game.state(), game.turn()}});
    }
}

void feed(net::Endpoint& endpoint, const std::string& bytes) {
    Match match({}, Terminals::Two);
    endpoint.opened(1, {});
    for (const std::string& half :
         {bytes.substr(0, bytes.size() / 2), bytes.substr(bytes.size() / 2)}) {
        endpoint.received(1, half, {});
        handle_outputs(endpoint, match);
        const Square move{1, 1};
        if (!endpoint.intercept(move) && !match.why_refused(Player::X, move))
            endpoint.observe(std::get<Change>(match.apply(Player::X, move)));
        handle_outputs(endpoint, match);
    }
    require(endpoint.connections().at(1).partial_line.size() < net::Connection::max_line_length);
}

}  // namespace

void try_input(const std::string& input) {
    if (const auto message = net::parse_message(input))
        if (const auto* const hello = std::get_if<net::Hello>(&*message);
            !hello || hello->version == net::protocol_version)
            require(net::parse_message(net::to_line(*message)) == message);

    for (const char* const greeting : {"", "tictactoe 2 abcdefgh 0\n"}) {
        net::Host host("abcdefgh", {});
        feed(host, greeting + input);
    }
    for (const char* const greeting : {"", "welcome 1 classic 3x3 3 x o/0,0,0/ -\n"}) {
        net::Guest guest("host", "abcdefgh", "");
        feed(guest, greeting + input);
    }
}

}  // namespace tictactoe::fuzz
