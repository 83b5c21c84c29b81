#include "ui/views/panel.hpp"

#include <algorithm>

#include "session/match/notation.hpp"
#include "ui/messages/phrases.hpp"
#include "ui/terminal/text.hpp"

namespace tictactoe::ui {
namespace {

constexpr int name_column = 3;

/// Gives the columns left over before the count.
int draw_count(Frame& frame, Rect row, int count) {
    const std::string digits = std::to_string(count);
    const int before = row.width - static_cast<int>(digits.size());
    frame.write({row.x + before, row.y}, digits, styles::strong);
    return before - 1;
}

void draw_draws(Frame& frame, Rect row, int count, bool under_names) {
    const std::string label = "Draws";
    const int spare = draw_count(frame, row, count) - text_width(label);
    frame.write({row.x + (under_names && spare >= name_column ? name_column : 0), row.y},
                spare < 0 ? "=" : label);
}

void draw_moves(Frame& frame, Rect area, const AnyGame& game) {
    const std::vector<Square>& moves = game.moves();
    const auto room = static_cast<std::size_t>(area.height);
    const std::size_t digits = std::to_string(moves.size()).size();
    int y = area.y;
    for (std::size_t i = moves.size() - std::min(room, moves.size()); i < moves.size(); ++i, ++y) {
        std::string number = std::to_string(i + 1);
        number.insert(0, digits - number.size(), ' ');
        const bool numbered = static_cast<int>(digits) + text_width(". X a19") <= area.width + 1;
        int x = frame.write({area.x, y}, numbered ? number + ". " : "", styles::faint);
        x = frame.write({x, y}, to_string(game.mover(i)), styles::of(game.mover(i)));
        frame.write({x + 1, y}, to_string(moves[i]));
    }
}

}  // namespace

int panel_width(const MatchState& state) {
    const auto& players = state.setup.players;
    const int name =
        std::max(text_width(messages::label(players.x)), text_width(messages::label(players.o)));
    return std::clamp(name_column + name + 4, has_fixed_grid(state.game.kind()) ? 17 : 12, 30);
}

void draw_tally(Frame& frame, Rect row, const Setup& setup, Player player, int count) {
    frame.write({row.x, row.y}, to_string(player), styles::of(player));
    const int room = draw_count(frame, row, count) - name_column;
    if (room >= 5)
        frame.write({row.x + name_column, row.y},
                    shorten(messages::label(setup.players[player]), room));
}

void draw_panel(Frame& frame, Rect area, const MatchState& state, const AnyGame& shown,
                const std::vector<std::string>& notes) {
    const Score score = state.score();
    const auto row = [&](int n) { return Rect{area.x, area.y + n, area.width, 1}; };
    draw_tally(frame, row(0), state.setup, Player::X, score.x);
    draw_tally(frame, row(1), state.setup, Player::O, score.o);
    const bool named = !messages::label(state.setup.players.x).empty() ||
                       !messages::label(state.setup.players.o).empty();
    draw_draws(frame, row(2), score.draws, named);

    constexpr int first_move_row = 5;
    int y = area.y + first_move_row - 1;
    for (const std::string& note : notes) {
        const auto lines = wrap(note, area.width);
        if (y + std::ssize(lines) > area.bottom()) break;
        for (const std::string& line : lines) frame.write({area.x, y++}, line, styles::faint);
        ++y;
    }
    const bool lists_moves = shown.kind() == GameKind::Classic && !shown.grid().is_3x3();
    if (area.height <= first_move_row || shown.moves().empty() || !lists_moves) return;
    frame.write({area.x, area.y + first_move_row - 1}, "Moves", styles::faint);
    draw_moves(frame, {area.x, area.y + first_move_row, area.width, area.height - first_move_row},
               shown);
}

}  // namespace tictactoe::ui
