// These are the parts of Match that apply only across two terminals. The rest is in match.cpp.
#include <algorithm>
#include <span>
#include <utility>

#include "session/match/match.hpp"

namespace tictactoe {

Outcome Match::negotiate(Player by, const Command& command) {
    if (const auto* const snapshot = std::get_if<Snapshot>(&command)) return load(*snapshot);
    if (const auto* const setup = std::get_if<Setup>(&command)) return set_up_alone(by, *setup);
    if (const auto* const square = std::get_if<Square>(&command)) {
        Outcome outcome = play(*square);
        if (auto* const change = std::get_if<Change>(&outcome)) change->answer = drop_proposal(by);
        return outcome;
    }
    const auto* const simple = std::get_if<SimpleCommand>(&command);
    if (!simple || *simple == SimpleCommand::Redo)
        return Refusal{Refusal::Reason::OffAcrossTerminals};
    if (*simple == SimpleCommand::Decline && proposal_)
        return Change{.kind = Change::Kind::ProposalDropped, .answer = drop_proposal(by)};
    return propose(by, *simple);
}

Outcome Match::set_up_alone(Player by, const Setup& setup) {
    const Setup& old = state_.setup;
    if (setup == old) return Change{Change::Kind::Amended};
    const std::string& name = setup.players[by].name;
    Setup allowed = old;
    allowed.players[by].name = name;
    if (by == Player::X) allowed.variant = setup.variant;
    if (setup != allowed) return Refusal{Refusal::Reason::NotYourSetting};
    // In the protocol, a missing name means that the player keeps the one they had.
    if (name.empty() && !old.players[by].name.empty()) return Refusal{Refusal::Reason::NameNeeded};
    const bool same_game = setup.variant == old.variant;
    if (!same_game && !state_.between_games()) return Refusal{Refusal::Reason::NotBetweenGames};

    // The other terminal learns of the change from a Snapshot. That holds no proposal, and only one
    // set of settings for both of its boards.
    proposal_.reset();
    if (same_game) {
        state_.setup = setup;
        for (Checkpoint& checkpoint : past_) checkpoint.state.setup = setup;
        return Change{Change::Kind::Renamed};
    }
    begin(setup);
    past_.clear();
    return Change{Change::Kind::GameChanged};
}

Outcome Match::propose(Player by, SimpleCommand simple) {
    if (proposal_ == Proposal{by, simple}) return Refusal{Refusal::Reason::AlreadyProposed};
    if (proposal_ == Proposal{opponent(by), simple}) {
        proposal_.reset();
        // This cannot be refused. The command was valid when it was proposed, and any change since
        // then would have dropped the proposal.
        Change change = std::get<Change>(perform_agreed({opponent(by), simple}));
        change.answer = Change::Answer::Agreed;
        return change;
    }
    Outcome trial = Match(*this).perform_agreed({by, simple});
    if (std::holds_alternative<Refusal>(trial)) return trial;
    proposal_ = {by, simple};
    return Change{Change::Kind::Proposed, std::get<Change>(trial).squares};
}

Outcome Match::perform_agreed(Proposal proposal) {
    const std::size_t count = state_.game.moves().size();
    const bool was_answered = count >= 2 && state_.game.mover(count - 2) == proposal.by;
    if (proposal.command == SimpleCommand::Undo && was_answered) return rewind({count - 2});
    return perform_simple(proposal.command);
}

Change::Answer Match::drop_proposal(Player by) {
    const std::optional<Proposal> dropped = std::exchange(proposal_, std::nullopt);
    if (!dropped) return Change::Answer::None;
    return dropped->by == by ? Change::Answer::Withdrawn : Change::Answer::Declined;
}

void Match::synchronise(const Snapshot& snapshot) {
    // A state that was known here keeps its numbers, so that it is saved in the same place as
    // before.
    std::vector<Checkpoint> known{{state_, serial_, round_}};
    known.insert(known.end(), past_.begin(), past_.end());
    // The host keeps one earlier board, and undo removes it. So if the snapshot has one, the host
    // has not undone a reset, and only our current board can be the same as the host's.
    const std::span<const Checkpoint> candidates(known.data(), snapshot.before ? 1 : known.size());
    const auto shows = [](const MatchState& state) {
        return [&state](const Checkpoint& each) {
            return is_same_match(each.state, state) && is_same_game(each.state, state);
        };
    };

    state_ = snapshot.now;
    const auto same_game = std::ranges::find_if(candidates, shows(state_));
    const auto same_match = std::ranges::find_if(
        candidates, [&](const Checkpoint& each) { return is_same_match(each.state, state_); });
    if (same_game != candidates.end()) {
        serial_ = same_game->serial;
        round_ = same_game->round;
    } else {
        serial_ = same_match != candidates.end() ? same_match->serial : ++last_serial_;
        round_ = ++last_round_;
    }
    proposal_.reset();
    past_.clear();
    if (!snapshot.before) return;

    // Every first game follows on from an empty board, so such a board identifies nothing.
    std::erase_if(known, [](const Checkpoint& each) { return !has_begun(each.state); });
    const MatchState& before = *snapshot.before;
    const bool was_reset = before.score() == state_.earlier;
    if (const auto same = std::ranges::find_if(known, shows(before)); same != known.end())
        past_.push_back({before, same->serial, same->round});
    else
        past_.push_back({before, was_reset ? serial_ : ++last_serial_, ++last_round_});
}

}  // namespace tictactoe
