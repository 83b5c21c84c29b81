#include "app/suggestions.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "session/match/notation.hpp"

namespace tictactoe::app {
namespace {

/// Levenshtein's: the fewest characters to add, drop or change.
std::size_t edit_distance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char c : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 1; i <= to.size(); ++i) {
            const std::size_t changed = diagonal + (c == to[i - 1] ? 0 : 1);
            diagonal = std::exchange(row[i], std::min({changed, row[i] + 1, row[i - 1] + 1}));
        }
    }
    return row.back();
}

std::string_view without_dashes(std::string_view name) {
    return name.substr(std::min(name.find_first_not_of('-'), name.size()));
}

/// The name that is a slip or two away, or else that starts or ends as the typed one does.
std::string nearest(std::string_view typed, const std::vector<std::string>& names) {
    const std::string word = strings::lower(without_dashes(typed).substr(0, 40));
    const auto distance = [&](const std::string& name) {
        return edit_distance(word, without_dashes(name));
    };
    std::string best = std::ranges::min(names, {}, distance);
    if (distance(best) <= std::min<std::size_t>(2, word.size() / 2)) return best;
    for (const std::string& name : names)
        if (const auto bare = without_dashes(name);
            word.size() > 2 && bare.size() > 2 && (bare.starts_with(word) || word.ends_with(bare)))
            return name;
    return "";
}

std::string suggest(const std::string& meant) {
    return meant.empty() ? "" : " Did you mean " + meant + "?";
}

}  // namespace

std::string meant_option(std::string_view typed, const std::vector<std::string>& options) {
    const std::string word = strings::lower(without_dashes(typed));
    const auto has = [&](const char* option) { return std::ranges::count(options, option) > 0; };
    if (has("--vs") && parse_player_kind(word)) return suggest("--vs " + strings::printable(word));
    if (has("--game") && parse_choice(word, game_kinds)) return suggest("--game " + word);
    return suggest(nearest(typed, options));
}

std::string meant_by_word(std::string_view typed, const std::vector<std::string>& commands) {
    const std::string word = strings::lower(typed);
    if (word == "help" || word == "version" || word == "continue") return suggest("--" + word);
    if (parse_choice(word, game_kinds)) return suggest("--game " + word);
    if (parse_size(word)) return suggest("--size " + word);
    if (parse_player_kind(word)) return suggest("--vs " + strings::printable(typed));
    if (parse_square(word))
        return suggest("--moves " + word) + " Put several moves in one pair of quotes.";
    if (word.size() >= 9 && strings::only(word, "xo./-_"))
        return suggest("check " + std::string(typed));
    return suggest(nearest(word, commands));
}

}  // namespace tictactoe::app
