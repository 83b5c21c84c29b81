#include "ui/pages/screen.hpp"

#include <algorithm>

#include "support/strings/strings.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/layout.hpp"

namespace tictactoe::ui {
namespace {

/// Returns whether the menu is available and has at least one board that fits the window.
bool can_change_board(const Context& context) {
    return is_offered(Control::Menu, context.terminals()) && fits({}, context.window);
}

void draw_too_small(Frame& frame, const Variant& variant, const std::string& way_out) {
    const std::string size = to_string(smallest_window(variant));
    const Size window = frame.size();
    auto lines = wrap("The window is too small. It needs " + size + ". " + way_out + "Q quits.",
                      window.width);
    if (std::ssize(lines) > window.height) lines = wrap("Need " + size, window.width);
    if (std::ssize(lines) > window.height) lines = {size};
    int row = (window.height - static_cast<int>(lines.size())) / 2;
    for (const std::string& line : lines) frame.write_centred({window.width / 2, row++}, line);
}

/// Returns whether the event means that the other terminal is now waiting for this player.
bool should_ring_bell(const Event& event, const Status& status) {
    const std::optional<Link>& link = status.link;
    if (!link || !link->connected()) return false;
    const auto* const change = std::get_if<Change>(&event.what);
    if (change && change->only_proposes()) return status.must_answer();
    if (change && change->kind == Change::Kind::Renamed) return false;
    const bool is_news = change != nullptr || std::holds_alternative<Link>(event.what);
    return is_news && !event.state.over() && event.state.game.turn() == link->player;
}

}  // namespace

Screen::Screen(SessionInterface& session, Charset charset)
    : session_(session), trainer_(session.make_trainer()), charset_(charset) {
    trainer_.set_clock([this] { return environment_.date; });
    pages_.push_back(open_game(session.state()).page);
    if (const auto link = session.status().link; link && link->waiting())
        run({open_waiting(false)});
}

void Screen::watch(os::Poll& poll) const {
    session_.watch(poll);
    trainer_.watch(poll);
    poll.wake_by(wake_time());
}

void Screen::stop_waiting() {
    const std::optional<Link> link = session_.status().link;
    if (set_aside_ && link && link->waiting()) session_.handle(disconnect(context()));
}

void Screen::handle(Input input) {
    if (take_pasted(input)) return;
    if (const auto key = square_entry_.release(environment_.now, input)) pass_to_page(*key);
    const auto keys = top_page_fits() ? top_page().takes_squares(context()) : std::nullopt;
    for (const Input& each : square_entry_.handle(input, keys, environment_.now))
        pass_to_page(each);
    if (const auto square = square_entry_.square()) top_page().point_at(*square, context());
}

void Screen::pass_to_page(Input input) {
    const std::optional<Input> meant = translate(input);
    if (!meant || quitting_) return;
    on_events(session_.handle(request::Hurry{}));

    const bool visible = top_page_fits();
    const bool wants_help = visible && is(*meant, Control::Help) && !top_page().takes_text();
    const auto paragraphs = wants_help ? top_page().help(context()) : std::vector<std::string>{};
    if (is(*meant, Control::Quit) && !(visible && top_page().takes_text()))
        quitting_ = true;
    else if (!paragraphs.empty())
        run({open_help(paragraphs)});
    else if (visible || (is(*meant, Key::Escape) && top_page().board(context())))
        run(top_page().handle(*meant, context()));
    else if (is(*meant, Control::Menu) && can_change_board(context()))
        run({open_menu(context(), MenuRow::Game)});
}

void Screen::on_events(Events events) {
    queue_events(std::move(events));
    deliver_events();
    if (const auto key = square_entry_.release(environment_.now)) pass_to_page(*key);
}

void Screen::run(const Effects& effects) {
    const std::shared_ptr<Page> top = pages_.back();
    run_effects(top, effects);
    deliver_events();
}

Frame Screen::frame() const {
    Frame frame(environment_.window, charset_);
    const Variant& in_play = session_.state().setup.variant;
    if (top_page_fits())
        top_page().draw(frame, context());
    else if (const auto board = top_page().board(context()); board && *board != in_play)
        draw_too_small(frame, *board, "Esc goes back. ");
    else
        draw_too_small(frame, in_play, can_change_board(context()) ? "M has smaller boards. " : "");
    square_entry_.draw(frame);
    return frame;
}

std::optional<os::Clock::time_point> Screen::wake_time() const {
    if (const auto time = square_entry_.wake_time()) return time;
    return top_page_fits() ? top_page().wake_time(context()) : std::nullopt;
}

bool Screen::top_page_fits() const {
    const Size window = environment_.window;
    if (const auto board = top_page().board(context())) return fits(*board, window);
    return fits({}, window) || fits(session_.state().setup.variant, window);
}

std::optional<Input> Screen::translate(Input input) const {
    if (const auto* const click = std::get_if<Point>(&input)) return frame().input_at(*click);
    const auto* const typed = std::get_if<char>(&input);
    if (!typed || (top_page().takes_text() && top_page_fits())) return input;
    const char letter = strings::lower({typed, 1}).front();
    if (const auto key = key_for_letter(letter)) return *key;
    return letter;
}

bool Screen::take_pasted(Input input) {
    if (const auto* const byte = std::get_if<PastedByte>(&input)) {
        pasted_ += byte->value;
        return true;
    }
    if (!is(input, Key::PasteEnd)) return false;
    const std::string text = std::exchange(pasted_, "");
    if (top_page_fits()) run(top_page().paste(text, context()));
    return true;
}

void Screen::run_effects(const std::shared_ptr<Page>& source, const Effects& effects) {
    for (const Effect& effect : effects) {
        const auto place = std::ranges::find(pages_, source);
        if (const auto* const request = std::get_if<Request>(&effect))
            queue_events(session_.handle(*request));
        else if (const auto* const open = std::get_if<effect::Open>(&effect))
            // If the source has just closed itself, the new page takes its place on top.
            pages_.insert(place == pages_.end() ? place : place + 1, open->page);
        else if (std::holds_alternative<effect::Quit>(effect))
            quitting_ = true;
        else
            std::erase(pages_, source);
    }
}

void Screen::queue_events(Events events) {
    for (Event& event : events) events_.push_back(std::move(event));
}

void Screen::deliver_events() {
    for (; !events_.empty(); events_.pop_front()) {
        bell_ = bell_ || should_ring_bell(events_.front(), session_.status());
        std::vector<std::pair<std::shared_ptr<Page>, Effects>> answers;
        answers.reserve(pages_.size());
        for (const auto& page : pages_)
            answers.emplace_back(page, page->on_event(events_.front(), context()));
        for (const auto& [page, effects] : answers) run_effects(page, effects);
    }
    if (const std::optional<Feedback> feedback = trainer_.next())
        for (const auto& page : pages_) page->on_feedback(*feedback, context());
}

}  // namespace tictactoe::ui
