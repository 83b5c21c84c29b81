#include "ui/views/overlay.hpp"

#include <algorithm>

#include "support/strings/strings.hpp"
#include "ui/messages/advice.hpp"
#include "ui/views/marks.hpp"
#include "ui/views/shapes.hpp"

namespace tictactoe::ui {
namespace {

/// Draws the word under the square's digit if there is room, or else in place of the digit. The
/// smallest cells get `sign` instead.
void draw_label(Frame& frame, Rect cell, const std::string& word, const std::string& sign,
                Style style) {
    if (cell.height < 3 || cell.width < static_cast<int>(word.size())) {
        frame.write(cell.centre(), sign, style);
        return;
    }
    const Point middle{cell.centre().x, cell.centre().y + (cell.height > 3 ? 1 : 0)};
    frame.fill({cell.x, middle.y, cell.width, 1}, " ", styles::plain);
    frame.write_centred(middle, word, style);
}

void draw_rating(Frame& frame, Rect cell, const ai::Rating& rating) {
    Style style = rating.value == ai::Value::Loss ? styles::faint : styles::strong;
    style.reverse = rating.value == ai::Value::Win;
    const std::string word = messages::label(rating);
    draw_label(frame, cell, word, rating.value ? strings::capitalised(word.substr(0, 1)) : "?",
               style);
}

/// Points out the threatened square and the marks that are already in its line.
void draw_threat(Frame& frame, const ai::Threat& threat, const AnyGame& game,
                 const std::function<Rect(Square)>& cell_at) {
    const Style style = styles::of(threat.by);
    const Rect gap = cell_at(threat.square);
    draw_label(frame, gap, gap.height > 3 ? to_string(threat.by) + " threat" : "threat", "!",
               style);
    for (const Square mark : threat.marks) {
        const Rect cell = cell_at(mark);
        if (!game.at(mark)) continue;
        if (cell.height >= 5) frame.write({cell.centre().x, cell.y}, "!", style);
        if (cell.height == 1) frame.underline(cell.centre());
    }
}

void draw_ghost(Frame& frame, Rect cell, Player player, int number) {
    const Style style{styles::of(player).ink};
    if (cell.height < 5) {
        frame.write(cell.centre(), strings::lower(to_string(player)) + std::to_string(number),
                    style);
        return;
    }
    frame.fill(cell, " ", styles::plain);
    draw_centred(frame, cell, faded_picture(player, cell.height, frame.charset()), style);
    constexpr std::array endings{"st", "nd", "rd", "th"};
    frame.write_centred(
        {cell.centre().x, cell.bottom() - 1},
        std::to_string(number) + endings.at(static_cast<std::size_t>(std::min(number, 4) - 1)),
        styles::strong);
}

}  // namespace

Overlay overlay_for(const ai::Tip& tip) {
    Overlay overlay{.tactics = tip.tactics, .principal_variation = tip.principal_variation};
    for (const Square trap : tip.traps) overlay.ratings.push_back({trap, ai::Value::Loss});
    return overlay;
}

Overlay overlay_for(const ai::Survey& survey) {
    return {survey.marked, survey.tactics};
}

void draw_overlay(Frame& frame, const Overlay& overlay, const AnyGame& game,
                  const std::function<Rect(Square)>& cell_at) {
    for (const ai::Rating& rating : overlay.ratings)
        draw_rating(frame, cell_at(rating.move), rating);
    for (const ai::Fork& fork : overlay.tactics.forks)
        draw_label(frame, cell_at(fork.square), "fork", "+", styles::of(fork.by));
    for (const ai::Threat& threat : overlay.tactics.threats)
        draw_threat(frame, threat, game, cell_at);
    // In the vanishing game a square can be played twice, so the numbering stops at a repeat.
    int number = 0;
    Player player = game.turn();
    for (auto move = overlay.principal_variation.begin(); move != overlay.principal_variation.end();
         ++move) {
        if (game.at(*move) || std::find(overlay.principal_variation.begin(), move, *move) != move)
            break;
        draw_ghost(frame, cell_at(*move), player, ++number);
        player = opponent(player);
    }
}

}  // namespace tictactoe::ui
