#include "session/net/link.hpp"

#include "helpers/catch.hpp"
#include "helpers/matches.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::test {

TEST_CASE("a failed join names the address and the system's reason") {
    const Link link{.player = Player::O,
                    .cause = Link::Cause::Unreachable,
                    .ended = true,
                    .address = "my-pc.example",
                    .system_error = "Name or service not known. Check the address."};
    CHECK(messages::sentence(link, new_match({})) ==
          "cannot join my-pc.example: Name or service not known. Check the address.");
}

}  // namespace tictactoe::test
