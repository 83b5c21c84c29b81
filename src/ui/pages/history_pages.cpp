#include "ui/pages/history_pages.hpp"

#include <algorithm>

namespace tictactoe::ui {

std::unique_ptr<Page> load_past_page(History& history, std::size_t selected, Size window,
                                     const std::optional<Problem>& problem) {
    // There may be thousands of matches, so only those near the selected one are read.
    const auto nearby = static_cast<std::size_t>(std::max(window.height, 60));
    PastList list{history.list(selected - std::min(selected - 1, nearby), 2 * nearby)};
    if (list.past.total > 0 && selected > list.past.total)
        return load_past_page(history, list.past.total, window, problem);
    if (problem) list.past.problems.insert(list.past.problems.begin(), problem->reason);

    const std::vector<ListedMatch>& matches = list.past.matches;
    if (!matches.empty()) {
        const auto found = std::ranges::lower_bound(matches, selected, {}, &ListedMatch::number);
        list.selected =
            std::min(static_cast<std::size_t>(found - matches.begin()), matches.size() - 1);
        if (const auto record = history.all_time_record(matches[list.selected].match.state.setup))
            list.all_time_record = *record;
        else
            list.past.problems.push_back(record.problem().reason);
    }
    return make_past_page(std::move(list));
}

std::unique_ptr<Page> load_games_page(Session& session, const std::optional<SavedMatch>& match) {
    if (!match) return make_games_page({session.state(), session.games()});
    const Parsed<SavedGames> games = session.history().games_of(*match);
    if (!games) return make_games_page({match->state, {}, match, games.problem().reason});
    return make_games_page({match->state, *games, match});
}

}  // namespace tictactoe::ui
