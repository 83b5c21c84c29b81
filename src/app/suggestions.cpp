#include "app/suggestions.hpp"

#include <algorithm>
#include <numeric>
#include <string_view>
#include <utility>
#include <vector>

#include "session/match/notation.hpp"
#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe::app {
namespace {

/// Returns the Levenshtein distance: the fewest characters that must be inserted, deleted or
/// replaced to turn one string into the other.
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

/// Returns the name that is at most two typos away from `typed`. Failing that, it returns a name
/// that starts with `typed` or that `typed` ends with, or else an empty string.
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

std::string did_you_mean(const std::string& guess) {
    return guess.empty() ? "" : " Did you mean " + guess + "?";
}

bool looks_like_board(const std::string& word) {
    return word.size() >= 9 && strings::only(strings::lower(word), "xo./-_");
}

std::string option_hint(const CLI::App& command, const std::string& name) {
    const std::string word = strings::lower(without_dashes(name));
    if (command.get_option_no_throw("--vs") != nullptr && !strings::parse_number(word) &&
        parse_player_kind(word))
        return did_you_mean("--vs " + strings::printable(word));
    if (command.get_option_no_throw("--game") != nullptr && parse_choice(word, game_kinds))
        return did_you_mean("--game " + word);
    std::vector<std::string> names;
    for (const CLI::Option* const option : command.get_options())
        for (const std::string& each : option->get_lnames()) names.push_back("--" + each);
    return did_you_mean(nearest(name, names));
}

std::string word_hint(const CLI::App& app, const std::string& typed) {
    const std::string word = strings::lower(typed);
    if (word == "help" || word == "version" || word == "continue") return did_you_mean("--" + word);
    if (parse_choice(word, game_kinds)) return did_you_mean("--game " + word);
    if (parse_size(word)) return did_you_mean("--size " + word);
    if (parse_player_kind(word)) return did_you_mean("--vs " + strings::printable(typed));
    if (parse_square(word))
        return did_you_mean("--moves " + word) + " Put several moves in one pair of quotes.";
    if (looks_like_board(word)) return did_you_mean("check " + typed);
    std::vector<std::string> names;
    for (const CLI::App* const command : app.get_subcommands({}))
        names.push_back(command->get_name());
    return did_you_mean(nearest(word, names));
}

}  // namespace

UsageError unknown_option(const CLI::App& app, const CLI::App& command,
                          const std::string& argument) {
    const std::string name = argument.substr(0, argument.find('='));
    bool exists_elsewhere = app.get_option_no_throw(name) != nullptr;
    std::string hint = option_hint(command, name);
    for (const CLI::App* const other : app.get_subcommands({})) {
        if (other->get_option_no_throw(name) == nullptr) continue;
        exists_elsewhere = true;
        hint = did_you_mean("tictactoe " + other->get_name() + " " + name);
    }
    if (looks_like_board(name)) hint = " A board that starts with a dash goes after --.";

    const std::string shown = strings::printable(name.substr(0, 40));
    if (&command == &app)
        return {shown, "there is no such option." + hint + " See tictactoe --help."};
    const std::string reason =
        exists_elsewhere ? "this is no option of " : "there is no such option for ";
    return {shown, reason + command.get_name() + "." + hint + " See tictactoe " +
                       command.get_name() + " --help."};
}

UsageError unknown_word(const CLI::App& app, const std::string& word) {
    return {strings::quote(word),
            "this is no command or option." + word_hint(app, word) + " See tictactoe --help."};
}

std::string explain(const CLI::ParseError& error, const CLI::App& command,
                    const std::string& last_argument) {
    // An option can only lack its value if it is the last argument.
    const CLI::Option* const option = command.get_option_no_throw(last_argument);
    const bool lacks_value = option != nullptr && error.get_name() == "ArgumentMismatch";
    const std::string reason =
        lacks_value ? last_argument + ": give its " + option->get_type_name() + " after it"
                    : strings::printable(error.what());
    return reason + ". See tictactoe --help.";
}

}  // namespace tictactoe::app
