#include "session/match/match.hpp"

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
        state.game.reset();
    return state;
}

}  // namespace

void Snapshot::set_name(Player player, const std::string& name) {
    now.setup.players[player].name = name;
    if (before) before->setup = now.setup;
}

std::optional<Rewind> retry_from(const MatchState& state, std::size_t index) {
    const Player mover = state.game.mover(index);
    if (state.setup.is_person(mover) || !state.setup.is_person(opponent(mover)))
        return Rewind{index};

    // If the computer's own move were taken back, it would move again at once and overwrite the
    // rest of the game. So the person retries their reply to that move or, if there was no reply,
    // their move before it.
    const bool was_answered = index + 1 < state.game.moves().size();
    if (was_answered) return Rewind{index + 1};
    if (index > 0) return Rewind{index - 1};
    return std::nullopt;
}

Match::Match(Checkpoint start, std::optional<Checkpoint> before, Terminals terminals,
             ai::Random ids)
    : state_(std::move(start.state)),
      entry_(std::move(start.entry)),
      ids_(ids),
      terminals_(terminals) {
    if (entry_.match == Id{}) entry_.match = new_id();
    if (entry_.game.id == Id{}) entry_.start_game(new_id(), state_.game);
    entry_.follow(state_.game, new_id());
    if (before) past_.push_back(std::move(*before));
}

Snapshot Match::snapshot() const {
    if (past_.empty()) return {state_, std::nullopt};
    return {state_, past_.back().state};
}

Outcome Match::apply(Player by, const Command& command) {
    const bool takes_turn =
        std::holds_alternative<Square>(command) || std::holds_alternative<Hand>(command);
    if (takes_turn && !state_.over() && by != state_.actor()) return Refusal{Reason::OutOfTurn};

    Outcome outcome = terminals_ == Terminals::Two ? negotiate(by, command) : perform(command);
    if (auto* const change = std::get_if<Change>(&outcome)) {
        change->by = by;
        change->command = command;
        entry_.follow(state_.game, new_id());
    }
    return outcome;
}

std::optional<Refusal> Match::why_refused(Player by, const Command& command) const {
    const Outcome trial = Match(*this).apply(by, command);
    if (const auto* const refusal = std::get_if<Refusal>(&trial)) return *refusal;
    return std::nullopt;
}

bool Match::seat_players(const Setup& setup) {
    const bool changes_players = !keeps_players(state_.setup, setup);
    const bool starts_match = changes_players && entry_.has_results;
    if (changes_players) auto_notes().level.reset();
    state_.setup.players = setup.players;
    if (starts_match) {
        // The finished games stay with the old players, where undo cannot reach them.
        if (state_.over()) state_ = next_game(state_);
        entry_ = new_entry(state_.game);
        past_.clear();
        clear_redo();
    }
    for (Checkpoint& checkpoint : past_)
        if (checkpoint.entry.match == entry_.match) checkpoint.state.setup.players = setup.players;
    return starts_match;
}

void Match::replace_id(Id old_id, Id new_id) {
    const auto replace_in = [&](Entry& entry) {
        if (entry.match == old_id) entry.match = new_id;
        if (entry.game.id == old_id) entry.game.id = new_id;
    };
    replace_in(entry_);
    for (Checkpoint& checkpoint : past_) replace_in(checkpoint.entry);
    for (Checkpoint& checkpoint : future_) replace_in(checkpoint.entry);
}

Outcome Match::perform(const Command& command) {
    if (const auto* const square = std::get_if<Square>(&command)) return play(*square);
    if (const auto* const hand = std::get_if<Hand>(&command)) return pick(*hand);
    if (const auto* const simple = std::get_if<SimpleCommand>(&command))
        return perform_simple(*simple);
    if (const auto* const setup = std::get_if<Setup>(&command)) return change_settings(*setup);
    const std::size_t move_count = std::get<Rewind>(command).move_count;
    if (move_count >= state_.game.moves().size()) return Refusal{Reason::NothingToUndo};
    entry_.only_grows = true;
    return rewind(move_count);
}

Outcome Match::play(Square square) {
    if (state_.toss) return Refusal{Reason::TossComesFirst};
    if (!state_.game.is_legal(square)) return Refusal{Reason::IllegalMove, square};
    // These players are now playing a game of their own, even if it ends like the one before.
    if (!entry_.game.counted) entry_.start_game(new_id(), state_.game);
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
            replace(next_game(state_), entry_.match);
            return Change{Kind::Cleared};
        case SimpleCommand::NewMatch: return begin(state_.setup);
        case SimpleCommand::Undo: return undo();
        case SimpleCommand::Redo: return redo();
        case SimpleCommand::Decline: break;
    }
    return Refusal{Reason::NothingToDecline};
}

Outcome Match::rewind(std::size_t move_count) {
    std::vector<Square> taken;
    for (AnyGame& game = state_.game; game.moves().size() > move_count; game.undo()) {
        taken.insert(taken.begin(), game.moves().back());
        undone_moves_.push_back(game.moves().back());
    }
    return Change{Kind::TookBack, taken};
}

Outcome Match::change_settings(Setup setup) {
    // A program that takes a person's seat does not take their name too.
    for (const Player player : both_players)
        if (state_.setup.is_person(player) && !setup.is_person(player))
            setup.players[player].name.clear();
    const SetupEffect effect = effect_of(setup, state_);
    if (effect == SetupEffect::StartsMatch) return begin(setup);
    const bool carries_score = seat_players(setup);
    clear_redo();
    if (effect == SetupEffect::Amends) {
        state_.setup = setup;
        return Change{.kind = Kind::Amended, .carries_score = carries_score};
    }
    MatchState next = new_match(setup);
    next.earlier = state_.score();
    replace(next, entry_.match);
    return Change{.kind = Kind::Cleared, .carries_score = carries_score};
}

Outcome Match::begin(const Setup& setup) {
    // If nothing changes, redo still leads on to the rest of this match, so it is not a new one.
    if (const MatchState next = new_match(setup); next != state_) replace(next, new_id());
    return Change{Kind::MatchBegun};
}

// Undo reverses the last thing that a person did, together with the computer's replies to it.
Outcome Match::undo() {
    if (state_.picks_are_secret() && state_.toss->hidden) {
        state_.toss->hidden.reset();
        return Change{Kind::PickTakenBack};
    }
    for (std::size_t count = state_.game.moves().size(); count > 0; --count)
        if (state_.setup.is_person(state_.game.mover(count - 1))) return rewind(count - 1);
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

Checkpoint Match::swap_in(Checkpoint checkpoint) {
    if (checkpoint.entry.match == entry_.match) checkpoint.entry.has_results = entry_.has_results;
    std::swap(state_, checkpoint.state);
    std::swap(entry_, checkpoint.entry);
    std::swap(undone_moves_, checkpoint.undone_moves);
    return checkpoint;
}

void Match::clear_redo() {
    undone_moves_.clear();
    future_.clear();
}

Entry Match::new_entry(const AnyGame& board) {
    Entry entry{new_id()};
    entry.start_game(new_id(), board);
    return entry;
}

void Match::replace(MatchState next, Id match) {
    if (next == state_) return;
    clear_redo();
    // Clearing a board that is already clear is not recorded, so one undo reverses two resets.
    const bool was_clear = next == before_program_opened(state_);
    if (!was_clear) {
        if (past_.size() == (terminals_ == Terminals::Two ? 1 : remembered_games))
            past_.erase(past_.begin());
        entry_.only_grows = true;
        past_.push_back({state_, entry_});
    }
    state_ = std::move(next);
    if (match != entry_.match)
        entry_ = {match};
    else if (was_clear)
        return;
    entry_.start_game(new_id(), state_.game);
}

}  // namespace tictactoe
