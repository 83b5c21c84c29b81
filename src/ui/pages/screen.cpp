#include "ui/pages/screen.hpp"

#include <algorithm>
#include <stdexcept>

#include "support/os/files.hpp"
#include "support/os/socket.hpp"
#include "support/overloaded.hpp"
#include "support/strings/strings.hpp"
#include "ui/messages/history.hpp"
#include "ui/pages/history_pages.hpp"
#include "ui/terminal/text.hpp"
#include "ui/views/layout.hpp"

namespace tictactoe::ui {
namespace {

/// Returns whether the menu is available and has at least one board that fits the window.
bool can_change_board(const Context& context) {
    return is_offered(Action::Menu, context.terminals()) && fits({}, context.window);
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
bool should_ring_bell(const Event& event, const Session& session) {
    const std::optional<Link> link = session.link();
    if (!link || !link->connected()) return false;
    const auto* const change = std::get_if<Change>(&event.what);
    if (change && change->only_proposes()) return session.must_answer();
    if (change && change->kind == Change::Kind::Renamed) return false;
    const bool is_news = change != nullptr || std::holds_alternative<Link>(event.what);
    return is_news && !event.state.over() && event.state.game.turn() == link->player;
}

}  // namespace

Screen::Screen(Session& session, Charset charset) : session_(session), charset_(charset) {
    pages_.push_back({last_id_, make_game_page(session.state())});
    if (const auto link = session.link(); link && link->waiting())
        open_above(last_id_, make_waiting_page(std::nullopt));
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
    on_events(session_.hurry());

    const bool visible = top_page_fits();
    const bool wants_help = visible && is(*meant, Action::Help) && !top_page().takes_text();
    const auto paragraphs = wants_help ? top_page().help(context()) : std::vector<std::string>{};
    if (is(*meant, Action::Quit) && !(visible && top_page().takes_text()))
        quitting_ = true;
    else if (!paragraphs.empty())
        queue_effects(pages_.back().id, {effect::OpenHelp{paragraphs}});
    else if (visible || (is(*meant, Key::Escape) && top_page().board(context())))
        queue_effects(pages_.back().id, top_page().handle(*meant, context()));
    else if (is(*meant, Action::Menu) && can_change_board(context()))
        queue_effects(pages_.back().id, {effect::OpenMenu{MenuRow::Game}});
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
}

void Screen::deliver(const Event& event) {
    bell_ = bell_ || should_ring_bell(event, session_);
    for (const auto& [id, page] : pages_) queue_effects(id, page->on_event(event, context()));
}

void Screen::run_effect(PageId source, const Effect& effect) {
    using namespace effect;
    const auto open = [&](std::unique_ptr<Page> page) { open_above(source, std::move(page)); };
    const auto is_source = [&](const OpenPage& each) { return each.id == source; };
    History& history = session_.history();
    std::visit(
        Overloaded{
            [&](Close) { std::erase_if(pages_, is_source); },
            [&](CloseLists) {
                std::erase_if(pages_, [](const OpenPage& each) { return each.page->is_list(); });
            },
            [&](Quit) { quitting_ = true; },
            [&](const Submit& submit) { queue_events(session_.submit(submit.command)); },
            [&](Ask ask) { queue_events(session_.ask(ask.question)); },
            [&](SetCoaching coaching) { queue_events(session_.set_coaching(coaching.on)); },
            [&](const Continue& saved) { queue_events(session_.resume(saved.opening)); },
            [&](ContinueNumber saved) { queue_events(session_.resume(saved.number)); },
            [&](ContinueGame game) { queue_events(session_.resume_game(game.number)); },
            [&](ReviewNumber game) { queue_events(session_.review_game(game.number)); },
            [&](const ReviewGame& saved) {
                queue_events(session_.review_game(saved.match, saved.game, saved.number));
            },
            [&](const Forget& forget) {
                const std::optional<Problem> problem = history.forget(forget.listed.match);
                open(load_past_page(history, forget.listed.number, environment_.window, problem));
            },
            [&](const OpenGames& games) { open(load_games_page(session_, games.match)); },
            [&](const OpenBotConfirmation& bot) {
                open(make_confirm_bot_page(
                    messages::bot_folder_question(setup_of(bot.opening), os::current_folder()),
                    bot.opening));
            },
            [&](const OpenHelp& help) { open(make_help_page(help.paragraphs)); },
            [&](OpenPast past) {
                open(load_past_page(history, past.selected, environment_.window));
            },
            [&](OpenMenu menu) { open(make_menu_page(session_, menu.selected)); },
            [&](OpenHostForm host) {
                if (const auto saved = history.match_to_host(); saved && !host.form.given)
                    host.form.saved = *saved;
                open(make_host_page(std::move(host.form)));
            },
            [&](const OpenJoinForm& join) { open(make_join_page(join.form)); },
            [&](const Host& host) { open(start_hosting(host)); },
            [&](const Join& join) {
                const auto& [address, code, name] = join.invitation;
                queue_events(session_.connect({}, seat_for_host(address, code, name)));
                open(make_waiting_page(OpenJoinForm{join.form}));
            },
            [&](Leave) { queue_events(session_.leave()); },
            [&](const OpenTraining& start) {
                queue_events(session_.train(start.training));
                open(session_.trainer().course() ? make_lessons_page() : make_trainer_page());
            },
            [&](OpenExercises) { open(make_trainer_page()); },
            [&](const Train& train) { queue_events(session_.train(train.command)); },
            [&](const OpenReview& game) { open(make_review_page(game, environment_.now)); },
            [&](const OpenBotFault& fault) { open(make_bot_fault_page(fault.report)); },
        },
        effect);
}

std::unique_ptr<Page> Screen::start_hosting(const effect::Host& host) {
    HostForm form = host.form;
    std::unique_ptr<Seat> guest;
    try {
        guest = seat_for_guest(host.address);
    } catch (const os::PortUnavailable& error) {
        form.problem =
            strings::capitalised(error.what()) + " Type another port, or 0 for a free one.";
    } catch (const std::runtime_error& error) {
        form.problem = strings::capitalised(error.what());
    }
    if (!guest) return make_host_page(form);
    // From the command line, there is no earlier match to set aside.
    queue_events(form.given ? session_.open(*form.given, std::move(guest))
                            : session_.connect(opening_of(form), std::move(guest)));
    return make_waiting_page(effect::OpenHostForm{form});
}

void Screen::open_above(PageId source, std::unique_ptr<Page> page) {
    // If the source has just closed itself, the new page takes its place on top.
    auto place = std::ranges::find(pages_, source, &OpenPage::id);
    if (place != pages_.end()) ++place;
    pages_.insert(place, {++last_id_, std::move(page)});
}

}  // namespace tictactoe::ui
