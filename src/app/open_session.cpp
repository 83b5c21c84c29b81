#include "app/open_session.hpp"

#include <csignal>
#include <iostream>
#include <stdexcept>

#include "app/exit_status.hpp"
#include "session/history/opening.hpp"
#include "support/os/descriptor.hpp"
#include "support/os/entropy.hpp"
#include "support/os/files.hpp"
#include "ui/command_parser.hpp"
#include "ui/messages/history.hpp"

namespace tictactoe::app {
namespace {

SavedMatch match_to_continue(History& history, Terminals terminals) {
    const PastMatches past = history.list(1, 1);
    if (past.unreadable) throw std::runtime_error(past.problems.front());
    for (const std::string& problem : past.problems) complain(problem);
    if (past.matches.empty()) throw std::runtime_error("there is no saved match to continue.");
    if (terminals == Terminals::One) return past.matches.front().match;

    const Parsed<std::optional<SavedMatch>> hosted = history.match_to_host();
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
    Opening opening{.saved = match_to_continue(history, terminals),
                    .overrides = options,
                    .bots_confirmed = true};
    if (!bots_without_folder(setup_of(opening)).empty()) confirm_bots(setup_of(opening));
    return opening;
}

}  // namespace

History open_history(const SaveOptions& save) {
    // With SIGXFSZ ignored, exceeding the file size limit fails the save and not the whole program.
    std::signal(SIGXFSZ, SIG_IGN);
    History history(HistoryFolder::usual_path(),
                    save.saving && os::is_terminal(os::standard_input));
    history.on_migration(print_migration_notice);
    if (save.continued) history.set_patience(History::Patience::Long);
    return history;
}

void print_migration_notice() {
    std::cerr << messages::migration_notice << '\n';
}

std::unique_ptr<Session> blank_session(Digits digits, History history,
                                       std::optional<std::uint64_t> seed) {
    return std::make_unique<Session>(MatchState{}, seed.value_or(os::random_bits()), digits,
                                     std::move(history));
}

std::unique_ptr<Session> open_session(const Play& play, History history) {
    auto session = std::make_unique<Session>(play.start, play.seed.value_or(os::random_bits()),
                                             play.digits, std::move(history));
    if (const auto& options = play.save.continued)
        session->open(continuing(*options, Terminals::One, session->history()));
    return session;
}

Opening match_to_host(const Host& host, History& history) {
    if (!host.save.continued) return {host.start};
    return continuing(*host.save.continued, Terminals::Two, history);
}

}  // namespace tictactoe::app
