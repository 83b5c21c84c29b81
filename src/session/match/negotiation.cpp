// These are the parts of Match that apply only across two terminals. The rest is in match.cpp.
#include <utility>

#include "session/match/match.hpp"

namespace tictactoe {
namespace {

/// While the link is down, the host can take the guest's last move and then make one of its own.
constexpr std::size_t most_missed_moves = 2;

/// Returns whether `later` is the same board, after no more moves than a guest can have missed.
bool leads_to(const MatchState& state, const MatchState& later) {
    const std::size_t count = state.game.moves().size();
    const std::size_t later_count = later.game.moves().size();
    return later_count >= count && later_count <= count + most_missed_moves &&
           later.game.rewound(count) == state.game && later.earlier == state.earlier;
}

bool is_same_board(const MatchState& one, const MatchState& other) {
    return one.game == other.game && one.earlier == other.earlier;
}

}  // namespace

Outcome Match::negotiate(Player by, const Command& command) {
    if (const auto* const snapshot = std::get_if<Snapshot>(&command)) return load(*snapshot);
    if (const auto* const setup = std::get_if<Setup>(&command))
        return change_own_settings(by, *setup);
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

Outcome Match::change_own_settings(Player by, const Setup& setup) {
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
        if (!keeps_players(old, setup)) past_.clear();
        for (Checkpoint& checkpoint : past_) checkpoint.state.setup = setup;
        return Change{.kind = Change::Kind::Renamed, .carries_score = seat_players(setup)};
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
    if (proposal.command == SimpleCommand::Undo && was_answered) return rewind(count - 2);
    return perform_simple(proposal.command);
}

Change::Answer Match::drop_proposal(Player by) {
    const std::optional<Proposal> dropped = std::exchange(proposal_, std::nullopt);
    if (!dropped) return Change::Answer::None;
    return dropped->by == by ? Change::Answer::Withdrawn : Change::Answer::Declined;
}

void Match::catch_up_with(const Snapshot& snapshot) {
    if (perform_missed_proposal(snapshot) || past_.empty()) return;
    // The guest may have gone on to another board at its own keyboard, which the host never saw.
    Match earlier = *this;
    earlier.swap_in(past_.back());
    earlier.past_.clear();
    if (earlier.perform_missed_proposal(snapshot)) *this = std::move(earlier);
}

bool Match::perform_missed_proposal(const Snapshot& snapshot) {
    using enum SimpleCommand;
    if (leads_to(state_, snapshot.now)) return true;
    for (const Proposal missed : {Proposal{Player::X, Reset}, Proposal{Player::X, NewMatch},
                                  Proposal{Player::X, Undo}, Proposal{Player::O, Undo}}) {
        Match trial = *this;
        trial.perform_agreed(missed);
        // A clearing of the board would have left this board as the one before.
        const bool is_ruled_out =
            missed.command != Undo && snapshot.before && !is_same_board(state_, *snapshot.before);
        if (is_ruled_out || !leads_to(trial.state_, snapshot.now)) continue;
        *this = std::move(trial);
        entry_.follow(state_.game, new_id());
        return true;
    }
    return false;
}

Outcome Match::load(const Snapshot& snapshot) {
    const auto& [now, before] = snapshot;
    seat_players(now.setup);
    if (!leads_to(state_, now)) entry_ = new_entry(now.game);
    state_ = now;
    proposal_.reset();
    if (before && !past_.empty() && is_same_board(past_.back().state, *before)) {
        past_.back().state = *before;
    } else {
        past_.clear();
        if (before) past_.push_back({*before, new_entry(before->game)});
    }
    return Change{Change::Kind::Loaded};
}

}  // namespace tictactoe
