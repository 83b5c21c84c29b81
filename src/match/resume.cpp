#include "match/resume.hpp"

#include "match/notation.hpp"
#include "strings/strings.hpp"

namespace tictactoe {
namespace {

// Quotes and backslashes stand outside the quotes, the one form that sh, zsh and fish all share.
std::string shell_word(const std::string& text) {
    constexpr std::string_view plain = "abcdefghijklmnopqrstuvwxyz0123456789_.-";
    if (strings::lower(text).find_first_not_of(plain) == std::string::npos) return text;
    std::string word = "'";
    for (const char c : text) {
        if (c == '\'' || c == '\\')
            word += {'\'', '\\', c, '\''};
        else
            word += c;
    }
    return word + "'";
}

std::string seat_options(const std::string& flag, const Seat& seat) {
    std::string options = seat.human() ? "" : flag + " " + to_string(seat.skill);
    // After a blank, a name that starts with a dash could pass for an option.
    if (!seat.name.empty())
        options +=
            flag + (seat.name.starts_with('-') ? "-name=" : "-name ") + shell_word(seat.name);
    return options;
}

}  // namespace

std::optional<std::string> resume_line(const MatchState& state) {
    if (state.over() || state.game.moves().empty()) return std::nullopt;
    std::string line = "Resume: tictactoe --moves \"" + to_string(state.game.moves()) + '"';
    // The run is always spelt out, so that the line does not rest on a default.
    if (state.rules() != Rules{})
        line += " --size " + size_name(state.rules()) + " --win " +
                std::to_string(state.rules().win_length());
    if (state.game.opener() == Player::O) line += " --first o";
    if (state.setup.alternate) line += " --alternate";
    if (state.earlier != Score{}) line += " --score " + to_string(state.earlier);
    return line + seat_options(" --x", state.setup.seats.x) +
           seat_options(" --o", state.setup.seats.o);
}

}  // namespace tictactoe
