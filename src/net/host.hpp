#pragma once

#include "net/side.hpp"

namespace tictactoe::net {

/// Plays X, keeps the match, and decides the order of acts that cross.
class Host final : public Side {
public:
    /// Past this, the connection that has kept silent longest makes way for a new one.
    static constexpr std::size_t most_strangers = 128;

    /// `addresses` are as a guest would type them.
    Host(const MatchState& start, std::string code, const std::vector<std::string>& addresses);

    void submit(const Act& act) override;

private:
    void greet(Id id) override;
    void hear(Id id, const std::optional<Message>& message) override;
    void lost(const std::string& why) override;

    void admit(Id id, const Hello& hello);
    void answer(const Ask& ask);
    std::string guest() const;

    std::string code_;
    /// Counts the guests that have been started, so that only the latest may retry.
    std::uint64_t ticket_ = 0;
};

}  // namespace tictactoe::net
