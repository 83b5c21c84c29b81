#include "app/values.hpp"

#include <set>

#include "session/net/code.hpp"
#include "support/strings/look_alikes.hpp"
#include "support/strings/strings.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe::app {
namespace {

template <class T>
T require(const std::string& option, const Parsed<T>& parsed) {
    if (!parsed) throw BadValue(option, parsed.problem().reason);
    return *parsed;
}

std::optional<std::uint64_t> seed(const Typed& typed) {
    if (!typed.seed) return std::nullopt;
    if (const auto number = strings::parse_number<std::uint64_t>(*typed.seed)) return number;
    throw BadValue("--seed",
                   strings::quote(*typed.seed) +
                       " is not a seed. Give a whole number from 0 to 18446744073709551615.");
}

std::chrono::milliseconds time(const Typed& typed, std::chrono::milliseconds usual) {
    return typed.record.contains(Field::Time)
               ? require("--time", parse_seconds(typed.record.at(Field::Time)))
               : usual;
}

unsigned count_up_to(unsigned most, const std::string& option, const std::string& text) {
    const unsigned count = strings::parse_number<unsigned>(text).value_or(0);
    if (count > 0 && count <= most) return count;
    throw BadValue(
        option, strings::quote(text) + " is not a number from 1 to " + std::to_string(most) + ".");
}

MatchState starting_state(const Record& record) {
    const Parsed<MatchState> state = read_record(record);
    if (!state) throw BadValue("--" + state.problem().part, state.problem().reason);
    return *state;
}

SaveOptions memory(const Typed& typed) {
    if (!typed.continues) return {!typed.no_save};
    for (const Field field : {Field::Moves, Field::Game, Field::Size, Field::Win, Field::First,
                              Field::NewFirst, Field::Toss, Field::Score})
        if (typed.record.contains(field))
            throw BadValue("--" + to_string(field),
                           "the match that --continue takes has its own. Give one or the other.");
    return {!typed.no_save, typed.record};
}

Preferences preferences(const Typed& typed) {
    return {.plain = typed.plain || typed.screen_reader,
            .screen_reader = typed.screen_reader,
            .charset = typed.ascii ? Charset::Ascii : Charset::Unicode,
            .color = !typed.no_color,
            .mouse = !typed.no_mouse,
            .bell = !typed.no_bell,
            .started_as = typed.program};
}

MatchState state_without_toss(const Record& record) {
    for (const Field field : {Field::First, Field::NewFirst})
        require("--" + to_string(field),
                parse_choice(text_of(record, field), std::array{First::X, First::O}));
    return starting_state(record);
}

std::vector<std::string> marks(const Typed& typed) {
    if (!typed.marks) return {};
    const std::string folded = strings::fold(*typed.marks);
    std::vector<std::string> marks;
    for (const std::string_view mark : strings::split(folded, ","))
        marks.emplace_back(strings::trim(mark));
    if (marks.size() != 3 || marks[0].empty() || marks[1].empty() ||
        std::set(marks.begin(), marks.end()).size() != 3)
        throw BadValue("--marks", strings::quote(*typed.marks) +
                                      " is not three different marks. Give X's, O's and the empty "
                                      "square's, like 1,-1,0.");
    for (const std::string& mark : marks)
        if (strings::has_any(mark, " \t;|/#\"[]{}()"))
            throw BadValue("--marks", strings::quote(mark) +
                                          " cannot be a mark: blanks, quotes, brackets and ; | / # "
                                          "part the squares or start a comment.");
    return marks;
}

Boards boards(const Typed& typed) {
    if (typed.file && !typed.operands.empty())
        throw BadValue("--file", "boards were given as arguments too. Give one or the other.");
    const bool by_moves = typed.record.contains(Field::Moves);
    if (by_moves && (typed.file || !typed.operands.empty()))
        throw BadValue("--moves", "boards were given too. Give one or the other.");
    const AnyGame game = state_without_toss(typed.record).game;
    if (has_fixed_grid(game.kind()) && !by_moves) {
        if (typed.operands.size() == 1 && strings::lower(typed.operands[0]) == "empty")
            return {game, true};
        throw BadValue("--game",
                       "in " + to_string(game.kind()) +
                           " a grid alone is not the position. Give --moves, or the word empty.");
    }
    return {game, by_moves, marks(typed), typed.operands, typed.file};
}

PlayerKind duellist(const std::string& text) {
    const Parsed<PlayerKind> kind = parse_player_kind(text);
    const std::string choices =
        "Give easy, medium, hard or bot:COMMAND, like 'bot:python3 bot.py'.";
    if (!kind && !strings::lower(text).starts_with("bot:"))
        throw BadValue("duel", strings::quote(text) + " is not a player. " + choices);
    if (kind && std::holds_alternative<Person>(*kind))
        throw BadValue("duel", "a person cannot duel. " + choices);
    return require("duel", kind);
}

std::uint16_t port(const Typed& typed) {
    if (!typed.port) return net::default_port;
    if (const auto number = strings::parse_number<std::uint16_t>(*typed.port)) return *number;
    throw BadValue("--port",
                   strings::quote(*typed.port) + " is not a port. Give a number from 0 to 65535.");
}

}  // namespace

Play play_settings(const Typed& typed) {
    return {starting_state(typed.record), digits_of(typed.record), memory(typed),
            preferences(typed), seed(typed)};
}

Learn learn_settings(const Typed& typed) {
    const std::string number = typed.operands.empty() ? "1" : strings::join(typed.operands, " ");
    const std::optional<lessons::Lesson> first = lessons::parse_lesson(number);
    if (!first)
        throw BadValue("learn", strings::quote(number) +
                                    " is not a lesson. Give a number from 1 to 5, or none.");
    return {*first, digits_of(typed.record), memory(typed), preferences(typed), seed(typed)};
}

Host host_settings(const Typed& typed) {
    MatchState start = state_without_toss(typed.record);
    start.setup.alternate = true;
    start.setup.players.x.name = require("--name", parse_name(typed.name));
    const std::string host =
        typed.listen ? require("--listen", net::parse_host(*typed.listen)) : "";
    SaveOptions remembered = memory(typed);
    if (remembered.continued) {
        remembered.continued->insert(
            {{Field::X, "human"}, {Field::O, "human"}, {Field::Alternate, ""}});
        if (!typed.name.empty()) (*remembered.continued)[Field::XName] = typed.name;
    }
    return {start, digits_of(typed.record), remembered, preferences(typed), {host, port(typed)}};
}

Join join_settings(const Typed& typed) {
    if (typed.operands.size() != 2)
        throw BadValue("join",
                       "give the address and the code that the host shows, like: tictactoe join "
                       "192.0.2.5:7373 k7mq-3xwp");
    return {digits_of(typed.record),
            memory(typed),
            preferences(typed),
            require("join", net::parse_address(typed.operands[0])),
            require("join", net::parse_code(typed.operands[1])),
            require("--name", parse_name(typed.name))};
}

Check check_settings(const Typed& typed) {
    return {boards(typed)};
}

Solve solve_settings(const Typed& typed) {
    return {boards(typed), typed.all, time(typed, std::chrono::minutes(1))};
}

Grade grade_settings(const Typed& typed) {
    if (typed.operands.size() != 1)
        throw BadValue(
            "grade",
            "give the bot's command as one argument, like: tictactoe grade 'python3 bot.py'");
    const std::string& text = typed.operands.front();
    Bot bot = require("grade", parse_bot(text.substr(text.starts_with("bot:") ? 4 : 0)));
    bot.time = time(typed, bot.time);
    return {bot};
}

Duel duel_settings(const Typed& typed) {
    if (typed.operands.size() != 2)
        throw BadValue("duel", "give two players, like: tictactoe duel hard 'bot:python3 bot.py'");
    Duel duel{.variant = starting_state(typed.record).setup.variant,
              .seed = seed(typed),
              .jobs = count_up_to(64, "--jobs", typed.jobs),
              .openings = typed.openings};
    if (typed.games) duel.games = count_up_to(1'000'000'000, "--games", *typed.games);
    for (std::size_t side = 0; side < duel.sides.size(); ++side) {
        PlayerKind& kind = duel.sides.at(side) = duellist(typed.operands[side]);
        if (auto* const bot = std::get_if<Bot>(&kind)) bot->time = time(typed, bot->time);
    }
    return duel;
}

}  // namespace tictactoe::app
