#pragma once

#include <ostream>
#include <utility>

#include "match/preferences.hpp"
#include "play/session.hpp"
#include "strings/line_splitter.hpp"

namespace tictactoe::line {

/// Play by lines of text: a command in, and an answer out that ends with the status.
class LineMode {
public:
    /// Prints the board as it stands.
    LineMode(Session& session, Preferences preferences, std::ostream& out, std::ostream& err);
    LineMode(const LineMode&) = delete;  // The session calls back to this address.
    LineMode& operator=(const LineMode&) = delete;
    ~LineMode() = default;

    void take(const strings::InputLine& line);
    bool is_quit(const strings::InputLine& line) const;
    /// Prints the status if an answer has begun. Called once the session has done thinking, so
    /// that the computer's reply is part of the answer.
    void end_answer();

    /// Shows the prompt, unless it is there already.
    void prompt(std::ostream& prompts);
    /// Ends the prompt's line, when no echoed Enter has.
    void leave_prompt();

    bool quitting() const { return quitting_; }
    bool refused_any() const { return refused_any_; }

private:
    void obey(const Command& command);
    void hear(const Outcome& outcome);
    void hear(const TipAdvice& tip);
    void hear(const CoachAdvice& coach);
    void hear(const ReviewAdvice& review);
    void hear(const net::Link& link);
    void say(const std::string& text);
    void refuse(const std::string& reason);
    void show_position();

    Session& session_;
    Preferences preferences_;
    std::ostream& out_;
    std::ostream& err_;
    std::ostream* prompted_on_ = nullptr;
    bool answering_ = true;
    bool quitting_ = false;
    bool refused_any_ = false;
};

}  // namespace tictactoe::line
