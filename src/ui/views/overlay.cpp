#include "ui/views/overlay.hpp"

#include "support/strings/strings.hpp"
#include "ui/messages/commentary.hpp"

namespace tictactoe::ui {
namespace {

/// A Label is a piece of advice on an empty square. A small cell shows a sign instead of the word.
struct Label {
    Square square;
    std::string word;
    LegendEntry sign;
};

Label label_for(const ai::Rating& rating) {
    Style style = rating.value == ai::Value::Loss ? styles::faint : styles::strong;
    style.reverse = rating.value == ai::Value::Win;
    const std::string word = messages::label(rating);
    if (!rating.value) return {rating.move, word, {"?", style, "worth a try"}};
    return {rating.move, word, {strings::capitalised(word.substr(0, 1)), style, word + "s"}};
}

/// Returns at most one label for each square. A threat hides a fork, and a fork hides a rating.
std::vector<Label> labels_of(const Overlay& overlay, const std::function<Rect(Square)>& cell_at) {
    std::vector<Label> labels;
    const auto add = [&](const Label& label) {
        std::erase_if(labels, [&](const Label& each) { return each.square == label.square; });
        labels.push_back(label);
    };
    for (const ai::Rating& rating : overlay.ratings) add(label_for(rating));
    for (const ai::Fork& fork : overlay.tactics.forks)
        add({fork.square, "fork", {"+", styles::of(fork.by), to_string(fork.by) + " can fork"}});
    for (const ai::Threat& threat : overlay.tactics.threats) {
        const std::string player = to_string(threat.by);
        add({threat.square,
             cell_at(threat.square).height > 3 ? player + " threat" : "threat",
             {"!", styles::of(threat.by), player + "'s threat"}});
    }
    return labels;
}

/// Draws the word under the square's digit if there is room, or else in place of the digit.
void draw_word(Frame& frame, Rect cell, const std::string& word, Style style) {
    const Point middle{cell.centre().x, cell.centre().y + (cell.height > 3 ? 1 : 0)};
    frame.fill({cell.x, middle.y, cell.width, 1}, " ", styles::plain);
    frame.write_centred(middle, word, style);
}

/// Points out a mark that is already in the line of a threat.
void draw_threatening_mark(Frame& frame, Rect cell, Player player, Legend& legend) {
    const Style style = styles::of(player);
    if (cell.height >= 5) {
        frame.write({cell.centre().x, cell.y}, "!", style);
        add_once(legend, {"!", style, "in " + to_string(player) + "'s threat"});
    } else if (cell.height == 1) {
        frame.underline(cell.centre());
    }
}

}  // namespace

Overlay overlay_for(const ai::Tip& tip) {
    Overlay overlay{.tactics = tip.tactics};
    for (const Square trap : tip.traps) overlay.ratings.push_back({trap, ai::Value::Loss});
    return overlay;
}

Overlay overlay_for(const ai::Survey& survey) {
    return {survey.marked, survey.tactics};
}

Legend draw_overlay(Frame& frame, const Overlay& overlay, const AnyGame& game,
                    const std::function<Rect(Square)>& cell_at) {
    Legend legend;
    for (const Label& label : labels_of(overlay, cell_at)) {
        const Rect cell = cell_at(label.square);
        if (cell.height >= 3 && cell.width >= std::ssize(label.word)) {
            draw_word(frame, cell, label.word, label.sign.style);
        } else {
            frame.write(cell.centre(), label.sign.symbol, label.sign.style);
            add_once(legend, label.sign);
        }
    }
    for (const ai::Threat& threat : overlay.tactics.threats)
        for (const Square mark : threat.marks)
            if (game.at(mark)) draw_threatening_mark(frame, cell_at(mark), threat.by, legend);
    return legend;
}

}  // namespace tictactoe::ui
