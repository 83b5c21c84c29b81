#include "app/validation.hpp"

#include <set>

#include "session/net/invitation.hpp"
#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"
#include "ui/messages/training.hpp"

namespace tictactoe::app {
namespace {

template <class T>
T require(const std::string& option, const Parsed<T>& parsed) {
    if (!parsed) throw UsageError(option, parsed.problem().reason);
    return *parsed;
}

std::optional<std::uint64_t> seed(const RawOptions& raw) {
    if (!raw.seed) return std::nullopt;
    if (const auto number = strings::parse_number<std::uint64_t>(*raw.seed)) return number;
    throw UsageError("--seed",
                     strings::quote(*raw.seed) +
                         " is not a seed. Give a whole number from 0 to 18446744073709551615.");
}

/// Returns the day whose puzzle comes first, or nothing if a seed takes its place.
std::optional<Day> puzzle_day(const RawOptions& raw) {
    const Day today = local_day(std::chrono::system_clock::now());
    if (!raw.date) return raw.seed ? std::nullopt : std::optional(today);
    if (raw.seed)
        throw UsageError("--date", "--seed also chooses the first puzzle. Give one or the other.");
    const std::optional<Day> day = parse_day(*raw.date);
    if (!day)
        throw UsageError("--date", strings::quote(*raw.date) +
                                       " is not a date from 1970 on. Give one like " +
                                       to_string(today) + ".");
    if (*day > today)
        throw UsageError("--date",
                         to_string(*day) + " is in the future. Today is " + to_string(today) + ".");
    return day;
}

std::chrono::milliseconds time(const RawOptions& raw, std::chrono::milliseconds fallback) {
    return raw.record.contains(Field::Time)
               ? require("--time", parse_seconds(raw.record.at(Field::Time)))
               : fallback;
}

unsigned count_up_to(unsigned limit, const std::string& option, const std::string& text) {
    const unsigned count = strings::parse_number<unsigned>(text).value_or(0);
    if (count > 0 && count <= limit) return count;
    throw UsageError(
        option, strings::quote(text) + " is not a number from 1 to " + std::to_string(limit) + ".");
}

MatchState starting_state(const Record& record) {
    const Parsed<MatchState> state = read_record(record);
    if (!state) throw UsageError("--" + state.problem().part, state.problem().reason);
    return *state;
}

Playing playing(const RawOptions& raw) {
    for (const Field field : {Field::Moves, Field::Game, Field::Size, Field::Win, Field::First,
                              Field::NewFirst, Field::Toss, Field::Score})
        if (raw.continue_match && raw.record.contains(field))
            throw UsageError("--" + to_string(field),
                             "the match that --continue takes has its own. Give one or the other.");
    Preferences preferences = raw.preferences;
    preferences.plain = preferences.plain || preferences.screen_reader;
    preferences.charset = raw.ascii ? ui::Charset::Ascii : ui::Charset::Unicode;
    preferences.color = !raw.no_color;
    preferences.mouse = !raw.no_mouse;
    preferences.bell = !raw.no_bell;
    return {preferences, digits_of(raw.record), seed(raw), !raw.no_save,
            raw.continue_match ? std::optional(raw.record) : std::nullopt};
}

MatchState state_without_toss(const Record& record) {
    for (const Field field : {Field::First, Field::NewFirst})
        require("--" + to_string(field),
                parse_choice(text_of(record, field), std::array{First::X, First::O}));
    return starting_state(record);
}

std::vector<std::string> marks(const RawOptions& raw) {
    if (!raw.marks) return {};
    const std::string plain = strings::replace_look_alikes(*raw.marks);
    std::vector<std::string> marks;
    for (const std::string_view mark : strings::split(plain, ","))
        marks.emplace_back(strings::trim(mark));
    if (marks.size() != 3 || marks[0].empty() || marks[1].empty() ||
        std::set(marks.begin(), marks.end()).size() != 3)
        throw UsageError("--marks",
                         strings::quote(*raw.marks) +
                             " is not three different marks. Give X's, O's and the empty "
                             "square's, like 1,-1,0.");
    for (const std::string& mark : marks)
        if (strings::has_any(mark, " \t;|/#\"[]{}()"))
            throw UsageError("--marks",
                             strings::quote(mark) +
                                 " cannot be a mark: blanks, quotes, brackets and ; | / # "
                                 "separate the squares or start a comment.");
    return marks;
}

Boards boards(const RawOptions& raw) {
    if (raw.file && !raw.operands.empty())
        throw UsageError("--file", "boards were given as arguments too. Give one or the other.");
    const bool by_moves = raw.record.contains(Field::Moves);
    if (by_moves && (raw.file || !raw.operands.empty()))
        throw UsageError("--moves", "boards were given too. Give one or the other.");
    const AnyGame game = state_without_toss(raw.record).game;
    if (has_fixed_grid(game.kind()) && !by_moves) {
        if (raw.operands.size() == 1 && strings::lower(raw.operands[0]) == "empty")
            return {game, true};
        throw UsageError("--game",
                         "in " + to_string(game.kind()) +
                             " a grid alone is not the position. Give --moves, or the word empty.");
    }
    return {game, by_moves, marks(raw), raw.operands, raw.file};
}

void refuse_auto(const std::string& command, const Parsed<PlayerKind>& kind) {
    if (kind && *kind == PlayerKind{Computer{}})
        throw UsageError(command,
                         "auto changes its level from game to game, so it has no one strength to "
                         "measure. Give a level from 1 to 10.");
}

PlayerKind duel_player(const std::string& text) {
    const Parsed<PlayerKind> kind = parse_player_kind(text);
    refuse_auto("duel", kind);
    const std::string choices =
        "Give a level from 1 to 10, easy, medium, hard or bot:COMMAND, like 'bot:python3 bot.py'.";
    if (!kind && !strings::lower(text).starts_with("bot:"))
        throw UsageError("duel", strings::quote(text) + " is not a player. " + choices);
    if (kind && std::holds_alternative<Person>(*kind))
        throw UsageError("duel", "a person cannot duel. " + choices);
    return require("duel", kind);
}

std::uint16_t port(const RawOptions& raw) {
    if (!raw.port) return net::default_port;
    if (const auto number = strings::parse_number<std::uint16_t>(*raw.port)) return *number;
    throw UsageError("--port",
                     strings::quote(*raw.port) + " is not a port. Give a number from 0 to 65535.");
}

}  // namespace

Settings play_settings(const RawOptions& raw) {
    const MatchState start = starting_state(raw.record);
    return Play{playing(raw), start};
}

Settings learn_settings(const RawOptions& raw) {
    const std::string number = strings::join(raw.operands, " ");
    const std::optional<lessons::Lesson> first = lessons::parse_lesson(number);
    if (!first && !raw.operands.empty())
        throw UsageError("learn", strings::quote(number) +
                                      " is not a lesson. Give a number from 1 to 5, or none.");
    return Train{playing(raw), Lessons{first}};
}

Settings puzzle_settings(const RawOptions& raw) {
    const bool is_chosen = raw.record.contains(Field::Game) || raw.record.contains(Field::Size);
    const Variant variant =
        is_chosen ? starting_state(raw.record).setup.variant : Variant{GameKind::Vanishing};
    if (!ai::has_puzzles(variant)) throw UsageError("--size", messages::no_puzzles(variant));
    return Train{playing(raw), Puzzles{variant, puzzle_day(raw), seed(raw)}};
}

Settings host_settings(const RawOptions& raw) {
    MatchState start = state_without_toss(raw.record);
    start.setup.alternate = true;
    start.setup.players.x.name = require("--name", parse_name(raw.name));
    std::optional<std::string> listen;
    if (raw.listen)
        listen = strings::lower(*raw.listen) == "all"
                     ? net::every_interface
                     : require("--listen", net::parse_host(*raw.listen));
    Host host{playing(raw), start, listen, port(raw)};
    if (host.continued && !raw.name.empty()) (*host.continued)[Field::XName] = raw.name;
    return host;
}

Settings join_settings(const RawOptions& raw) {
    if (raw.operands.size() != 2)
        throw UsageError("join",
                         "give the address and the code that the host shows, like: tictactoe join "
                         "192.0.2.5:7373 k7mq-3xwp");
    return Join{playing(raw),
                {require("join", net::parse_address(raw.operands[0])),
                 require("join", net::parse_code(raw.operands[1])),
                 require("--name", parse_name(raw.name))}};
}

Settings check_settings(const RawOptions& raw) {
    return Check{boards(raw)};
}

Settings solve_settings(const RawOptions& raw) {
    return Solve{boards(raw), raw.all, time(raw, std::chrono::minutes(1))};
}

Settings grade_settings(const RawOptions& raw) {
    if (raw.operands.size() != 1)
        throw UsageError(
            "grade",
            "give the bot's command as one argument, like: tictactoe grade 'python3 bot.py'");
    const std::string& text = raw.operands.front();
    const Parsed<PlayerKind> kind = parse_player_kind(text);
    refuse_auto("grade", kind);
    if (strings::parse_number(text) || (kind && std::holds_alternative<Computer>(*kind)))
        return Grade{std::get<Computer>(require("grade", kind)).level.value()};
    Bot bot =
        require("grade", parse_bot(text.substr(strings::lower(text).starts_with("bot:") ? 4 : 0)));
    bot.time = time(raw, bot.time);
    return Grade{bot};
}

Settings duel_settings(const RawOptions& raw) {
    if (raw.operands.size() != 2)
        throw UsageError("duel",
                         "give two players, like: tictactoe duel hard 'bot:python3 bot.py'");
    Duel duel{.variant = starting_state(raw.record).setup.variant,
              .seed = seed(raw),
              .jobs = count_up_to(64, "--jobs", raw.jobs),
              .openings = raw.openings};
    if (raw.games) duel.games = count_up_to(1'000'000'000, "--games", *raw.games);
    for (std::size_t side = 0; side < duel.sides.size(); ++side) {
        PlayerKind& kind = duel.sides.at(side) = duel_player(raw.operands[side]);
        if (auto* const bot = std::get_if<Bot>(&kind)) bot->time = time(raw, bot->time);
    }
    return duel;
}

}  // namespace tictactoe::app
