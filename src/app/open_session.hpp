#pragma once

#include <memory>

#include "app/settings.hpp"
#include "session/session.hpp"

namespace tictactoe::app {

/// Returns a session on the `start` position or, with --continue, on a saved match. Throws
/// std::runtime_error if there is no match that can be continued. Without a seed, the session
/// gets a random one.
std::unique_ptr<Session> open_session(const MatchState& start, Terminals terminals, Digits digits,
                                      const SaveOptions& save,
                                      std::optional<std::uint64_t> seed = std::nullopt);

}  // namespace tictactoe::app
