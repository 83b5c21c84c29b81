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

/// Draws an arrow that points at the square.
void point_out(Frame& frame, Rect cell, Legend& legend) {
    const bool from_above = cell.height >= 5;
    const LegendEntry arrow{from_above ? "▼" : "‹", styles::strong, "look here"};
    frame.write(from_above ? Point{cell.centre().x, cell.y} : Point{cell.right(), cell.centre().y},
                arrow.symbol, arrow.style);
    // The underline still shows when the cursor's brackets take the arrow's place.
    if (cell.height == 1) frame.underline(cell.centre());
    add_once(legend, arrow);
}

/// Returns the sign and the word for the small boards of a fact, if its sentence mentions them.
std::optional<LegendEntry> board_label(const ai::Fact& fact) {
    using enum ai::Fact::Kind;
    if (fact.kind == GivesNothing) return std::nullopt;
    if (fact.kind == NeedsBoards) return LegendEntry{"*", styles::reversed(styles::strong), "need"};
    if (fact.kind == GivesBoard) return LegendEntry{"-", styles::reversed(styles::strong), "give"};
    if (!fact.moves.empty()) return LegendEntry{"+", styles::reversed(styles::strong), "gain"};
    return LegendEntry{">", styles::reversed(styles::strong), "here"};
}

}  // namespace

Overlay overlay_for(const ai::Tip& tip) {
    Overlay overlay{.tactics = tip.tactics, .facts = tip.facts};
    for (const Square trap : tip.traps) overlay.ratings.push_back({trap, ai::Value::Loss});
    return overlay;
}

Overlay overlay_for(const ai::Survey& survey) {
    return {survey.marked, survey.tactics};
}

Overlay overlay_for(const ai::Idea& hint) {
    return {.facts = {{.kind = ai::Fact::Kind::WinsBoard, .boards = hint.last_board}}};
}

Overlay overlay_for(const ai::Mistake& mistake, const AnyGame& game) {
    Overlay overlay{.tactics = mistake.allowed};
    if (mistake.reply) overlay = {.facts = mistake.reply->facts, .squares = {mistake.reply->move}};
    // The last move is highlighted, unless it has won a small board and lies under the large mark.
    const Square played = game.moves().back();
    if (game.kind() == GameKind::Ultimate &&
        game.as<UltimateGame>().winner_of_board(ultimate::board_of(played)))
        overlay.squares.push_back(played);
    return overlay;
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
            if (game.at(mark)) point_out(frame, cell_at(mark), legend);
    for (const ai::Fact& fact : overlay.facts)
        for (const Square square : fact.squares) point_out(frame, cell_at(square), legend);
    for (const Square square : overlay.squares) point_out(frame, cell_at(square), legend);
    return legend;
}

void draw_board_labels(Frame& frame, const Overlay& overlay, const Layout& layout, Legend& legend) {
    for (std::size_t board = 0; board < 9; ++board) {
        const Rect cell = layout.cell_at(square_at(board));
        std::vector<std::string> words;
        int row = cell.y;
        for (const ai::Fact& fact : overlay.facts) {
            const std::optional<LegendEntry> label = board_label(fact);
            if (!label || (fact.boards & bit_for(board)) == 0) continue;
            // A board that has a label is pointed out already.
            if (label->meaning == "here" && (row > cell.y || !words.empty())) continue;
            if (cell.height < 5) {
                frame.write({cell.x, row++}, label->symbol, label->style);
                add_once(legend, *label);
            } else if (words.size() < 2) {
                words.push_back(label->meaning);
            }
        }
        if (!words.empty())
            frame.write_centred({cell.centre().x, cell.bottom() - 1},
                                " " + strings::join(words, " ") + " ",
                                styles::reversed(styles::strong));
    }
}

}  // namespace tictactoe::ui
