#pragma once

#include <functional>
#include <ostream>

#include "session/interface.hpp"
#include "session/trainer.hpp"
#include "support/os/signals.hpp"
#include "support/strings/line_splitter.hpp"
#include "ui/command_parser.hpp"
#include "ui/preferences.hpp"

namespace tictactoe::line_mode {

/// LineMode plays the game in plain text. It takes one command per line, and prints an answer that
/// ends with the status.
class LineMode {
public:
    /// Prints the current board. If a training is given, it runs only that.
    LineMode(SessionInterface& session, Preferences preferences, std::ostream& out,
             std::ostream& err, const std::optional<Training>& training = std::nullopt);

    void take(const strings::InputLine& line);
    /// The event loop calls watch() before it sleeps, and update() after it wakes.
    void watch(os::Poll& poll) const;
    void update();
    bool thinking() const { return session_.status().thinking || trainer_.busy(); }
    /// Describes the match that was opened, or else offers to continue a saved one.
    void greet();
    bool is_quit(const strings::InputLine& line) const;
    /// Prints the status if an answer has begun. Call it once the session has finished thinking, so
    /// that the computer's reply is part of the answer.
    void end_answer();

    /// Shows the prompt, unless it is there already.
    void prompt(std::ostream& prompts);
    /// Ends the prompt's line if the user has not ended it by pressing Enter.
    void end_prompt_line();

    bool quitting() const { return quitting_; }
    bool refused_any() const { return refused_any_; }

private:
    void begin_training(Training training);
    void take_in_training(const std::string& line);
    /// Prints what the trainer has to say, and ends the course if that was its last step.
    void poll_trainer();
    void end_course();
    void end_training();
    void send(const Request& request) { print(session_.handle(request)); }
    void run(Control control);
    void print_help();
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
    void print(const Forgotten& forgotten, const MatchState& state);
    void print(const CannotListen& failure, const MatchState& state);
    void print(const Feedback& feedback);
    /// Describes a match that was loaded or joined, rather than started here.
    void introduce(const MatchState& state);
    /// These two describe the earlier moves to a screen reader, which gets no grid.
    void recall_position(const AnyGame& game);
    void recall_last_move(const AnyGame& game);
    /// Says at which level Auto plays this game, if it is playing.
    void announce_level();
    void print_line(const std::string& text);
    void refuse(const std::string& reason);
    void show_position(const MatchState& state);

    SessionInterface& session_;
    Trainer trainer_;
    Preferences preferences_;
    std::ostream& out_;
    std::ostream& err_;
    bool only_training_;
    std::string typed_line_;
    /// This is set while the last answer was the short help that a screen reader gets first.
    bool offers_more_help_ = false;
    /// This is set while the next exercise is the first of a lesson, which must then be explained.
    bool introduces_lesson_ = true;
    /// This is set while a question from ask_first() is waiting for its answer.
    std::function<void()> on_yes_;
    std::ostream* prompted_on_ = nullptr;
    /// This is true if the last prompt said that the match is not being saved.
    bool prompt_warns_ = false;
    bool answering_ = true;
    bool quitting_ = false;
    bool refused_any_ = false;
};

/// Runs line mode on standard input and output until the user quits, the input ends, the host
/// leaves or a signal arrives. Returns false if a script's line was refused or the guest lost its
/// seat.
bool run(SessionInterface& session, os::Signals& signals, Preferences preferences,
         const std::optional<Training>& training);

}  // namespace tictactoe::line_mode
