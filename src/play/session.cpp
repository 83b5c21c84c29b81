#include "play/session.hpp"

#include <utility>

#include "match/phrases.hpp"

namespace tictactoe {

void Session::start(Listener listener, std::chrono::milliseconds pace) {
    listener_ = std::move(listener);
    pace_ = pace;
    advance();
}

void Session::submit(const Command& command) {
    const auto* const action = std::get_if<Action>(&command);
    const bool is_turn =
        std::holds_alternative<Square>(command) || std::holds_alternative<Hand>(command);
    if (action && is_question(*action)) {
        if (const auto reason = unanswerable(*action, state())) {
            refuse(*reason);
        } else if (std::exchange(question_, *action) != *action) {
            worker_.cancel();
        }
    } else if (is_turn && state().computer_to_act()) {
        refuse(computers_turn);
    } else {
        apply(command);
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
}

void Session::update() {
    if (worker_.busy())
        if (const auto finding = worker_.take()) conclude(*finding);
    advance();
}

void Session::apply(const Command& command) {
    const Outcome outcome = match_.apply(command);
    if (!outcome.refused()) {
        // Whatever was being worked out is about a position that has gone.
        worker_.cancel();
        question_.reset();
        pause_ends_.reset();
        coached_ = false;
    }
    listener_(outcome);
}

void Session::refuse(const std::string& reason) {
    listener_(Outcome{Outcome::Kind::Refused, reason});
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
        apply(*command);
        return;
    }
    const auto& event = std::get<Event>(finding);
    coached_ = coached_ || std::holds_alternative<CoachAdvice>(event);
    listener_(event);
}

}  // namespace tictactoe
