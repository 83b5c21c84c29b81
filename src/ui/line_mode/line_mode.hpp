#pragma once

#include <functional>
#include <ostream>
#include <utility>

#include "session/session.hpp"
#include "support/strings/line_splitter.hpp"
#include "ui/command_parser.hpp"
#include "ui/line_mode/lesson_mode.hpp"
#include "ui/preferences.hpp"

namespace tictactoe::line_mode {

/// LineMode plays the game in plain text. It takes one command per line, and prints an answer that
/// ends with the status.
class LineMode {
public:
    /// Prints the current board. If a lesson is given, it runs only the course, from that lesson.
    LineMode(Session& session, Preferences preferences, std::ostream& out, std::ostream& err,
             std::optional<lessons::Lesson> lesson = std::nullopt);

    void take(const strings::InputLine& line);
    /// Updates the session and prints the events that result.
    void update() { print(session_.update()); }
    /// Describes the match that was opened, or else offers to continue a saved one.
    void greet();
    bool is_quit(const strings::InputLine& line) const;
    /// Prints the status if an answer has begun. Call it once the session has finished thinking, so
    /// that the computer's reply is part of the answer.
    void end_answer();

    /// Shows the prompt, unless it is there already.
    void prompt(std::ostream& prompts);
    /// Ends the prompt's line if the user has not ended it by pressing Enter.
    void leave_prompt();

    bool quitting() const { return quitting_; }
    bool refused_any() const { return refused_any_; }

private:
    void begin_lessons(lessons::Lesson first);
    void handle_lesson_line(const std::string& line);
    /// Performs the action. `lesson` is the lesson that Action::Learn starts with.
    void act(Action action, lessons::Lesson lesson = lessons::Lesson::Win);
    void act(HistoryAction action);
    void ask_to_forget(std::size_t number);
    /// Asks a person the question, and runs `on_yes` if their next line agrees. A script is
    /// refused.
    void ask_first(const std::string& question, std::function<void()> on_yes);

    void print(const Events& events);
    void print(const Change& change, const MatchState& state);
    void print(const Refusal& refusal, const MatchState& state);
    void print(const BotFault& fault, const MatchState& state);
    void print(const Link& link, const MatchState& state);
    void print(const ai::Tip& tip, const MatchState& state);
    void print(const ai::Survey& survey, const MatchState& state);
    void print(const ai::Review& review, const MatchState& state);
    void print(const PastReview& past, const MatchState& state);
    void print(const BotNeedsConfirmation& request, const MatchState& state);
    void print(const ai::Verdict& verdict, const MatchState& state);
    void print(const SaveFailed& failure, const MatchState& state);
    void print(const SavedMatch& offered, const MatchState& state);
    /// Describes a match that was loaded or joined, rather than started here.
    void introduce(const MatchState& state);
    /// Says at which level Auto plays this game, if it is playing.
    void announce_level();
    void print_line(const std::string& text);
    void refuse(const std::string& reason);
    void show_position(const MatchState& state);

    Session& session_;
    Preferences preferences_;
    std::ostream& out_;
    std::ostream& err_;
    bool only_lessons_;
    std::optional<LessonMode> lesson_mode_;
    /// This is set while a question from ask_first() is waiting for its answer.
    std::function<void()> on_yes_;
    std::ostream* prompted_on_ = nullptr;
    /// This is true if the last prompt said that the match is not being saved.
    bool prompt_warns_ = false;
    bool answering_ = true;
    bool quitting_ = false;
    bool refused_any_ = false;
};

}  // namespace tictactoe::line_mode
