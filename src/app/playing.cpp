#include "app/playing.hpp"

#include <stdexcept>

#include "app/exit_status.hpp"
#include "app/open_session.hpp"
#include "support/os/files.hpp"
#include "support/os/socket.hpp"
#include "ui/full_screen.hpp"
#include "ui/line_mode/run.hpp"
#include "ui/messages/history.hpp"

namespace tictactoe::app {
namespace {

/// Returns null if line mode was asked for, or if the terminal cannot show the full screen.
std::unique_ptr<ui::Terminal> open_full_screen(const Preferences& preferences) {
    if (preferences.plain || !os::is_terminal(os::standard_input) ||
        !os::is_terminal(os::standard_output))
        return nullptr;
    // This must come before ncurses starts, or ncurses would install its own handlers.
    os::Signals::watch_screen(true);
    try {
        return std::make_unique<ui::Terminal>(preferences);
    } catch (const ui::Terminal::Unsupported& reason) {
        os::Signals::watch_screen(false);
        std::cerr << "This is line mode, because " << reason.what()
                  << ". For the full screen, try TERM=xterm-256color.\n";
        return nullptr;
    }
}

/// Prints the score and the command that brings the match back.
void say_goodbye(const Session& session, const Preferences& preferences) {
    const MatchState& state = session.state();
    const bool at_terminal = os::is_terminal(os::standard_output);
    const bool has_score =
        at_terminal && os::is_terminal(os::standard_input) && state.score() != Score{};
    if (has_score) std::cout << messages::score_line(state.score()) << '\n';
    if (!has_score && (state.over() || state.game.moves().empty())) return;
    std::cout << "Resume: "
              << (at_terminal ? shell_word(os::own_command(preferences.started_as)) : "tictactoe")
              << as_options(record_of(state, session.digits()))
              << (preferences.screen_reader ? " --screen-reader\n" : "\n");
}

/// Runs the session in a front end. The Resume command is printed even after an error.
int play(std::unique_ptr<Session> session, const Preferences& preferences,
         const std::optional<Training>& training = std::nullopt) {
    os::Signals signals;
    int status = done;
    try {
        if (const auto terminal = open_full_screen(preferences))
            ui::run(*session, *terminal, signals, preferences, training);
        else if (!line_mode::run(*session, signals, preferences, training))
            status = failed;
    } catch (const std::exception& error) {
        complain(error.what());
        status = failed;
    }
    // If nobody has joined, the match to resume is the one that the player had before.
    if (session->has_match_set_aside() && session->link()->waiting()) session->leave();
    session->history().set_patient(true);
    session->history().save();
    if (const auto& problem = session->history().save_problem())
        std::cerr << messages::not_saved(*problem) << '\n';
    if (session->never_met()) {
        complain(messages::sentence(*session->link(), session->state()));
        status = failed;
    }
    say_goodbye(*session, preferences);
    std::cout.flush();
    session.reset();  // This says goodbye to the other terminal before a signal ends the program.
    signals.reraise();
    return status;
}

}  // namespace

int run(const Play& local) {
    return play(open_session(local.start, Terminals::One, local.digits, local.save, local.seed),
                local.preferences);
}

int run(const Train& train) {
    const MatchState behind_training;
    return play(open_session(behind_training, Terminals::One, train.digits, train.save, train.seed),
                train.preferences, train.training);
}

int run(const Host& host) {
    auto session = open_session(host.start, Terminals::Two, host.digits, host.save);
    try {
        session->seat(Player::O, seat_for_guest(host.address));
    } catch (const os::PortUnavailable& error) {
        throw std::runtime_error(std::string(error.what()) +
                                 " Give another --port, or 0 for a free one.");
    }
    return play(std::move(session), host.preferences);
}

int run(const Join& join) {
    const MatchState until_welcomed;
    auto session = open_session(until_welcomed, Terminals::Two, join.digits, join.save);
    session->seat(Player::X, seat_for_host(join.address, join.code, join.name));
    return play(std::move(session), join.preferences);
}

}  // namespace tictactoe::app
