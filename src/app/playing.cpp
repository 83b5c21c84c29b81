#include "app/playing.hpp"

#include <csignal>
#include <iostream>
#include <stdexcept>

#include "app/program.hpp"
#include "session/history/opening.hpp"
#include "support/os/descriptor.hpp"
#include "support/os/entropy.hpp"
#include "support/os/files.hpp"
#include "ui/command_parser.hpp"
#include "ui/full_screen.hpp"
#include "ui/line_mode/line_mode.hpp"
#include "ui/messages/history.hpp"
#include "ui/messages/phrases.hpp"

namespace tictactoe::app {
namespace {

void print_migration_notice() {
    std::cerr << messages::migration_notice << '\n';
}

/// Returns the user's history. It saves only if a person is at the terminal.
History open_history(const Playing& settings) {
    // With SIGXFSZ ignored, exceeding the file size limit fails the save and not the whole program.
    std::signal(SIGXFSZ, SIG_IGN);
    History history(HistoryFolder::usual_path(),
                    settings.saving && os::is_terminal(os::standard_input));
    history.on_migration(print_migration_notice);
    if (settings.continued) history.set_patience(History::Patience::Long);
    return history;
}

std::unique_ptr<Session> new_session(const Playing& settings, History history,
                                     const MatchState& start = {}) {
    return std::make_unique<Session>(start, settings.seed.value_or(os::random_bits()),
                                     settings.digits, std::move(history));
}

SavedMatch match_to_continue(History& history, Terminals terminals) {
    const PastMatches past = history.list(1, 1);
    if (past.unreadable) throw std::runtime_error(past.problems.front());
    for (const std::string& problem : past.problems) complain(problem);
    if (past.matches.empty()) throw std::runtime_error("there is no saved match to continue.");
    if (terminals == Terminals::One) return past.matches.front().match;

    const Parsed<std::optional<SavedMatch>> hosted = history.read(&Store::match_to_host);
    if (!hosted) throw std::runtime_error(hosted.problem().reason);
    if (!*hosted) throw std::runtime_error("there is no saved match between two people to host.");
    return **hosted;
}

/// Throws unless a person agrees to run the match's bots in the current folder.
void confirm_bots(const Setup& setup) {
    if (!os::is_terminal(os::standard_input))
        throw std::runtime_error(messages::bot_folder_warning(setup) +
                                 " To run it here, give its command again, with --x or --o.");
    std::cerr << messages::bot_folder_question(setup, os::current_folder()) << " [y/N] "
              << std::flush;
    std::string answer;
    std::getline(std::cin, answer);
    if (!is_yes(answer)) throw std::runtime_error("the match was not continued.");
}

Opening continuing(const Record& options, Terminals terminals, History& history) {
    // If this threw inside the braces below, g++ 12 would destroy Opening::fresh twice.
    const SavedMatch saved = match_to_continue(history, terminals);
    Opening opening{.saved = saved, .overrides = options, .bots_confirmed = true};
    if (!bots_without_folder(setup_of(opening)).empty()) confirm_bots(setup_of(opening));
    return opening;
}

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

std::string own_command(const Preferences& preferences) {
    return os::is_terminal(os::standard_output)
               ? shell_word(os::own_command(preferences.started_as))
               : "tictactoe";
}

/// Prints the score, and the command that brings the match back without any file.
void print_resume_command(const Session& session, const Preferences& preferences) {
    const MatchState& state = session.state();
    const bool has_score = os::is_terminal(os::standard_output) &&
                           os::is_terminal(os::standard_input) && state.score() != Score{};
    if (has_score) std::cout << messages::score_line(state.score()) << '\n';
    if (!has_score && state.between_games()) return;
    std::cout << "Resume: " << own_command(preferences)
              << as_options(record_of(state, session.status().digits))
              << (preferences.screen_reader ? " --screen-reader\n" : "\n");
}

/// Saves the match, and says how to go on with it.
void say_goodbye(Session& session, const Preferences& preferences, bool was_full_screen) {
    session.history().on_migration(print_migration_notice);
    const std::optional<LevelChange> level_change = session.close();
    const Status status = session.status();
    if (status.save_problem) std::cerr << messages::not_saved(*status.save_problem) << '\n';
    const std::optional<Link>& link = status.link;
    if (link && link->waiting() && link->player == Player::O) return;  // A guest has no match yet.

    const bool is_saved = status.saving && status.is_in_history && !status.save_problem;
    if (!was_full_screen || !is_saved) {
        print_resume_command(session, preferences);
        return;
    }
    const MatchState& state = session.state();
    if (level_change)
        std::cout << messages::sentence(*level_change, state.setup, messages::line_naming) << '\n';
    std::cout << messages::saved_on_leaving(state, own_command(preferences)) << '\n';
}

void start_hosting(Session& session, const request::Host& host) {
    for (const Event& event : session.handle(host))
        if (const auto* const failure = std::get_if<CannotListen>(&event.what))
            throw std::runtime_error(
                failure->reason +
                (failure->port_is_taken ? " Give another --port, or 0 for a free one." : ""));
}

/// Runs the session in a front end, which begins with the training or the question if there is one.
/// The player is told how to go on with the match even after an error.
int play(std::unique_ptr<Session> session, const Preferences& preferences,
         const std::optional<Training>& training = std::nullopt,
         const std::optional<request::Host>& who_may_join = std::nullopt) {
    using namespace std::chrono_literals;
    os::Signals signals;
    int status = done;
    bool was_full_screen = false;
    try {
        if (const auto terminal = open_full_screen(preferences)) {
            was_full_screen = true;
            session->set_pace({.against_person = 330ms, .against_program = 700ms});
            session->history().set_patience(History::Patience::Keys);
            session->history().on_migration([&terminal] { ui::show_migration_notice(*terminal); });
            ui::run(*session, *terminal, signals, preferences, training, who_may_join);
        } else {
            if (who_may_join) {
                start_hosting(*session, *who_may_join);
                std::cerr << "Only this machine can join. To let another in, add --listen all.\n";
            }
            session->history().set_patience(History::Patience::Lines);
            if (!line_mode::run(*session, signals, preferences, training)) status = failed;
        }
    } catch (const std::exception& error) {
        complain(error.what());
        status = failed;
    }
    say_goodbye(*session, preferences, was_full_screen);
    if (session->status().never_met()) {
        complain(messages::sentence(*session->status().link, session->state()));
        status = failed;
    }
    std::cout.flush();
    session.reset();  // This says goodbye to the other terminal before a signal ends the program.
    signals.reraise();
    return status;
}

}  // namespace

std::unique_ptr<Session> open_session(const Play& play, History history) {
    auto session = new_session(play, std::move(history), play.start);
    if (const auto& options = play.continued)
        session->open(continuing(*options, Terminals::One, session->history()));
    return session;
}

Opening match_to_host(const Host& host, History& history) {
    if (!host.continued) return {host.start};
    return continuing(*host.continued, Terminals::Two, history);
}

int run(const Play& local) {
    return play(open_session(local, open_history(local)), local.preferences);
}

int run(const Train& train) {
    return play(new_session(train, open_history(train)), train.preferences, train.training);
}

int run(const Host& host) {
    auto session = new_session(host, open_history(host));
    const request::Host hosting{match_to_host(host, session->history()),
                                {host.listen.value_or(net::loopback), host.port}};
    if (!host.listen) return play(std::move(session), host.preferences, std::nullopt, hosting);
    start_hosting(*session, hosting);
    return play(std::move(session), host.preferences);
}

int run(const Join& join) {
    auto session = new_session(join, open_history(join));
    session->handle(request::Join{join.invitation});
    return play(std::move(session), join.preferences);
}

}  // namespace tictactoe::app
