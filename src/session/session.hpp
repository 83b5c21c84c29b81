#pragma once

#include <chrono>

#include "session/adviser.hpp"
#include "session/auto_level.hpp"
#include "session/history/history.hpp"
#include "session/interface.hpp"
#include "session/seats/seat.hpp"
#include "session/trainer.hpp"

namespace tictactoe {

/// The Pace is how long the session waits before a program's move, so that people can follow it.
struct Pace {
    std::chrono::milliseconds against_person{};
    std::chrono::milliseconds against_program{};
};

/// A Session runs one match. It takes a request or a seat's command, and returns the events.
class Session final : public SessionInterface {
public:
    explicit Session(const MatchState& start = {}, std::uint64_t seed = 0,
                     Digits digits = Digits::ReadingOrder, History history = {});

    /// Puts a match on the board, in place of this one, which undo cannot bring back. `remote` is
    /// the seat of the other terminal, if there is one. Nobody moves until update() is called.
    Events open(const Opening& opening, std::unique_ptr<Seat> remote = nullptr);
    /// Leaves the match and saves it, as the program ends.
    std::optional<LevelChange> close();

    void set_pace(Pace pace) { pace_ = pace; }
    const Match& match() const { return match_; }
    History& history() { return history_; }

    Events handle(const Request& request) override;
    void watch(os::Poll& poll) const override;
    Events update() override;
    Events save() override;
    Trainer make_trainer() override { return {history_, random_}; }

    const MatchState& state() const override { return match_.state(); }
    Status status() const override;
    SavedGames games() const override { return log() ? log()->games() : SavedGames{}; }
    Opening reopening() const override;
    PastMatches past_matches(std::size_t first_number, std::size_t count) const override;
    Parsed<SavedGames> games_of(const SavedMatch& match) const override;
    Parsed<AllTimeRecord> all_time_record(const Setup& setup) const override;
    Parsed<std::optional<SavedMatch>> match_to_host() const override;

private:
    // There is one of these for each kind of Request. They are in requests.cpp.
    void perform(const Command& command);
    void perform(AdviceKind kind);
    void perform(const Opening& opening);
    void perform(request::SetCoaching coaching);
    void perform(request::Hurry /*hurry*/);
    void perform(request::OfferLatest /*offer*/);
    void perform(request::ContinueMatch match);
    void perform(request::ContinueGame game);
    void perform(const request::ReviewGame& review);
    void perform(const request::Forget& forget);
    void perform(const request::Host& host);
    void perform(const request::Join& join);
    void perform(const request::Leave& leave);
    /// Refuses, and returns true, if play is across two terminals.
    bool refuse_across_terminals();

    Player player_here() const;
    std::optional<Link> link() const;
    bool any_seat(Seat::Activity activity) const;
    bool two_programs() const;
    const MatchLog* log() const { return history_.log_of(match_.entry().match); }
    /// Starts to save the match, if it is not being saved already, and notes its state.
    void start_recording();
    /// Notes the current state for the next save(), if the match is being saved.
    void record();
    /// Notes that the player has had help with the current game, so it cannot raise Auto's level.
    void note_help();
    /// Must be called before the current game is taken off the board.
    std::optional<LevelChange> leave_game();
    /// Tells everything that follows the match about a change.
    void announce(Change change);
    void fill_seats();
    void apply(const PlayerCommand& given);
    /// Polls the seats and the adviser until they have nothing more, and returns the events.
    Events advance();
    os::Clock::time_point pause_ends() const;
    bool poll_once();
    bool poll_seat(Seat& seat);
    bool poll_adviser();
    void accept(const PlayerCommand& given);
    void accept(Rewind rewind) { apply({player_here(), rewind}); }
    void accept(const auto& what) { events_.push_back({what, state()}); }

    Match match_;
    ai::Random random_;
    PerPlayer<std::unique_ptr<Seat>> seats_;
    PerPlayer<std::optional<PlayerKind>> seated_;
    Adviser adviser_;
    AutoLevel auto_level_;
    Events events_;

    Digits run_digits_;
    /// Even reading can change this, because it imports old files.
    mutable History history_;

    Pace pace_;
    /// A program's move waits here until the pause before it has ended.
    std::optional<PlayerCommand> delayed_;
    os::Clock::time_point last_change_ = os::Clock::now();
    bool hurried_ = false;
};

}  // namespace tictactoe
