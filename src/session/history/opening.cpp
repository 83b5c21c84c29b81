#include "session/history/opening.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

#include "session/history/history.hpp"
#include "support/os/entropy.hpp"
#include "support/os/files.hpp"

namespace tictactoe {
namespace {

MatchState with_marks_swapped(const MatchState& state) {
    MatchState swapped = state;
    std::swap(swapped.setup.players.x, swapped.setup.players.o);
    std::swap(swapped.earlier.x, swapped.earlier.o);
    if (state.setup.first != First::Toss)
        swapped.setup.first = state.setup.first == First::X ? First::O : First::X;
    swapped.game = AnyGame(state.setup.variant, opponent(state.game.opener()));
    for (const Square move : state.game.moves()) swapped.game.play(move);
    return swapped;
}

Setup with_bots_in_current_folder(Setup setup) {
    for (const Player player : both_players) {
        auto* const bot = std::get_if<Bot>(&setup.players[player].kind);
        if (bot && !os::is_folder(bot->folder)) bot->folder = os::current_folder();
    }
    return setup;
}

Setup with_overrides(const Setup& saved, const Record& overrides) {
    Record record = overrides;
    record.merge(record_of(new_match(saved)));
    Setup setup = read_record(record)->setup;
    for (const Player player : both_players) {
        auto& [name, kind] = setup.players[player];
        if (saved.is_person(player) && !setup.is_person(player) &&
            !overrides.contains(name_field[player]))
            name.clear();
        if (auto* const bot = std::get_if<Bot>(&kind))
            bot->folder = overrides.contains(kind_field[player])
                              ? os::current_folder()
                              : std::get<Bot>(saved.players[player].kind).folder;
    }
    return setup;
}

Entry entry_for(Id game_id, const MatchWithGames& saved) {
    const auto game = std::ranges::find(saved.games, game_id, &SavedGame::id);
    if (game == saved.games.end()) return {saved.match.id, saved.match.has_results};
    return {saved.match.id, saved.match.has_results, *game, true};
}

Checkpoint current_checkpoint(const MatchWithGames& saved) {
    return {saved.match.state, entry_for(saved.match.current_game, saved)};
}

/// Returns the saved match with all the moves of this game on the board. If the game is gone or
/// damaged, the board is the match's current one.
Checkpoint checkpoint_at(Id game_id, const MatchWithGames& saved) {
    const Entry entry = entry_for(game_id, saved);
    const MatchState& state = saved.match.state;
    const Parsed<AnyGame> board = replay(entry.game, state.setup.variant);
    if (entry.game.id != game_id || !board) return current_checkpoint(saved);
    Score earlier = state.score();
    if (!entry.game.undone) earlier.add(entry.game.result, -1);
    return {{state.setup, *board, earlier}, entry};
}

/// Returns the listed match as it now stands, or nothing if only its score can go on at this venue.
std::optional<MatchWithGames> match_that_goes_on(const SavedMatch& listed, Venue venue,
                                                 History& history) {
    if (venue.role != Role::Host) return history.open(listed.id);
    if (listed.venue.role == Role::Guest) return std::nullopt;  // The players change marks.
    std::optional<MatchWithGames> saved = history.open(listed.id);
    // Another window may have given a seat to a program since the match was listed.
    if (saved && !keeps_players(listed.state.setup, saved->match.state.setup)) saved.reset();
    return saved;
}

/// Returns the board that the guest's match had before this one, which the host can bring back.
std::optional<Checkpoint> checkpoint_before(const Checkpoint& now, Venue venue, History& history) {
    const std::optional<SavedMatch> earlier =
        history.read(&Store::at_game_before, now.entry.game.id, venue).value_or({});
    const auto saved = earlier ? history.open(earlier->id) : std::nullopt;
    if (!saved) return std::nullopt;
    Checkpoint before = checkpoint_at(earlier->current_game, *saved);
    // Its score leaves out the games that the match has had since.
    for (const SavedGame& game : saved->games | std::views::reverse) {
        if (game.id == before.entry.game.id) break;
        if (!game.undone) before.state.earlier.add(game.result, -1);
    }
    return before;
}

}  // namespace

Setup setup_of(const Opening& opening) {
    if (!opening.saved) return with_bots_in_current_folder(opening.fresh.setup);
    return with_overrides(opening.saved->state.setup, opening.overrides);
}

std::vector<Bot> bots_without_folder(const Setup& setup) {
    std::vector<Bot> bots;
    for (const Player player : both_players) {
        const auto* const bot = std::get_if<Bot>(&setup.players[player].kind);
        if (bot && !os::is_folder(bot->folder)) bots.push_back(*bot);
    }
    return bots;
}

MatchState as_hosted(const SavedMatch& saved) {
    const bool swaps = saved.venue.role == Role::Guest;
    const Record record =
        without_toss(record_of(swaps ? with_marks_swapped(saved.state) : saved.state));
    MatchState state = *read_record(record);
    state.setup.alternate = true;
    return state;
}

Match open_match(const Opening& opening, Venue venue, History& history) {
    const Terminals terminals = venue.role == Role::Local ? Terminals::One : Terminals::Two;
    const ai::Random ids(os::random_bits());
    std::optional<SavedMatch> listed = venue.role == Role::Guest
                                           ? history.read(&Store::match_at, venue).value_or({})
                                           : opening.saved;
    if (!listed) {
        Checkpoint start{opening.fresh};
        start.state.setup = setup_of(opening);
        return {start, std::nullopt, terminals, ids};
    }

    const std::optional<MatchWithGames> saved = match_that_goes_on(*listed, venue, history);
    Checkpoint start{listed->state};
    if (saved)
        start = opening.game ? checkpoint_at(opening.game->id, *saved) : current_checkpoint(*saved);
    if (venue.role == Role::Host)
        start.state = as_hosted({.state = start.state, .venue = listed->venue});
    // A result can be undone only where it was reached, so that both terminals' records agree.
    if (!saved || (start.entry.game.finished() && start.entry.game.venue != venue)) {
        if (start.state.over()) start.state = next_game(start.state);
        start.entry.game = {};
    }

    const Setup setup =
        with_bots_in_current_folder(with_overrides(start.state.setup, opening.overrides));
    start.state.setup.alternate = setup.alternate;
    Match match(start,
                venue.role == Role::Guest ? checkpoint_before(start, venue, history) : std::nullopt,
                terminals, ids);
    match.seat_players(setup);
    return match;
}

}  // namespace tictactoe
