#include "session/match/match.hpp"

#include <algorithm>
#include <utility>

namespace tictactoe {
namespace {

using Kind = Change::Kind;
using Reason = Refusal::Reason;

/// If the only move or pick so far is a program's, returns the state from before it. Otherwise,
/// returns the state unchanged.
MatchState before_program_opened(MatchState state) {
    if (state.toss && !state.setup.is_person(Player::X)) state.toss->hidden.reset();
    if (state.game.moves().size() == 1 && !state.setup.is_person(state.game.opener()))
        state.game = state.game.rewound(0);
    return state;
}

}  // namespace

SetupEffect effect_of(const Setup& setup, const MatchState& state) {
    const Setup& old = state.setup;
    // Replacing a bot keeps the game, so that someone can take over from a bot that has failed.
    const auto same_kind = [&](Player player) {
        const PlayerKind& before = old.players[player].kind;
        return setup.players[player].kind == before || std::holds_alternative<Bot>(before);
    };
    if (setup.variant != old.variant || !same_kind(Player::X) || !same_kind(Player::O))
        return SetupEffect::StartsMatch;
    const bool same_opening = setup.first == old.first && setup.alternate == old.alternate;
    if (same_opening || setup.alternate) return SetupEffect::Amends;
    const MatchState fresh = new_match(setup);
    const bool same_opener =
        !fresh.toss && !state.toss && fresh.game.opener() == state.game.opener();
    return same_opener ? SetupEffect::Amends : SetupEffect::StartsGame;
}

Snapshot Match::snapshot() const {
    if (past_.empty()) return {state_, std::nullopt};
    return {state_, past_.back().state};
}

Match Match::successor(MatchState start, Terminals terminals) const {
    Match next(std::move(start), terminals);
    next.serial_ = next.last_serial_ = last_serial_ + 1;
    next.round_ = next.last_round_ = last_round_ + 1;
    return next;
}

void Match::number_after(const Match& other) {
    last_serial_ = std::max(last_serial_, other.last_serial_);
    last_round_ = std::max(last_round_, other.last_round_);
}

void Match::forget_other_boards() {
    past_.clear();
    future_.clear();
}

Outcome Match::apply(Player by, const Command& command) {
    const bool takes_turn =
        std::holds_alternative<Square>(command) || std::holds_alternative<Hand>(command);
    if (takes_turn && !state_.over() && by != state_.actor()) return Refusal{Reason::OutOfTurn};

    Outcome outcome = terminals_ == Terminals::Two ? negotiate(by, command) : perform(command);
    if (auto* const change = std::get_if<Change>(&outcome)) {
        change->by = by;
        change->command = command;
    }
    return outcome;
}

std::optional<Refusal> Match::why_refused(Player by, const Command& command) const {
    const Outcome trial = Match(*this).apply(by, command);
    if (const auto* const refusal = std::get_if<Refusal>(&trial)) return *refusal;
    return std::nullopt;
}

Outcome Match::perform(const Command& command) {
    if (const auto* const square = std::get_if<Square>(&command)) return play(*square);
    if (const auto* const hand = std::get_if<Hand>(&command)) return pick(*hand);
    if (const auto* const simple = std::get_if<SimpleCommand>(&command))
        return perform_simple(*simple);
    if (const auto* const point = std::get_if<Rewind>(&command)) return rewind(*point);
    if (const auto* const setup = std::get_if<Setup>(&command)) return set_up(*setup);
    return load(std::get<Snapshot>(command));
}

Outcome Match::play(Square square) {
    if (state_.toss) return Refusal{Reason::TossComesFirst};
    if (!state_.game.is_legal(square)) return Refusal{Reason::IllegalMove, square};
    state_.game.play(square);
    clear_redo();
    return Change{Kind::Moved, {square}};
}

Outcome Match::pick(Hand hand) {
    if (!state_.toss) return Refusal{Reason::NoToss};
    clear_redo();
    const auto picks = state_.toss->pick(hand);
    if (!picks) return Change{Kind::Picked};
    const auto opener = state_.toss->winner();
    if (!opener) return Change{.kind = Kind::TossRoundPlayed, .hands = *picks};
    state_.toss.reset();
    state_.game = AnyGame(state_.setup.variant, *opener);
    return Change{.kind = Kind::TossWon, .hands = *picks};
}

Outcome Match::perform_simple(SimpleCommand simple) {
    switch (simple) {
        case SimpleCommand::Reset:
            replace(next_game(state_), serial_);
            return Change{Kind::Cleared};
        case SimpleCommand::NewMatch: return begin(state_.setup);
        case SimpleCommand::Undo: return undo();
        case SimpleCommand::Redo: return redo();
        case SimpleCommand::Decline: break;
    }
    return Refusal{Reason::NothingToDecline};
}

Outcome Match::rewind(Rewind point) {
    const std::vector<Square>& moves = state_.game.moves();
    if (point.move_count >= moves.size()) return Refusal{Reason::NothingToUndo};
    const std::vector<Square> taken(moves.begin() + static_cast<std::ptrdiff_t>(point.move_count),
                                    moves.end());
    undone_moves_.insert(undone_moves_.end(), taken.rbegin(), taken.rend());
    state_.game = state_.game.rewound(point.move_count);
    return Change{Kind::TookBack, taken};
}

Outcome Match::set_up(Setup setup) {
    // A program that takes a person's seat does not take their name too.
    for (const Player player : both_players)
        if (state_.setup.is_person(player) && !setup.is_person(player))
            setup.players[player].name.clear();
    const SetupEffect effect = effect_of(setup, state_);
    if (effect == SetupEffect::StartsMatch) return begin(setup);
    // The history gets the new names too, so that undo does not bring the old names back.
    for (Checkpoint& checkpoint : past_)
        if (checkpoint.serial == serial_) checkpoint.state.setup.players = setup.players;
    clear_redo();
    if (effect == SetupEffect::Amends) {
        state_.setup = setup;
        return Change{Kind::Amended};
    }
    MatchState next = new_match(setup);
    next.earlier = state_.score();
    state_.setup.players = setup.players;
    replace(next, serial_);
    return Change{Kind::Cleared};
}

Outcome Match::begin(const Setup& setup) {
    // If nothing changes, redo still leads on to the rest of this match, so it is not a new one.
    if (const MatchState next = new_match(setup); next != state_) replace(next, ++last_serial_);
    return Change{Kind::MatchBegun};
}

Outcome Match::load(const Snapshot& snapshot) {
    if (terminals_ == Terminals::One) {
        // The undone moves belong to the game that is being left, even if the boards look the same.
        clear_redo();
        replace(snapshot.now, ++last_serial_);
    } else {
        synchronise(snapshot);
    }
    return Change{Kind::Loaded};
}

// Undo reverses the last thing that a person did, together with the computer's replies to it.
Outcome Match::undo() {
    if (state_.picks_are_secret() && state_.toss->hidden) {
        state_.toss->hidden.reset();
        return Change{Kind::PickTakenBack};
    }
    for (std::size_t count = state_.game.moves().size(); count > 0; --count)
        if (state_.setup.is_person(state_.game.mover(count - 1))) return rewind({count - 1});
    if (past_.empty()) return Refusal{Reason::NothingToUndo};
    future_.push_back(swap_in(std::move(past_.back())));
    past_.pop_back();
    return Change{Kind::BoardRestored};
}

Outcome Match::redo() {
    if (undone_moves_.empty()) {
        if (future_.empty()) return Refusal{Reason::NothingToRedo};
        past_.push_back(swap_in(std::move(future_.back())));
        future_.pop_back();
        return Change{Kind::ClearedAgain};
    }
    Change change{Kind::PutBack};
    do {
        change.squares.push_back(undone_moves_.back());
        state_.game.play(undone_moves_.back());
        undone_moves_.pop_back();
    } while (state_.program_to_act() && !undone_moves_.empty());
    return change;
}

Match::Checkpoint Match::swap_in(Checkpoint checkpoint) {
    std::swap(state_, checkpoint.state);
    std::swap(serial_, checkpoint.serial);
    std::swap(round_, checkpoint.round);
    std::swap(undone_moves_, checkpoint.undone_moves);
    return checkpoint;
}

void Match::clear_redo() {
    undone_moves_.clear();
    future_.clear();
}

void Match::replace(MatchState next, int serial) {
    const int serial_before = std::exchange(serial_, serial);
    if (next == state_) return;
    clear_redo();
    // Clearing a board that is already clear is not recorded, so one undo reverses two resets.
    if (next != before_program_opened(state_)) {
        if (past_.size() == (terminals_ == Terminals::Two ? 1 : remembered_games))
            past_.pop_front();
        past_.push_back({state_, serial_before, round_});
        round_ = ++last_round_;
    }
    state_ = std::move(next);
}

}  // namespace tictactoe
