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

Screen::Screen(Session& session, Charset charset)
    : session_(session), trainer_(session.history(), session.random()), charset_(charset) {
    pages_.push_back({last_id_, open_game(session.state()).page});
    if (const auto link = session.status().link; link && link->waiting()) run(open_waiting());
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
        queue_effects(pages_.back().id, {open_help(paragraphs)});
    else if (visible || (is(*meant, Key::Escape) && top_page().board(context())))
        queue_effects(pages_.back().id, top_page().handle(*meant, context()));
    else if (is(*meant, Control::Menu) && can_change_board(context()))
        queue_effects(pages_.back().id, {open_menu(context(), MenuRow::Game)});
    drain_queues();
}

void Screen::on_events(const Events& events) {
    queue_events(events);
    drain_queues();
    if (const auto key = square_entry_.release(environment_.now)) pass_to_page(*key);
}

void Screen::run(const Effect& effect) {
    queue_effects(pages_.back().id, {effect});
    drain_queues();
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
    if (top_page_fits()) queue_effects(pages_.back().id, top_page().paste(text, context()));
    drain_queues();
    return true;
}

void Screen::queue_effects(PageId source, const Effects& effects) {
    for (const Effect& effect : effects) effects_.push_back({source, effect});
}

void Screen::queue_events(const Events& events) {
    events_.insert(events_.end(), events.begin(), events.end());
}

// Effects go first, so a page that one event opens or closes is in place before the next event.
void Screen::drain_queues() {
    while (!effects_.empty() || !events_.empty()) {
        if (effects_.empty()) {
            deliver(events_.front());
            events_.pop_front();
        } else {
            run_effect(effects_.front().source, effects_.front().effect);
            effects_.pop_front();
        }
    }
    if (const std::optional<Feedback> feedback = trainer_.next())
        for (const auto& [id, page] : pages_) page->on_feedback(*feedback, context());
}

void Screen::deliver(const Event& event) {
    bell_ = bell_ || should_ring_bell(event, session_.status());
    for (const auto& [id, page] : pages_) queue_effects(id, page->on_event(event, context()));
}

void Screen::run_effect(PageId source, const Effect& effect) {
    auto place = std::ranges::find(pages_, source, &OpenPage::id);
    if (const auto* const request = std::get_if<Request>(&effect)) {
        queue_events(session_.handle(*request));
    } else if (const auto* const open = std::get_if<effect::Open>(&effect)) {
        // If the source has just closed itself, the new page takes its place on top.
        if (place != pages_.end()) ++place;
        pages_.insert(place, {++last_id_, open->page});
    } else if (std::holds_alternative<effect::Quit>(effect)) {
        quitting_ = true;
    } else if (place != pages_.end()) {
        pages_.erase(place);
    }
}

}  // namespace tictactoe::ui
