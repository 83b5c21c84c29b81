// These tests play at random in two windows, and keep a plain list of who finished which game. The
// list knows nothing of matches, ids or rows. After every step, the databases must agree with it.
#include <algorithm>
#include <array>
#include <map>
#include <random>
#include <set>

#include "app/options.hpp"
#include "app/playing.hpp"
#include "session/history/linked_sessions.hpp"

namespace tictactoe::test {
namespace {

using Arguments = std::vector<std::string>;

const std::array<std::string, 3> names{"Ada", "Bob", "Eve"};

std::string player_in(const Setup& setup, Player player) {
    return setup.players[player].name + " " + to_string(setup.players[player].kind);
}

/// The Model is what one home's database should hold.
class Model {
public:
    /// Follows a change from one state to the next.
    void observe(const Change& change, const MatchState& before, const MatchState& after) {
        using enum Change::Kind;
        if (change.kind == Moved && after.over()) {
            games_.try_emplace(key_of(after), Result{after}).first->second.times += 1;
            keep(after.game);
        }
        if (const auto game = games_.find(key_of(before));
            change.kind == TookBack && game != games_.end())
            game->second.times = std::max(0, game->second.times - 1);
        if (const auto game = games_.find(key_of(after));
            change.kind == PutBack && game != games_.end())
            game->second.times = std::max(1, game->second.times);
    }

    /// Notes that these moves must never be lost.
    void keep(const AnyGame& game) {
        if (!game.moves().empty()) kept_.insert(to_string(game.moves()));
    }

    bool has_seen(const MatchState& state) const { return games_.contains(key_of(state)); }
    std::size_t size() const { return games_.size(); }

    void check(const std::string& folder) const {
        std::map<std::string, Setup> pairs;
        for (const auto& [key, game] : games_)
            pairs[players_of(game.state.setup)] = game.state.setup;
        std::set<std::string> saved;
        for (const SavedMatch& match : matches_in(folder)) {
            pairs[players_of(match.state.setup)] = match.state.setup;
            for (const SavedGame& game : games_in(folder, match)) saved.insert(game.moves + ' ');
        }
        for (const auto& [players, setup] : pairs) {
            CAPTURE(players);
            REQUIRE(record_in(folder, setup) == to_string(record_for(setup)));
        }
        for (const std::string& moves : kept_) {
            const auto game = saved.lower_bound(moves + ' ');
            CAPTURE(moves);
            REQUIRE((game != saved.end() && game->starts_with(moves + ' ')));
        }
    }

private:
    struct Result {
        MatchState state;
        int times = 0;
    };

    static std::string players_of(const Setup& setup) {
        return player_in(setup, Player::X) + ", " + player_in(setup, Player::O) + ", " +
               to_string(setup.variant.kind);
    }

    static std::string key_of(const MatchState& state) {
        return players_of(state.setup) + position_options(state.game);
    }

    Score record_for(const Setup& setup) const {
        Setup swapped = setup;
        std::swap(swapped.players.x, swapped.players.o);
        Score record;
        for (const auto& [key, game] : games_) {
            const std::optional<Player> winner = game.state.game.winner();
            const bool as_given = players_of(game.state.setup) == players_of(setup);
            if (!as_given && players_of(game.state.setup) != players_of(swapped)) continue;
            if (!winner)
                record.draws += game.times;
            else
                ((winner == Player::X) == as_given ? record.x : record.o) += game.times;
        }
        return record;
    }

    std::map<std::string, Result> games_;
    std::set<std::string> kept_;
};

struct Home {
    TempFolder folder;
    Model model;
};

struct Window {
    Home* home;
    std::unique_ptr<Session> session;
    /// The state after the last event that the model was told of.
    MatchState state;
    /// A move has been made here in the game that is on the board.
    bool has_moved = false;
    std::optional<Opening> set_aside;

    Events leave() {
        return session->handle(request::Leave{std::exchange(set_aside, std::nullopt)});
    }
};

class RandomFriends {
public:
    RandomFriends(unsigned seed, bool share_home)
        : random_(seed),
          windows_{{{&homes_.front()}, {share_home ? &homes_.front() : &homes_.back()}}} {
        for (Window& window : windows_) start(window, fresh_options());
    }

    void step() {
        if (windows_[0].session->status().link)
            step_across_terminals();
        else if (chance(12))
            meet();
        else
            step_at_one_keyboard(windows_.at(below(2)));
        save();
        for (const Home& home : homes_) home.model.check(home.folder.path());
    }

    std::size_t games_finished() const { return homes_[0].model.size(); }

private:
    std::size_t below(std::size_t limit) { return random_() % limit; }
    bool chance(std::size_t one_in) { return below(one_in) == 0; }
    std::string any_name() { return names.at(below(names.size())); }

    void save() {
        for (Window& window : windows_) {
            if (!window.session) continue;
            window.session->save();
            REQUIRE(!window.session->history().save_problem());
        }
    }

    /// Tells the model what has happened. Across two terminals, the host speaks for both homes.
    void tell(Window& window, const Events& events) {
        std::set<Home*> homes{window.home};
        if (&window == host_ && guest_) homes.insert(guest_->home);
        for (const Event& event : events) {
            const auto* const change = std::get_if<Change>(&event.what);
            if (!change || &window == guest_) continue;
            for (Home* const home : homes) home->model.observe(*change, window.state, event.state);
            const bool was_retried = std::holds_alternative<Rewind>(change->command);
            const bool was_left = change->begins_game() && event.state.game != window.state.game;
            // A program's opening move alone is not a game that anyone has played.
            if ((was_left || was_retried) && window.has_moved &&
                window.state.game.moves().size() > 1)
                window.home->model.keep(window.state.game);
            if (change->begins_game() || change->kind == Change::Kind::BoardRestored)
                window.has_moved = false;
            if (change->kind == Change::Kind::Moved) window.has_moved = true;
            window.state = event.state;
        }
    }

    void submit(Window& window, const Command& command) {
        tell(window, window.session->handle(command));
    }

    /// Returns a move, unless it would finish a game that the model could take for an earlier one.
    std::optional<Square> random_move(MatchState state) {
        if (state.over()) return std::nullopt;
        const std::vector<Square> moves = state.game.legal_moves();
        const Square move = moves.at(below(moves.size()));
        state.game.play(move);
        if (homes_[0].model.has_seen(state) || homes_[1].model.has_seen(state)) return std::nullopt;
        return move;
    }

    Arguments start_options() {
        MatchState state;
        for (std::size_t count = chance(3) ? below(12) : 0; count > 0; --count)
            if (const auto move = random_move(state)) state.game.play(*move);
        return {"--moves", to_string(state.game.moves()), "--score", chance(3) ? "1,0,0" : "0,0,0"};
    }

    Arguments fresh_options() {
        Arguments arguments = start_options();
        arguments.insert(arguments.end(), {"--x-name", any_name(), "--o-name", any_name()});
        return arguments;
    }

    Arguments continue_options() {
        switch (below(6)) {
            case 0: return {"--continue", "--x-name", any_name()};
            case 1: return {"--continue", "--vs", "easy"};
            case 2: return {"--continue", "--vs", "human", "--o-name", any_name()};
            default: return {"--continue"};
        }
    }

    /// Quits the window's program, and returns the history of the next one.
    History quit(Window& window) {
        if (window.session) window.session->close();
        if (window.has_moved && &window != guest_) window.home->model.keep(window.state.game);
        window.has_moved = false;
        window.set_aside.reset();
        window.session.reset();
        return {window.home->folder.path(), true};
    }

    void start(Window& window, Arguments arguments) {
        arguments.insert(arguments.end(), {"--seed", std::to_string(random_())});
        window.session =
            app::open_session(std::get<app::Play>(*app::parse(arguments, "")), quit(window));
        window.state = window.session->state();
        tell(window, window.session->update());
    }

    void change_players(Window& window) {
        Setup setup = window.state.setup;
        if (chance(3))
            setup.players.o =
                chance(2) ? Participant{any_name()} : Participant{"", Computer{levels::easy}};
        else
            setup.players[setup.is_person(Player::O) && chance(2) ? Player::O : Player::X].name =
                any_name();
        submit(window, setup);
    }

    void repeat(Window& window, SimpleCommand command) {
        for (std::size_t count = 1 + below(chance(3) ? 20 : 2); count > 0; --count)
            submit(window, command);
    }

    void step_at_one_keyboard(Window& window) {
        Session& session = *window.session;
        const std::size_t saved = matches_in(window.home->folder.path()).size();
        switch (below(20)) {
            case 0: submit(window, SimpleCommand::NewMatch); break;
            case 1: change_players(window); break;
            case 2: tell(window, session.handle(request::ContinueMatch{1 + below(3)})); break;
            case 3:
                tell(window,
                     session.handle(request::ContinueGame{1 + below(session.games().size() + 1)}));
                break;
            case 4: start(window, fresh_options()); break;
            case 5:
            case 6: start(window, saved > 0 ? continue_options() : fresh_options()); break;
            case 7: submit(window, Rewind{below(window.state.game.moves().size() + 1)}); break;
            case 8:
            case 9: repeat(window, SimpleCommand::Undo); break;
            case 10: repeat(window, SimpleCommand::Redo); break;
            case 11:
            case 12:
            case 13: submit(window, SimpleCommand::Reset); break;
            default:
                for (std::size_t count = chance(3) ? below(4) : 9; count > 0; --count)
                    if (const auto move = random_move(window.state)) submit(window, *move);
        }
    }

    /// One window hosts and the other joins, each from the command line or from the menu.
    void meet() {
        const std::size_t index = below(2);
        Window& host = windows_.at(index);
        const auto saved = host.session->history().read(&Store::match_to_host);
        Arguments arguments{"--continue"};
        if (!*saved || chance(3)) {
            arguments = start_options();
            arguments.insert(arguments.end(), {"--name", any_name()});
        }
        arguments.insert(arguments.begin(), "host");
        const auto settings = std::get<app::Host>(*app::parse(arguments, ""));
        const bool from_menu = chance(2);
        if (!from_menu) host.session = app::open_session({}, quit(host));
        Session& session = *host.session;
        const Opening opening = app::match_to_host(settings, session.history());
        if (from_menu) host.set_aside = session.reopening();
        tell(host, session.open(opening, wire_.host_from(session)));
        Window& guest = windows_.at(1 - index);
        if (guest.has_moved) guest.home->model.keep(guest.state.game);
        host_ = &host;
        guest_ = &guest;
        join(any_name());
    }

    void join(const std::string& name) {
        if (chance(2)) {
            guest_->session = app::open_session({}, quit(*guest_));
            guest_->session->open({}, wire_.join_from(*guest_->session, name));
        } else {
            if (guest_->session->status().link) guest_->leave();
            save();
            guest_->set_aside = guest_->session->reopening();
            guest_->session->open({}, wire_.join_from(*guest_->session, name));
        }
        deliver_all();
    }

    void deliver_all() {
        wire_.deliver_all();
        tell(*host_, wire_.take_host_events());
        REQUIRE(guest_->session->state() == host_->session->state());
    }

    /// Gives the command. Sometimes the guest misses the answer, and the host's next move too.
    void send(Window& window, const Command& command) {
        submit(window, command);
        if (chance(6)) {
            wire_.deliver_to_host();
            wire_.cut();
            tell(*host_, wire_.take_host_events());
            if (const auto move = random_move(host_->state); move && chance(2))
                submit(*host_, *move);
            if (chance(2)) join(host_->state.setup.players.o.name);
        }
        deliver_all();
    }

    void agree(SimpleCommand command) {
        const bool host_proposes = chance(2);
        submit(host_proposes ? *host_ : *guest_, command);
        deliver_all();
        send(host_proposes ? *guest_ : *host_, command);
    }

    void change_settings() {
        Setup setup = host_->state.setup;
        const Player by = chance(2) ? Player::X : Player::O;
        if (by == Player::X && chance(3))
            setup.variant.kind = chance(2) ? GameKind::Classic : GameKind::Vanishing;
        else
            setup.players[by].name = any_name();
        submit(by == Player::X ? *host_ : *guest_, setup);
        deliver_all();
    }

    void part() {
        host_ = guest_ = nullptr;
        for (Window& window : windows_) {
            window.has_moved = false;
            tell(window, window.leave());
        }
    }

    void step_across_terminals() {
        switch (below(16)) {
            case 0: part(); break;
            case 1: change_settings(); break;
            case 2: join(any_name()); break;
            case 3: agree(SimpleCommand::NewMatch); break;
            case 4:
            case 5:
            case 6: agree(SimpleCommand::Undo); break;
            case 7:
            case 8:
            case 9: agree(SimpleCommand::Reset); break;
            default:
                for (std::size_t count = chance(3) ? below(4) : 9; count > 0; --count)
                    if (const auto move = random_move(host_->state))
                        send(host_->state.actor() == Player::X ? *host_ : *guest_, *move);
        }
    }

    std::mt19937 random_;
    std::array<Home, 2> homes_;
    std::array<Window, 2> windows_;
    Wire wire_;
    Window* host_ = nullptr;
    Window* guest_ = nullptr;
};

void play_at_random(unsigned first_seed, unsigned last_seed) {
    for (unsigned seed = first_seed; seed <= last_seed; ++seed) {
        RandomFriends friends(seed, seed % 2 == 0);
        for (int step = 0; step < 100; ++step) {
            CAPTURE(seed, step);
            friends.step();
        }
        CHECK(friends.games_finished() > 0);
    }
}

}  // namespace

TEST_CASE("the record is exactly the games that were played, whatever happened on the way") {
    play_at_random(1, 4);
}

TEST_CASE("the record matches the model in 500 more runs", "[.][slow]") {
    play_at_random(5, 504);
}

}  // namespace tictactoe::test
