#include "ui/views/graph.hpp"

#include <algorithm>
#include <cassert>
#include <cstdlib>
#include <optional>

#include "ui/messages/phrases.hpp"
#include "ui/terminal/text.hpp"

namespace tictactoe::ui {
namespace {

constexpr int even_score = ai::full_score / 2;
constexpr int label_columns = 2;  // These hold the X and the O at the left of the bars.
constexpr int most_columns_per_move = 4;

int leaders_percent(int expected_score) {
    return ai::percent_of(std::max(expected_score, ai::full_score - expected_score));
}

std::optional<Player> leader(int expected_score) {
    if (ai::is_even(expected_score)) return std::nullopt;
    return expected_score > even_score ? Player::X : Player::O;
}

std::string describe_lead(int expected_score, const Setup& setup, Rect area) {
    const std::optional<Player> ahead = leader(expected_score);
    if (!ahead) return "Neither is ahead";
    const auto lead_of = [&](const std::string& name) {
        if (leaders_percent(expected_score) == 100) return name + " can force a win";
        return name + (name == "You" ? " are" : " is") +
               " ahead: " + std::to_string(leaders_percent(expected_score)) + "%";
    };
    std::string text = lead_of(messages::who_as_subject(setup, *ahead, messages::screen_naming));
    if (text_width(text) > area.width) text = lead_of(to_string(*ahead));
    return text;
}

/// A Plot is the area of the bars. A short game gives each move several columns, and a long game
/// gives each column several moves.
struct Plot {
    Rect area;
    int move_count;

    int axis_row() const { return area.centre().y; }
    int rows_per_side() const { return area.height / 2; }

    /// Returns the column that holds the middle of the move.
    int column_of(std::size_t move) const {
        return area.x + (2 * static_cast<int>(move) + 1) * area.width / (2 * move_count);
    }
    /// Returns the move at the middle of the column.
    std::size_t move_at(int column) const {
        return static_cast<std::size_t>((2 * (column - area.x) + 1) * move_count /
                                        (2 * area.width));
    }
};

/// Returns the move that a column stands for. A move with a note is never skipped for another.
std::size_t move_shown_at(int column, const Plot& plot, const ai::Review& review) {
    for (const ai::Mistake& mistake : review.mistakes)
        if (plot.column_of(mistake.index) == column) return mistake.index;
    return plot.move_at(column);
}

std::string bar_glyph(Player player, bool is_half, Charset charset) {
    if (!is_half) return charset == Charset::Ascii ? to_string(player) : "█";
    if (charset == Charset::Unicode) return player == Player::X ? "▄" : "▀";
    return player == Player::X ? "." : "'";
}

/// Draws a bar from the axis, upwards if X is ahead and downwards if O is.
void draw_bar(Frame& frame, const Plot& plot, int column, int expected_score) {
    const Player player = expected_score > even_score ? Player::X : Player::O;
    const int step = player == Player::X ? -1 : 1;
    const int lead = std::abs(expected_score - even_score);
    int half_rows = (lead * 2 * plot.rows_per_side() + even_score / 2) / even_score;
    for (int y = plot.axis_row() + step; half_rows > 0; y += step, half_rows -= 2)
        frame.write({column, y}, bar_glyph(player, half_rows == 1, frame.charset()),
                    {styles::of(player).ink});
}

/// Draws an arrow under the plot, with the move's number on whichever side has more room.
void draw_pointer(Frame& frame, const Plot& plot, std::size_t move, Rect area) {
    const Point arrow{plot.column_of(move), plot.area.bottom()};
    const std::string text = "move " + std::to_string(move + 1);
    frame.write(arrow, "▲", styles::strong);
    const int left = arrow.x <= area.centre().x ? arrow.x + 2 : arrow.x - 1 - text_width(text);
    frame.write({left, arrow.y}, text);
}

}  // namespace

int graph_width(Size window) {
    return std::min(window.width * 3 / 7, 72);
}

bool graph_fits(Rect area) {
    return area.width >= 18 && area.height >= 8;
}

std::string short_lead(int expected_score, const AnyGame& game) {
    const std::optional<Player> ahead = leader(expected_score);
    if (!ahead) return "even";
    const int percent = leaders_percent(expected_score);
    if (percent == 100) return to_string(*ahead) + (game.over() ? " wins" : " can win");
    return to_string(*ahead) + " " + std::to_string(percent) + "%";
}

Rect draw_graph(Frame& frame, Rect area, const ai::Review& review, std::size_t current,
                const MatchState& shown) {
    const std::vector<int>& scores = review.expected_scores;
    assert(graph_fits(area) && current + 1 < scores.size());
    const int move_count = static_cast<int>(scores.size()) - 1;
    const Plot plot{{area.x + label_columns, area.y + 1,
                     std::min(area.width - label_columns, move_count * most_columns_per_move),
                     2 * std::min(area.height / 4, 10) + 1},
                    move_count};
    const Rect& bars = plot.area;

    const std::size_t unjudged = review.unjudged.value_or(0);
    if (const std::size_t count = shown.game.moves().size(); count >= unjudged) {
        const std::optional<Player> ahead = leader(scores[count]);
        frame.write({area.x, area.y},
                    shown.over() ? messages::status(shown, messages::screen_naming)
                                 : describe_lead(scores[count], shown.setup, area),
                    ahead ? styles::of(*ahead) : styles::strong);
    }
    frame.write({area.x, bars.y}, "X", styles::of(Player::X));
    frame.write({area.x, bars.bottom() - 1}, "O", styles::of(Player::O));
    frame.fill({bars.x - 1, bars.y, 1, bars.height}, "│", styles::faint);
    frame.fill({bars.x, plot.axis_row(), bars.width, 1}, "─", styles::faint);
    frame.write({bars.x - 1, plot.axis_row()}, "┼", styles::faint);

    const int current_column = plot.column_of(current);
    frame.fill({current_column, bars.y, 1, bars.height}, "│", styles::strong);
    for (int x = bars.x; x < bars.right(); ++x) {
        const std::size_t move = move_shown_at(x, plot, review);
        const std::size_t count = (x == current_column ? current : move) + 1;
        if (count >= unjudged) draw_bar(frame, plot, x, scores[count]);
        frame.on_click({x, bars.y, 1, bars.height + 1}, ListItem{move});
    }
    const LegendEntry noted = noted_move_entry();
    for (const ai::Mistake& mistake : review.mistakes)
        frame.write({plot.column_of(mistake.index), plot.axis_row()}, noted.symbol, noted.style);
    draw_pointer(frame, plot, current, area);
    return area.below(bars.bottom() + 2);
}

LegendEntry noted_move_entry() {
    return {"*", styles::reversed(styles::strong), "move with a note"};
}

}  // namespace tictactoe::ui
