#include "net/table.hpp"

#include <utility>

#include "match/phrases.hpp"

namespace tictactoe::net {

using enum Outcome::Kind;

namespace {

std::deque<MatchState> past_of(const Snapshot& snapshot) {
    if (!snapshot.before) return {};
    return {*snapshot.before};
}

std::string what_is_proposed(Action action, const MatchState& state) {
    if (action == Action::NewMatch) return "a new match";
    if (action == Action::Reset) return state.over() ? "to play again" : "to reset the board";
    if (state.game.moves().empty()) return "to bring back the last board";
    return "to undo " + to_string(state.game.moves().back());
}

}  // namespace

std::optional<Act> as_act(const Command& command) {
    if (const auto* const square = std::get_if<Square>(&command)) return *square;
    for (const Action action : {Action::Undo, Action::Reset, Action::NewMatch, Action::Decline})
        if (command == Command{action}) return action;
    return std::nullopt;
}

void Snapshot::name(Player player, const std::string& name) {
    now.setup.seats[player].name = name;
    if (before) before->setup = now.setup;
}

Table::Table(const Snapshot& snapshot) : match_(snapshot.now, past_of(snapshot), 1) {}

Snapshot Table::snapshot() const {
    if (match_.past().empty()) return {state()};
    return {state(), match_.past().back()};
}

Outcome Table::apply(Player by, const Act& act) {
    if (const auto* const square = std::get_if<Square>(&act)) return move(by, *square);
    const Action action = std::get<Action>(act);
    return action == Action::Decline ? decline(by) : propose(by, action);
}

Outcome Table::move(Player by, Square square) {
    if (!state().over() && by != state().game.turn())
        return {Refused, "It is not your turn. Wait for " + who(state().setup, opponent(by)) + "."};
    Outcome outcome = match_.apply(square);
    if (outcome.refused()) return outcome;
    if (proposal_) outcome.sentence.insert(0, end_proposal(by) + "\n");
    ++revision_;
    return outcome;
}

Outcome Table::propose(Player by, Action action) {
    const std::string player = who(state().setup, by);
    if (proposal_ == Proposal{by, action})
        return {Refused, "That is proposed already. Wait for " + who(state().setup, opponent(by)) +
                             " to agree."};
    if (proposal_ == Proposal{opponent(by), action}) {
        proposal_.reset();
        ++revision_;
        Outcome outcome = match_.apply(action);
        outcome.sentence.insert(0, player + " agrees.\n");
        return outcome;
    }
    if (Outcome trial = Match(match_).apply(action); trial.refused()) return trial;
    proposal_ = {by, action};
    return {Proposed, player + " proposes " + what_is_proposed(action, state()) + ".", by};
}

Outcome Table::decline(Player by) {
    if (!proposal_) return {Refused, nothing_to_decline};
    return {Proposed, end_proposal(by), by};
}

std::string Table::end_proposal(Player by) {
    const bool own = std::exchange(proposal_, std::nullopt)->by == by;
    return who(state().setup, by) + (own ? " withdraws the proposal." : " declines.");
}

}  // namespace tictactoe::net
