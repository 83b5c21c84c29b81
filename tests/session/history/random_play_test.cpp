#include <map>
#include <optional>
#include <random>
#include <set>

#include "saved_sessions.hpp"

namespace tictactoe::test {
namespace {

std::string game_key(const Variant& variant, Player opener, const std::string& moves) {
    return to_string(variant.kind) + (opener == Player::X ? " x " : " o ") + moves;
}

/// Plays at random, and keeps its own account of the finished games to compare with the database.
class RandomPlay {
public:
    RandomPlay(GameKind kind, unsigned seed) : random_(seed), setup_{.variant = {kind}} { start(); }

    void step() {
        switch (below(20)) {
            case 0: submit(SimpleCommand::NewMatch); break;
            case 1: change_settings(); break;
            case 2: continue_match(); break;
            case 3: continue_game(); break;
            case 4:
                if (below(2) == 0)
                    forget();
                else
                    restart();
                break;
            case 5: submit(Rewind{below(state().game.moves().size() + 1)}); break;
            case 6:
            case 7:
            case 8: repeat(SimpleCommand::Undo); break;
            case 9:
            case 10: repeat(SimpleCommand::Redo); break;
            case 11:
            case 12:
            case 13: submit(SimpleCommand::Reset); break;
            default: take_turns(below(2) == 0 ? below(4) : 100); break;
        }
    }

    void check_saved_games() {
        std::map<std::string, int> saved;
        for (const SavedMatch& match : matches()) {
            Score starting_score = match.state.score();
            for (const SavedGame& game : games_in(folder_.path(), match)) {
                if (game.finished())
                    ++saved[game_key(match.state.setup.variant, game.opener, game.moves)];
                if (!game.undone) starting_score.add(game.result, -1);
            }
            // Only a change of players gives a match a starting score.
            if (!has_forgotten_)
                REQUIRE(to_string(starting_score) == to_string(starting_scores_[match.id]));
        }
        for (const std::string& game : must_be_kept_) {
            CAPTURE(game);
            REQUIRE(saved.contains(game));
        }
        for (const auto& [game, count] : saved) {
            CAPTURE(game);
            REQUIRE(count <= times_played_[game]);
        }
    }

    std::size_t different_games_finished() const { return times_played_.size(); }

private:
    void start() {
        session_.emplace(new_match(setup_), 0, Digits::ReadingOrder, History(folder_.path(), true));
    }

    const MatchState& state() const { return session_->state(); }
    std::size_t below(std::size_t limit) { return random_() % limit; }

    std::vector<SavedMatch> matches() {
        session_->save();
        REQUIRE(!session_->history().save_problem());
        return matches_in(folder_.path());
    }

    void submit(const Command& command) {
        for (const Event& event : session_->handle(command))
            if (const auto* const change = std::get_if<Change>(&event.what);
                change && change->carries_score)
                starting_scores_[session_->match().entry().match] = state().earlier;
        if (!state().over() || !std::holds_alternative<Square>(command)) return;
        const AnyGame& game = state().game;
        const std::string key = game_key(game.variant(), game.opener(), to_string(game.moves()));
        must_be_kept_.insert(key);
        ++times_played_[key];
    }

    void repeat(SimpleCommand command) {
        for (std::size_t count = 1 + below(below(2) == 0 ? 3 : 80); count > 0; --count)
            submit(command);
    }

    Command random_turn() {
        if (state().toss) return hands.at(below(hands.size()));
        const std::vector<Square> moves = state().game.legal_moves();
        return moves.at(below(moves.size()));
    }

    void take_turns(std::size_t count) {
        for (; count > 0 && !state().over(); --count) submit(random_turn());
    }

    void change_settings() {
        Setup setup = state().setup;
        setup.first = firsts.at(below(firsts.size()));
        setup.alternate = below(2) == 0;
        setup.players.o.name = below(2) == 0 ? "Alan" : "";
        if (below(4) == 0) setup.variant.kind = game_kinds.at(below(game_kinds.size()));
        submit(setup);
    }

    void continue_match() {
        const std::vector<SavedMatch> all = matches();
        if (all.empty()) return;
        const std::size_t index = below(all.size());
        session_->handle(request::ContinueMatch{index + 1});
        REQUIRE(state() == all[index].state);
    }

    void continue_game() {
        const SavedGames games = session_->games();
        if (games.empty()) return;
        const std::size_t index = below(games.size());
        const Score score = state().score();
        session_->handle(request::ContinueGame{index + 1});
        if (!games[index].finished())
            REQUIRE(to_string(state().game.moves()) == games[index].moves);
        REQUIRE(state().score() == score);
    }

    void forget() {
        check_saved_games();
        const std::vector<SavedMatch> all = matches();
        if (all.empty()) return;
        const SavedMatch& match = all[below(all.size())];
        for (const SavedGame& game : games_in(folder_.path(), match))
            must_be_kept_.erase(game_key(match.state.setup.variant, game.opener, game.moves));
        REQUIRE(!session_->history().forget(match));
        REQUIRE(matches().size() == all.size() - 1);
        has_forgotten_ = true;
    }

    /// Starts the program again, and checks that the match goes on as it would have without that.
    void restart() {
        // A secret pick is not saved, so it is taken back first.
        if (state().toss && state().toss->hidden) submit(SimpleCommand::Undo);
        check_saved_games();
        Match original = session_->match();
        const bool was_saved = session_->status().is_in_history;
        const SavedGames games = session_->games();
        start();
        if (!was_saved) return;

        session_->handle(request::ContinueMatch{1});
        REQUIRE(state() == original.state());
        REQUIRE(session_->games() == games);
        const auto submit_to_both = [&](const Command& command) {
            original.apply(state().actor(), command);
            submit(command);
            REQUIRE(state() == original.state());
        };
        for (int turn = 0; turn < 12; ++turn)
            submit_to_both(state().over() ? SimpleCommand::Reset : random_turn());
        if (below(2) == 0) submit_to_both(SimpleCommand::NewMatch);
    }

    TempFolder folder_;
    std::mt19937 random_;
    Setup setup_;
    std::optional<Session> session_;
    std::set<std::string> must_be_kept_;
    std::map<std::string, int> times_played_;
    std::map<Id, Score> starting_scores_;
    /// A forgotten match that is played on keeps its score but not its games, so they can differ.
    bool has_forgotten_ = false;
};

}  // namespace

TEST_CASE("random play never loses or repeats a finished game, and survives restarts") {
    const GameKind kind = GENERATE(GameKind::Classic, GameKind::Vanishing, GameKind::Ultimate);
    for (unsigned seed = 1; seed <= 2; ++seed) {
        RandomPlay play(kind, seed);
        for (int step = 0; step < 120; ++step) {
            CAPTURE(to_string(kind), seed, step);
            play.step();
        }
        CAPTURE(to_string(kind), seed);
        play.check_saved_games();
        CHECK(play.different_games_finished() > 0);
    }
}

}  // namespace tictactoe::test
