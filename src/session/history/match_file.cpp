#include "session/history/match_file.hpp"

#include "support/strings/look_alikes.hpp"

namespace tictactoe {
namespace {

constexpr std::string_view file_heading = "tictactoe-match ";
constexpr int file_version = 1;

/// A bot's command may have several lines, and a value has one.
std::string escaped(std::string_view value) {
    std::string text;
    for (const char c : value) {
        if (c == '\n' || c == '\\') text += '\\';
        text += c == '\n' ? 'n' : c;
    }
    return text;
}

std::string unescaped(std::string_view text) {
    std::string value;
    for (; !text.empty(); text.remove_prefix(1)) {
        const bool line_break = text.starts_with("\\n");
        if (line_break || text.starts_with("\\\\")) text.remove_prefix(1);
        value += line_break ? '\n' : text.front();
    }
    return value;
}

}  // namespace

std::string to_match_file(const Record& record) {
    std::string text = std::string(file_heading) + std::to_string(file_version) + '\n';
    for (const auto& [field, value] : record)
        text += to_string(field) + (value.empty() ? "" : " ") + escaped(value) + '\n';
    return text + "end\n";
}

Parsed<Record> parse_match_file(std::string_view text) {
    if (text.size() > longest_match_file) return Problem{"is too large for a saved match"};
    const auto lines = strings::words(text, "\r\n");
    const std::string first = lines.empty() ? "" : strings::fold(strings::trim(lines.front()));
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

}  // namespace tictactoe
