#include "session/history/match_file.hpp"

#include <algorithm>

#include "ai/random.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe {
namespace {

constexpr std::string_view file_heading = "tictactoe-match ";
constexpr int file_version = 1;
constexpr std::size_t longest_match_file = std::size_t{64} * 1024;

/// Turns \n into a line break and \\ into a backslash. A bot's command may have several lines.
std::string unescaped(std::string_view text) {
    std::string value;
    for (; !text.empty(); text.remove_prefix(1)) {
        const bool line_break = text.starts_with("\\n");
        if (line_break || text.starts_with("\\\\")) text.remove_prefix(1);
        value += line_break ? '\n' : text.front();
    }
    return value;
}

/// The reason in a Problem is worded to follow the file's name, as in "is cut short".
Parsed<Record> parse_match_file(std::string_view text) {
    if (text.size() > longest_match_file) return Problem{"is too large for a saved match"};
    const auto lines = strings::words(text, "\r\n");
    const std::string first =
        lines.empty() ? "" : strings::replace_look_alikes(strings::trim(lines.front()));
    const std::string number =
        first.starts_with(file_heading) ? first.substr(file_heading.size()) : "";
    const int version = strings::parse_number(number).value_or(0);
    if (version == 0) return Problem{"is not a saved match"};
    if (version > file_version) return Problem{"is from a later version of tictactoe"};
    if (strings::trim(lines.back()) != "end") return Problem{"is cut short"};

    Record record;
    for (std::size_t index = 1; index + 1 < lines.size(); ++index) {
        const std::string_view name = lines[index].substr(0, lines[index].find(' '));
        const auto field = field_named(name);
        if (!field || record.contains(*field))
            return Problem{"is damaged at " + strings::quote(lines[index])};
        record[*field] = unescaped(strings::trim(lines[index].substr(name.size())));
    }
    if (const auto state = read_record(record); !state)
        return Problem{"is damaged at its " + state.problem().part};
    return record;
}

/// Returns the part of a file's score that the all-time record does not have yet. A match is
/// imported again if the old release goes on with it, or if it has a copy such as
/// "match-1.txt.bak".
Score new_results(const std::string& file_name, Score score, const Store& store) {
    Score results = score;
    for (const std::string& text : store.imports_named(file_name.substr(0, file_name.find('.')))) {
        const Parsed<Record> record = parse_match_file(text);
        if (!record) continue;
        const Score other = read_record(*record)->score();
        for (const auto count : {&Score::x, &Score::o, &Score::draws})
            results.*count = std::clamp(score.*count - other.*count, 0, results.*count);
    }
    return results;
}

void import_file(const MatchFile& file, Store::Place place, Store& store) {
    const Record record = *parse_match_file(file.text);
    const MatchState state = *read_record(record);
    // The ids come from the file, so they are the same in a copy in memory as in the database.
    ai::Random ids(strings::stable_hash(file.name + '\n' + file.text));
    Entry entry{id_from(ids.next())};
    entry.start_game(id_from(ids.next()), state.game);
    entry.game.played = file.modified;
    Score without_games = new_results(file.name, state.score(), store);
    without_games.add(entry.game.result, -1);
    entry.game.counted = without_games == without_games.within_limits();

    store.write_match({.id = entry.match,
                       .state = state,
                       .current_game = entry.game.id,
                       .digits = digits_of(record),
                       .played = file.modified},
                      place);
    store.write_game(entry.match, entry.game);
    store.add_results_without_games(entry.match, without_games.within_limits());
    store.note_import(file.name, file.text);
}

}  // namespace

MatchFiles find_match_files(const std::string& folder, const std::vector<os::FileInfo>& files,
                            std::string_view ignored_prefix) {
    MatchFiles found;
    for (const auto& [name, modified] : files) {
        // A name that ends in .new is an unfinished write, whose match is in another file.
        if (name.starts_with(ignored_prefix) || name.ends_with(".new")) continue;
        const std::string path = std::string(folder).append("/").append(name);
        const std::optional<std::string> text = os::read_file(path, longest_match_file + 1);
        const Parsed<Record> record = text ? parse_match_file(*text) : Problem{"cannot be read"};
        if (record)
            found.files.push_back(
                {name, *text, std::chrono::floor<std::chrono::seconds>(modified)});
        else
            found.skipped.push_back(strings::printable(path) + " " + record.problem().reason + ".");
    }
    return found;
}

void import_match_files(const std::vector<MatchFile>& files, Store& store, Date now) {
    const std::vector<Parsed<SavedMatch>> newest = store.matches(0, 1);
    const Date last_played = !newest.empty() && newest.front() ? newest.front()->played : now;

    // A file goes to the top of the list only if it was played after everything in the database.
    // A date in the future comes from a wrong clock, and says nothing about that.
    std::vector<const MatchFile*> older;
    for (const MatchFile& file : files) {
        if (store.has_imported(file.name, file.text)) continue;
        if (file.modified > last_played && file.modified <= now)
            import_file(file, Store::Place::First, store);
        else
            older.insert(older.begin(), &file);
    }
    for (const MatchFile* const file : older) import_file(*file, Store::Place::Last, store);
}

}  // namespace tictactoe
