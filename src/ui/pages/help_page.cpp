#include <algorithm>
#include <array>
#include <utility>

#include "ui/messages/game_messages.hpp"
#include "ui/pages/page.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/chrome.hpp"
#include "ui/views/game_view.hpp"

namespace tictactoe::ui {
namespace {

constexpr int widest_text = 70;
constexpr int key_column_width = 21;

struct HelpLine {
    std::string keys;
    std::string text;
    int indent = 0;
};

/// Lists the six keys that a newcomer needs, and after an empty entry the rest.
std::vector<HelpLine> key_entries(const Context& context) {
    constexpr std::array basics{Control::Undo, Control::Reset, Control::Menu, Control::Quit};
    std::vector<HelpLine> entries{
        {"Arrows, WASD, HJKL", "move; Home, End, PgUp and PgDn go to an edge"},
        {"Enter, Space, click", "place a mark; Enter also plays again"}};
    const auto add = [&](const Binding& binding) {
        entries.push_back({key_name(binding.key), std::string(binding.help)});
    };
    for (const Control control : basics) add(binding_of(control));
    entries.emplace_back();

    const AnyGame& game = context.state().game;
    if (view_for(game.kind()).digits_play(game.grid()))
        entries.push_back({"1 to 9", messages::messages_for(game.kind()).digit_keys()});
    else
        entries.push_back({"c3, then Enter", "place a mark on the square with that name"});
    for (const Binding& binding : bindings())
        if (binding.key != 0 && is_offered(binding.control, context.terminals()) &&
            std::ranges::count(basics, binding.control) == 0)
            add(binding);
    entries.push_back({"Esc", context.terminals() == Terminals::Two
                                  ? "back to the game, or decline a proposal"
                                  : "back to the game"});
    entries.push_back({"Ctrl-L", "repaint the screen"});
    return entries;
}

std::vector<HelpLine> game_help(const Context& context) {
    const int width = std::min(context.window.width, widest_text);
    const int indent = width == widest_text ? key_column_width : 2;
    const Variant& variant = context.state().setup.variant;
    std::vector<HelpLine> lines;
    for (std::string& text : wrap(messages::explain(variant, context.terminals()), width))
        lines.push_back({"", std::move(text)});
    const std::vector<std::string> picture = view_for(variant.kind).illustration();
    if (!picture.empty()) lines.emplace_back();
    for (const std::string& row : picture)
        lines.push_back({"", row, width == widest_text ? key_column_width : 0});
    lines.emplace_back();

    for (HelpLine entry : key_entries(context)) {
        if (entry.text.empty() || text_width(entry.keys) >= indent)
            lines.push_back({std::exchange(entry.keys, "")});
        if (entry.text.empty()) continue;
        for (std::string& text : wrap(entry.text, width - indent))
            lines.push_back({std::exchange(entry.keys, ""), std::move(text), indent});
    }
    return lines;
}

std::vector<HelpLine> page_help(const std::vector<std::string>& paragraphs, Size window) {
    std::vector<HelpLine> lines;
    for (const std::string& paragraph : paragraphs) {
        if (!lines.empty()) lines.emplace_back();
        for (std::string& text : wrap(paragraph, std::min(window.width, widest_text)))
            lines.push_back({"", std::move(text)});
    }
    return lines;
}

int text_rows(Size window) {
    return window.height - 2;  // The title and the buttons take one row each.
}

/// Returns how many lines of the help do not fit the window.
int overflow(const std::vector<HelpLine>& lines, Size window) {
    return std::max(0, static_cast<int>(lines.size()) - text_rows(window));
}

/// This page explains the page below it. For the game, it shows the rules and lists every key.
class HelpPage final : public Page {
public:
    explicit HelpPage(std::vector<std::string> paragraphs) : paragraphs_(std::move(paragraphs)) {}

    void draw(Frame& frame, const Context& context) const override {
        const Size window = frame.size();
        const std::vector<HelpLine> lines = help_lines(context);
        const int left = std::max(0, window.width - widest_text) / 2;
        const int top = 1 + std::max(0, text_rows(window) - static_cast<int>(lines.size())) / 2;
        int y = top - std::min(scroll_, overflow(lines, window));
        for (const HelpLine& line : lines) {
            if (y >= top && y <= text_rows(window)) {
                frame.write({left, y}, line.keys, styles::strong);
                frame.write({left + line.indent, y}, line.text);
            }
            ++y;
        }
        draw_title(frame, "Help",
                   paragraphs_.empty() ? messages::describe(context.state().setup.variant) : "");
        std::vector<Button> buttons{{"Esc", "Close", Key::Escape}, button(Control::Quit, 1)};
        if (overflow(lines, window) > 0)
            buttons.insert(buttons.begin(), {{"▲", "", Key::Up}, {"▼", "", Key::Down}});
        draw_buttons(frame, buttons);
        frame.cursor = {left, top};
    }

    Effects handle(Input input, const Context& context) override {
        const int most = overflow(help_lines(context), context.window);
        scroll_ = std::min(scroll_, most) + vertical_step(input);
        if (is(input, Key::PageUp)) scroll_ -= text_rows(context.window);
        if (is(input, Key::PageDown)) scroll_ += text_rows(context.window);
        if (is(input, Key::Home)) scroll_ = 0;
        if (is(input, Key::End)) scroll_ = most;
        scroll_ = std::clamp(scroll_, 0, most);
        return close_on(input, Control::Help);
    }

private:
    std::vector<HelpLine> help_lines(const Context& context) const {
        return paragraphs_.empty() ? game_help(context) : page_help(paragraphs_, context.window);
    }

    std::vector<std::string> paragraphs_;
    int scroll_ = 0;
};

}  // namespace

effect::Open open_help(std::vector<std::string> paragraphs) {
    return {std::make_shared<HelpPage>(std::move(paragraphs))};
}

}  // namespace tictactoe::ui
