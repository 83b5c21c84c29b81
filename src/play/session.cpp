#include "play/session.hpp"

#include <utility>

#include "match/controls.hpp"
#include "match/phrases.hpp"
#include "strings/strings.hpp"

namespace tictactoe {
namespace {

std::optional<std::string> objection_across_terminals(const Command& command,
                                                      const MatchState& state) {
    if (net::as_act(command)) return std::nullopt;
    const auto* const action = std::get_if<Action>(&command);
    if (!action) return "That is off across two terminals.";
    if (!is_offered(*action, true)) {
        const Control& control = control_for(*action);
        const std::string name(control.word.empty() ? control.label : control.word);
        return strings::capitalised(name) + " is off across two terminals.";
    }
    if (!state.over()) return "The review waits until the game is over.";
    return std::nullopt;
}

}  // namespace

std::optional<net::Link> Session::link() const {
    return remote_ ? std::optional(remote_->side().link()) : std::nullopt;
}

void Session::start(Listener listener, std::chrono::milliseconds pace) {
    listener_ = std::move(listener);
    pace_ = pace;
    if (remote_)
        remote_->on_news([this](const net::Side::News& news) {
            std::visit([this](const auto& change) { report(change); }, news);
        });
    advance();
}

void Session::submit(const Command& command) {
    const auto* const action = std::get_if<Action>(&command);
    if (const auto reason = objection(command)) {
        listener_(Outcome{Outcome::Kind::Refused, *reason});
    } else if (action && is_question(*action)) {
        if (std::exchange(question_, *action) != *action) worker_.cancel();
    } else if (remote_) {
        remote_->submit(net::as_act(command).value());
    } else {
        report(match_.apply(command));
    }
    advance();
}

void Session::set_coaching(bool on) {
    coaching_ = on;
    coached_ = false;
    if (!question_ && !state().computer_to_act()) worker_.cancel();
    advance();
}

void Session::watch(os::Poll& poll) const {
    poll.wake_by(pause_ends_);
    if (worker_.busy()) poll.watch_reading(worker_.fd());
    if (remote_) remote_->watch(poll);
}

void Session::update() {
    if (remote_) remote_->update();
    if (worker_.busy())
        if (const auto finding = worker_.take()) conclude(*finding);
    advance();
}

std::optional<std::string> Session::objection(const Command& command) const {
    if (remote_) return objection_across_terminals(command, state());
    if (const auto* const action = std::get_if<Action>(&command); action && is_question(*action))
        return unanswerable(*action, state());
    const bool is_turn =
        std::holds_alternative<Square>(command) || std::holds_alternative<Hand>(command);
    if (is_turn && state().computer_to_act()) return computers_turn;
    return std::nullopt;
}

void Session::report(const Event& change) {
    if (const auto* const outcome = std::get_if<Outcome>(&change);
        !outcome || !outcome->refused()) {
        // Whatever was being worked out is about a position that has gone.
        worker_.cancel();
        question_.reset();
        pause_ends_.reset();
        coached_ = false;
    }
    listener_(change);
}

void Session::advance() {
    while (!worker_.busy()) {
        const std::optional<Task> task = next_task();
        if (!task) return;
        if (task->work == 0) {
            // Done on the spot, so that a key typed right behind a move finds the reply made.
            engine::Budget none(0);
            conclude(task->run(none));
            continue;
        }
        worker_.start([task](const std::atomic<bool>& cancelled) {
            engine::Budget budget(task->work, [&] { return cancelled.load(); });
            return task->run(budget);
        });
    }
}

std::optional<Task> Session::next_task() {
    if (state().computer_to_act()) {
        if (pausing()) return std::nullopt;
        return computer_task(state(), engine::Random(random_.next()));
    }
    if (question_) return question_task(*question_, state());
    if (coaching_ && !coached_ && !unanswerable(Action::Coach, state()))
        return question_task(Action::Coach, state());
    return std::nullopt;
}

bool Session::pausing() {
    if (state().setup.seats[opponent(state().actor())].human()) return false;
    const auto now = os::Clock::now();
    if (!pause_ends_) pause_ends_ = now + pace_;
    if (now < *pause_ends_) return true;
    pause_ends_.reset();
    return false;
}

void Session::conclude(const Finding& finding) {
    question_.reset();
    if (const auto* const command = std::get_if<Command>(&finding)) {
        report(match_.apply(*command));
        return;
    }
    const auto& event = std::get<Event>(finding);
    coached_ = coached_ || std::holds_alternative<CoachAdvice>(event);
    listener_(event);
}

}  // namespace tictactoe
