#include "ui/views/panel.hpp"

#include <algorithm>

#include "session/match/notation.hpp"
#include "support/strings/strings.hpp"
#include "ui/messages/phrases.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/game_view.hpp"

namespace tictactoe::ui {
namespace {

constexpr int name_column = 3;

/// Draws the count at the right of the row, and returns how many columns are left before it.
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

}  // namespace

void add_once(Legend& legend, const LegendEntry& entry) {
    if (std::ranges::find(legend, entry) == legend.end()) legend.push_back(entry);
}

Rect draw_legend(Frame& frame, Rect area, const Legend& legend) {
    constexpr int longest_word = 8;
    int indent = 0;
    for (const LegendEntry& entry : legend) indent = std::max(indent, text_width(entry.symbol) + 1);
    const int width = frame.size().width - area.x - indent;
    if (width < longest_word) return area;

    int y = area.y;
    for (const LegendEntry& entry : legend) {
        const std::vector<std::string> lines = wrap(entry.meaning, width);
        if (y + std::ssize(lines) > area.bottom()) break;
        frame.write({area.x, y}, entry.symbol, entry.style);
        for (const std::string& line : lines)
            frame.write({area.x + indent, y++}, line, styles::faint);
    }
    return y == area.y ? area : area.below(y + 1);
}

int panel_width(const MatchState& state) {
    const int name = std::max(text_width(messages::label(state.setup, Player::X)),
                              text_width(messages::label(state.setup, Player::O)));
    return std::clamp(name_column + name + 4, view_for(state.game.kind()).least_panel_width(), 30);
}

void draw_score_row(Frame& frame, Rect row, const Setup& setup, Player player, int count) {
    frame.write({row.x, row.y}, to_string(player), styles::of(player));
    const int room = draw_count(frame, row, count) - name_column;
    if (room >= 5)
        frame.write({row.x + name_column, row.y}, shorten(messages::label(setup, player), room));
}

Rect draw_score(Frame& frame, Rect area, const MatchState& state) {
    const Score score = state.score();
    const auto row = [&](int n) { return Rect{area.x, area.y + n, area.width, 1}; };
    draw_score_row(frame, row(0), state.setup, Player::X, score.x);
    draw_score_row(frame, row(1), state.setup, Player::O, score.o);
    const bool named = !messages::label(state.setup, Player::X).empty() ||
                       !messages::label(state.setup, Player::O).empty();
    draw_draws(frame, row(2), score.draws, named);
    constexpr int score_rows = 4;  // This includes a blank row below the score.
    return area.below(area.y + score_rows);
}

void draw_moves(Frame& frame, Rect area, const AnyGame& game) {
    const std::vector<Square>& moves = game.moves();
    const auto room = static_cast<std::size_t>(area.height);
    const std::size_t digits = std::to_string(moves.size()).size();
    int y = area.y;
    for (std::size_t i = moves.size() - std::min(room, moves.size()); i < moves.size(); ++i, ++y) {
        const std::string number = strings::right_aligned(i + 1, digits);
        const bool numbered = static_cast<int>(digits) + text_width(". X a19") <= area.width + 1;
        int x = frame.write({area.x, y}, numbered ? number + ". " : "", styles::faint);
        x = frame.write({x, y}, to_string(game.mover(i)), styles::of(game.mover(i)));
        frame.write({x + 1, y}, to_string(moves[i]));
    }
}

Rect draw_lines(Frame& frame, Rect area, const std::vector<std::string>& lines) {
    int y = area.y;
    for (const std::string& line : lines)
        if (y < area.bottom() && text_width(line) <= area.width) frame.write({area.x, y++}, line);
    return y == area.y ? area : area.below(y + 1);
}

Rect draw_paragraphs(Frame& frame, Rect area, const std::vector<std::string>& paragraphs,
                     Style style) {
    int y = area.y;
    for (const std::string& paragraph : paragraphs) {
        const auto lines = wrap(paragraph, area.width);
        if (y + std::ssize(lines) > area.bottom()) break;
        for (const std::string& line : lines) frame.write({area.x, y++}, line, style);
        ++y;
    }
    return area.below(y);
}

}  // namespace tictactoe::ui
