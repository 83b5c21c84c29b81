#include <algorithm>

#include "ui/messages/training.hpp"
#include "ui/pages/page.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/chrome.hpp"

namespace tictactoe::ui {
namespace {

// A row has a column for each day, of which today is the last, and then one for practice.
constexpr std::size_t practice_column = messages::days_shown;
constexpr std::size_t todays_column = practice_column - 1;

/// A Table says where the names, the columns and the counts of the page go.
struct Table {
    explicit Table(Size window)
        : is_wide(window.width >= 76),
          day_width(is_wide ? 6 : std::clamp((window.width - 16) / 8, 1, 3)),
          practice_width(is_wide ? 10 : day_width),
          count_width(is_wide ? 8 : 4),
          name_width(std::min(15, window.width - width_after_names())),
          left((window.width - name_width - width_after_names()) / 2),
          row_height(window.height >= 18 ? 2 : 1),
          top(std::max(1, (window.height - 5 * row_height - 4) / 2)) {}

    int width_after_names() const {
        return messages::days_shown * day_width + practice_width + count_width;
    }
    int y_of(std::size_t row) const { return top + row_height * static_cast<int>(row + 1); }
    Rect cell(std::size_t column, int y) const {
        return {left + name_width + day_width * static_cast<int>(column), y,
                column == practice_column ? practice_width : day_width, 1};
    }
    void write_count(Frame& frame, int y, const std::string& text, Style style) const {
        frame.write({cell(practice_column, y).right() + count_width - text_width(text), y}, text,
                    style);
    }

    bool is_wide;
    int day_width;
    int practice_width;
    int count_width;
    int name_width;
    int left;
    int row_height;
    int top;
};

/// This page shows each game's last seven daily puzzles, and starts one of them or practice.
class PuzzlesPage final : public Page {
public:
    explicit PuzzlesPage(std::size_t row) : selected_{row, todays_column} {}

    std::optional<os::Clock::time_point> wake_time(const Context& context) const override {
        return context.midnight();
    }

    void draw(Frame& frame, const Context& context) const override {
        const Trainer& trainer = context.trainer;
        const Table table(frame.size());
        draw_title(frame, "Puzzles", messages::run_of_days(trainer));
        for (std::size_t column = 0; column < practice_column; ++column) {
            const bool is_today = column == todays_column;
            const std::string name =
                is_today && table.is_wide
                    ? "Today"
                    : weekday_of(*day_of(column, trainer)).substr(0, table.is_wide ? 3 : 1);
            frame.write_centred(table.cell(column, table.top).centre(), name,
                                is_today ? styles::strong : styles::faint);
        }
        if (table.is_wide) table.write_count(frame, table.top, "Solved", styles::faint);
        for (std::size_t row = 0; row < games_.size(); ++row) draw_row(frame, table, row, trainer);
        draw_caption(frame,
                     {frame.size().width / 2, table.y_of(games_.size()) + table.row_height - 1},
                     hint(describe_selection(trainer)));
        draw_buttons(frame, {{"Enter", "Start", Key::Enter, 1},
                             {"Esc", "Close", Key::Escape},
                             button(Control::Quit, 2)});
    }

    std::vector<std::string> help(const Context& /*context*/) const override {
        return {
            "Each game has a new puzzle every day. They are short on Monday, and longest on "
            "Sunday. A star marks one that you have solved.",
            "Choose a day with the arrows and Enter, or click on it. You can go back to a day that "
            "you missed, but that does not mend your run of days.",
            "Practice, which is + in a small window, has as many puzzles as you like. They get "
            "longer as you solve them."};
    }

    Effects handle(Input input, const Context& context) override {
        if (is(input, Key::Escape)) return {effect::Close{}};
        if (is(input, Control::Menu)) return {effect::Close{}, open_menu(context)};
        selected_ = {stepped(selected_.row, vertical_step(input), games_.size()),
                     stepped(selected_.option, horizontal_step(input), practice_column + 1)};
        const auto* const clicked = std::get_if<ListItem>(&input);
        if (clicked) selected_ = *clicked;
        if (clicked == nullptr && !is(input, Key::Enter)) return {};
        context.trainer.start(
            Puzzles{games_.at(selected_.row).variant, day_of(selected_.option, context.trainer)});
        return {open_exercises("Puzzles")};
    }

private:
    static std::optional<Day> day_of(std::size_t column, const Trainer& trainer) {
        if (column == practice_column) return std::nullopt;
        return trainer.today() - std::chrono::days(todays_column - column);
    }

    void draw_row(Frame& frame, const Table& table, std::size_t row, const Trainer& trainer) const {
        const auto& [name, variant] = games_.at(row);
        const int y = table.y_of(row);
        frame.write({table.left, y}, shorten(name, table.name_width - 1),
                    row == selected_.row ? styles::strong : styles::plain);
        frame.on_click({table.left, y, table.name_width, 1}, ListItem{row, todays_column});
        for (std::size_t column = 0; column <= practice_column; ++column) {
            const std::optional<Day> day = day_of(column, trainer);
            const bool is_solved = day && trainer.progress().has_solved_daily(variant, *day);
            std::string text = table.is_wide ? "Practice" : "+";
            if (day) text = "·";
            if (is_solved) text = frame.charset() == Charset::Unicode ? "★" : "*";
            const Style style = is_solved ? styles::of(Player::X) : styles::plain;
            const Rect cell = table.cell(column, y);
            const bool is_selected = selected_ == ListItem{row, column};
            if (is_selected && cell.width >= 3) text.insert(0, "[").append("]");
            frame.write_centred(cell.centre(), text, is_selected ? styles::reversed(style) : style);
            frame.on_click(cell, ListItem{row, column});
            if (is_selected) frame.cursor = cell.centre();
        }
        table.write_count(frame, y, std::to_string(trainer.progress().puzzles_solved_in(variant)),
                          styles::strong);
    }

    std::string describe_selection(const Trainer& trainer) const {
        const Variant& variant = games_.at(selected_.row).variant;
        const std::optional<Day> day = day_of(selected_.option, trainer);
        if (!day) return "Practice has more puzzles, which get longer as you solve them.";
        return messages::daily_title(*day, trainer.today()) + " is a win in " +
               std::to_string(ai::daily_wish(variant, *day).length) +
               (trainer.progress().has_solved_daily(variant, *day) ? ". You have solved it." : ".");
    }

    std::array<messages::PuzzleGame, 4> games_ = messages::puzzle_games();
    ListItem selected_;
};

}  // namespace

effect::Open open_puzzles(const Context& context, const Variant& selected) {
    context.trainer.load_progress();
    const auto games = messages::puzzle_games();
    const auto* const row = std::ranges::find_if(games, [&](const messages::PuzzleGame& each) {
        return each.variant.kind == selected.kind &&
               each.variant.is_ordinary() == selected.is_ordinary();
    });
    return {std::make_shared<PuzzlesPage>(static_cast<std::size_t>(row - games.begin()))};
}

}  // namespace tictactoe::ui
