#include "app/open_session.hpp"

#include <algorithm>
#include <csignal>
#include <iostream>
#include <stdexcept>

#include "app/exit_status.hpp"
#include "support/os/descriptor.hpp"
#include "support/os/entropy.hpp"
#include "support/os/files.hpp"
#include "ui/command_parser.hpp"
#include "ui/messages/history.hpp"

namespace tictactoe::app {
namespace {

SavedMatch match_to_continue(History& history, Terminals terminals) {
    const PastMatches past = history.list(1, 1);
    for (const std::string& problem : past.problems) complain(problem);
    if (past.matches.empty()) throw std::runtime_error("there is no saved match to continue.");
    if (terminals == Terminals::One) return past.matches.front().match;

    const Parsed<std::optional<SavedMatch>> hosted = history.match_to_host();
    if (!hosted) throw std::runtime_error(hosted.problem().reason);
    if (!*hosted) throw std::runtime_error("there is no saved match between two people to host.");
    return **hosted;
}

/// Returns the saved match with the command line's names and players in place of its own.
MatchState with_options(const MatchState& saved, const Record& options, Terminals terminals) {
    Record record = options;
    record.merge(record_of(saved));
    MatchState state = *read_record(terminals == Terminals::Two ? without_toss(record) : record);
    for (const Player player : both_players) {
        const bool is_named_now =
            options.contains(player == Player::X ? Field::XName : Field::OName);
        if (saved.setup.is_person(player) && !state.setup.is_person(player) && !is_named_now)
            state.setup.players[player].name.clear();
        auto* const bot = std::get_if<Bot>(&state.setup.players[player].kind);
        if (!bot) continue;
        const bool given_now = options.contains(player == Player::X ? Field::X : Field::O);
        bot->folder = given_now ? os::current_folder()
                                : std::get<Bot>(saved.setup.players[player].kind).folder;
    }
    return state;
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

std::unique_ptr<Session> continue_saved(History history, Terminals terminals, const Record& options,
                                        std::uint64_t seed) {
    history.set_patient(true);
    const SavedMatch saved = match_to_continue(history, terminals);
    const bool swaps = terminals == Terminals::Two && saved.role == Role::Guest;
    MatchState state = with_options(terminals == Terminals::Two ? as_hosted(saved) : saved.state,
                                    options, terminals);
    if (!bots_without_folder(state.setup).empty()) confirm_bots(state.setup);
    Match match(with_bots_in_current_folder(std::move(state)), terminals);

    const Parsed<SavedGames> games = history.games_of(saved);
    const bool is_copy = swaps || !games || needs_copy(saved, *games, match.state().setup);
    if (!is_copy) history.continue_entry(match, saved);
    history.set_patient(false);
    const Digits digits = options.contains(Field::Numpad) ? Digits::Numpad : saved.digits;
    const bool has_new_opponent =
        !saved.state.setup.has_auto() && saved.state.game.moves().size() > 1;
    auto session = std::make_unique<Session>(std::move(match), seed, digits, std::move(history));
    if (saved.helped || has_new_opponent) session->note_help();
    return session;
}

/// A Resume command, or any start with moves or a score, is a match that is worth saving at once.
void add_entry_for_resumed(History& history, const Match& match) {
    const MatchState& state = match.state();
    const std::vector<SavedMatch> recent = history.recent_matches_like(state.setup);
    const auto same = std::ranges::find(recent, state, &SavedMatch::state);
    if (same != recent.end()) {
        history.continue_entry(match, *same);
        return;
    }
    // If these players have a record or a copied score already, this score is most likely an old
    // part of it.
    const Parsed<Score> record = history.all_time_record(state.setup);
    const bool has_copy = std::ranges::any_of(recent, [&](const SavedMatch& each) {
        return each.inherited != Score{} &&
               is_same_name(each.state.setup.players.o.name, state.setup.players.o.name);
    });
    history.start_entry(match, record && *record == Score{} && !has_copy ? Score{} : state.score());
}

}  // namespace

std::unique_ptr<Session> open_session(const MatchState& start, Terminals terminals, Digits digits,
                                      const SaveOptions& save,
                                      std::optional<std::uint64_t> given_seed) {
    // With SIGXFSZ ignored, exceeding the file size limit fails the save and not the whole program.
    std::signal(SIGXFSZ, SIG_IGN);
    const std::uint64_t seed = given_seed.value_or(os::random_bits());
    const bool saving = save.saving && os::is_terminal(os::standard_input);
    History history(HistoryFolder::usual_path(), saving);
    if (save.continued) return continue_saved(std::move(history), terminals, *save.continued, seed);

    Match match(with_bots_in_current_folder(start), terminals);
    if (has_begun(start)) {
        if (saving)
            add_entry_for_resumed(history, match);
        else
            history.start_entry(match, {});
    }
    auto session = std::make_unique<Session>(std::move(match), seed, digits, std::move(history));
    if (has_begun(start)) session->record();
    return session;
}

}  // namespace tictactoe::app
