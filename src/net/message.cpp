#include "net/message.hpp"

#include <algorithm>
#include <array>

#include "match/controls.hpp"
#include "match/notation.hpp"
#include "strings/strings.hpp"

namespace tictactoe::net {
namespace {

using strings::join;
using strings::parse_number;
using Fields = std::vector<std::string_view>;

constexpr std::array<std::string_view, 7> notices{
    "ping", "bye", "ignored", "displaced", "refused code", "refused version", "refused nonsense"};

std::string field(Player player) {
    return strings::lower(to_string(player));
}

std::string field(const Act& act) {
    if (const auto* const square = std::get_if<Square>(&act)) return to_string(*square);
    return std::string(control_for(std::get<Action>(act)).word);
}

std::string field(const MatchState& state) {
    std::string moves = to_string(state.game.moves());
    std::ranges::replace(moves, ' ', ',');
    return join({field(state.game.opener()), to_string(state.earlier), moves}, "/");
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
    const auto& [now, before] = welcome.snapshot;
    return with_name({"welcome", std::to_string(welcome.ticket), size_name(now.rules()),
                      std::to_string(now.rules().win_length()), to_string(now.setup.first),
                      field(now), before ? field(*before) : "-"},
                     now.setup.seats.x.name);
}

std::string line_for(const Ask& ask) {
    return join({"ask", std::to_string(ask.revision), field(ask.act)}, " ");
}

std::string line_for(const Did& did) {
    return join({"did", field(did.by), field(did.act)}, " ");
}

std::string line_for(Notice notice) {
    return std::string(notices.at(static_cast<std::size_t>(notice)));
}

std::optional<Player> parse_player(std::string_view text) {
    for (const Player player : both_players)
        if (text == field(player)) return player;
    return std::nullopt;
}

std::optional<Act> parse_act(std::string_view text) {
    if (const auto square = parse_square(text)) return *square;
    for (const Control& control : controls)
        if (text == control.word) return as_act(control.action);
    return std::nullopt;
}

std::optional<MatchState> parse_state(std::string_view text, const Setup& setup) {
    const Fields parts = strings::split(text, "/");
    const auto opener = parse_player(parts[0]);
    if (parts.size() != 3 || !opener) return std::nullopt;
    const Parsed<Score> score = parse_score(parts[1]);
    const Parsed<Game> game = parse_moves(parts[2], Game(setup.rules, *opener));
    if (!score || !game) return std::nullopt;
    return MatchState{setup, *game, *score};
}

/// A name is the rest of the line, so that it needs no quoting.
Parsed<std::string> name_from(const Fields& fields, std::ptrdiff_t first) {
    return parse_name(join({fields.begin() + first, fields.end()}, " "));
}

std::optional<Message> parse_hello(const Fields& fields) {
    const auto version = parse_number(fields[1]);
    if (version && version != protocol_version) return Hello{*version};
    if (!version || fields.size() < 4) return std::nullopt;
    const auto ticket = parse_number<std::uint64_t>(fields[3]);
    const Parsed<std::string> name = name_from(fields, 4);
    if (!ticket || !name) return std::nullopt;
    return Hello{*version, std::string(fields[2]), *ticket, *name};
}

std::optional<Message> parse_welcome(const Fields& fields) {
    const auto ticket = parse_number<std::uint64_t>(fields[1]);
    const Parsed<Rules> size = parse_size(fields[2]);
    const auto first = parse_player(fields[4]);
    const Parsed<std::string> name = name_from(fields, 7);
    if (!ticket || !size || !first || !name) return std::nullopt;
    const Parsed<Rules> rules = parse_win_length(fields[3], *size);
    if (!rules) return std::nullopt;

    const Setup setup{*rules, {.x = {*name}}, first == Player::X ? First::X : First::O, true};
    const auto now = parse_state(fields[5], setup);
    const auto before = parse_state(fields[6], setup);
    if (!now || (!before && fields[6] != "-")) return std::nullopt;
    return Welcome{*ticket, {*now, before}};
}

}  // namespace

std::string to_line(const Message& message) {
    return std::visit([](const auto& kind) { return line_for(kind); }, message);
}

std::optional<Message> parse_message(std::string_view line) {
    for (std::size_t i = 0; i < notices.size(); ++i)
        if (line == notices.at(i)) return static_cast<Notice>(i);

    const Fields fields = strings::split(line, " ");
    if (fields[0] == "tictactoe" && fields.size() >= 2) return parse_hello(fields);
    if (fields[0] == "welcome" && fields.size() >= 7) return parse_welcome(fields);
    const auto act = fields.size() == 3 ? parse_act(fields[2]) : std::nullopt;
    if (!act) return std::nullopt;
    if (const auto revision = parse_number<std::uint64_t>(fields[1]);
        revision && fields[0] == "ask")
        return Ask{*revision, *act};
    if (const auto by = parse_player(fields[1]); by && fields[0] == "did") return Did{*by, *act};
    return std::nullopt;
}

}  // namespace tictactoe::net
