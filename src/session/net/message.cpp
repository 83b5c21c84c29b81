#include "session/net/message.hpp"

#include <algorithm>
#include <array>

#include "session/match/notation.hpp"
#include "session/match/record.hpp"

namespace tictactoe::net {
namespace {

using strings::join;
using strings::parse_number;
using Words = std::vector<std::string_view>;

constexpr std::array<std::string_view, 7> notices{
    "ping", "bye", "ignored", "displaced", "refused code", "refused version", "refused nonsense"};

struct CommandWord {
    SimpleCommand command;
    std::string_view word;
};

constexpr auto command_words = std::to_array<CommandWord>({{SimpleCommand::Undo, "undo"},
                                                           {SimpleCommand::Reset, "reset"},
                                                           {SimpleCommand::NewMatch, "new"},
                                                           {SimpleCommand::Decline, "no"}});

std::string field(Player player) {
    return strings::lower(to_string(player));
}

std::string field(const Command& command) {
    if (const auto* const square = std::get_if<Square>(&command)) return to_string(*square);
    return std::string(
        std::ranges::find(command_words, std::get<SimpleCommand>(command), &CommandWord::command)
            ->word);
}

std::string field(const Record& record) {
    std::string moves = text_of(record, Field::Moves);
    std::ranges::replace(moves, ' ', ',');
    return join({text_of(record, Field::First), text_of(record, Field::Score), moves}, "/");
}

std::string with_name(const std::vector<std::string>& fields, const std::string& name) {
    return join(fields, " ") + (name.empty() ? "" : " " + name);
}

std::string line_for(const Hello& hello) {
    return with_name(
        {"tictactoe", std::to_string(hello.version), hello.code, std::to_string(hello.ticket)},
        hello.name);
}

std::string line_for(const Welcome& welcome) {
    const Record now = record_of(welcome.snapshot.now);
    const auto& before = welcome.snapshot.before;
    const Variant& variant = welcome.snapshot.now.setup.variant;
    return with_name(
        {"welcome", std::to_string(welcome.ticket), text_of(now, Field::Game),
         to_string(variant.grid()), std::to_string(variant.rules.win_length()),
         text_of(now, Field::NewFirst), field(now), before ? field(record_of(*before)) : "-"},
        text_of(now, Field::XName));
}

std::string line_for(const Ask& ask) {
    return join({"ask", std::to_string(ask.revision), field(ask.command)}, " ");
}

std::string line_for(const Did& did) {
    return join({"did", field(did.by), field(did.command)}, " ");
}

std::string line_for(Notice notice) {
    return std::string(notices.at(static_cast<std::size_t>(notice)));
}

std::optional<Player> parse_player(std::string_view text) {
    for (const Player player : both_players)
        if (text == field(player)) return player;
    return std::nullopt;
}

std::optional<Command> parse_command(std::string_view text) {
    if (const auto square = parse_square(text)) return *square;
    for (const auto& [simple, word] : command_words)
        if (text == word) return simple;
    return std::nullopt;
}

/// Parses "OPENER/SCORE/MOVES". The record holds the settings that both games in a Welcome share.
std::optional<MatchState> parse_game(std::string_view text, Record record) {
    const Words parts = strings::split(text, "/");
    if (parts.size() != 3 || !parse_player(parts[0])) return std::nullopt;
    record[Field::First] = parts[0];
    record[Field::Score] = parts[1];
    record[Field::Moves] = parts[2];
    const Parsed<MatchState> state = read_record(record);
    return state ? std::optional(*state) : std::nullopt;
}

/// Joins the fields from this index on. A name takes the rest of its line, so it needs no quoting.
std::string rest_of(const Words& fields, std::ptrdiff_t first) {
    return join({fields.begin() + first, fields.end()}, " ");
}

std::optional<Message> parse_hello(const Words& fields) {
    const auto version = parse_number(fields[1]);
    if (version && *version != protocol_version) return Hello{*version};
    if (!version || fields.size() < 4) return std::nullopt;
    const auto ticket = parse_number<std::uint64_t>(fields[3]);
    const Parsed<std::string> name = parse_name(rest_of(fields, 4));
    if (!ticket || !name) return std::nullopt;
    return Hello{*version, std::string(fields[2]), *ticket, *name};
}

/// Parses "welcome TICKET KIND SIZE WIN FIRST GAME BEFORE [NAME]".
std::optional<Message> parse_welcome(const Words& fields) {
    const auto ticket = parse_number<std::uint64_t>(fields[1]);
    const Parsed<GameKind> kind = parse_choice(fields[2], game_kinds);
    if (!ticket || !kind || !parse_player(fields[5])) return std::nullopt;

    Record shared{{Field::Game, to_string(*kind)},
                  {Field::Alternate, ""},
                  {Field::XName, rest_of(fields, 8)}};
    shared[Field::NewFirst] = fields[5];
    if (const Variant fixed{*kind}; has_fixed_grid(*kind)) {
        if (fields[3] != to_string(fixed.grid()) ||
            parse_number(fields[4]) != fixed.rules.win_length())
            return std::nullopt;
    } else {
        shared[Field::Size] = fields[3];
        shared[Field::Win] = fields[4];
    }
    const auto now = parse_game(fields[6], shared);
    const auto before = parse_game(fields[7], shared);
    if (!now || (!before && fields[7] != "-")) return std::nullopt;
    return Welcome{*ticket, {*now, before}};
}

}  // namespace

bool is_sendable(const Command& command) {
    if (const auto* const simple = std::get_if<SimpleCommand>(&command))
        return *simple != SimpleCommand::Redo;
    return std::holds_alternative<Square>(command);
}

std::string to_line(const Message& message) {
    return std::visit([](const auto& each) { return line_for(each); }, message);
}

std::optional<Message> parse_message(std::string_view line) {
    for (std::size_t i = 0; i < notices.size(); ++i)
        if (line == notices.at(i)) return static_cast<Notice>(i);

    const Words fields = strings::split(line, " ");
    if (fields[0] == "tictactoe" && fields.size() >= 2) return parse_hello(fields);
    if (fields[0] == "welcome" && fields.size() >= 8) return parse_welcome(fields);
    const auto command = fields.size() == 3 ? parse_command(fields[2]) : std::nullopt;
    if (!command) return std::nullopt;
    if (const auto revision = parse_number<std::uint64_t>(fields[1]);
        revision && fields[0] == "ask")
        return Ask{*revision, *command};
    if (const auto by = parse_player(fields[1]); by && fields[0] == "did")
        return Did{*by, *command};
    return std::nullopt;
}

}  // namespace tictactoe::net
