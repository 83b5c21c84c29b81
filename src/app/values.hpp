#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "app/settings.hpp"
#include "session/match/record.hpp"

// Gives the options' text its meaning.
namespace tictactoe::app {

/// The options as they were typed.
struct Typed {
    std::string program;
    Record record;
    std::optional<std::string> seed;
    std::optional<std::string> games;
    std::string jobs = "1";
    std::optional<std::string> openings;
    std::optional<std::string> file;
    std::optional<std::string> marks;
    std::string name;
    std::optional<std::string> listen;
    std::optional<std::string> port;
    std::vector<std::string> operands;
    bool all = false;
    bool plain = false;
    bool screen_reader = false;
    bool ascii = false;
    bool no_color = false;
    bool no_mouse = false;
    bool no_bell = false;
    bool continues = false;
    bool no_save = false;
};

/// Names the option at fault, the cause and the way out.
class BadValue : public std::runtime_error {
public:
    BadValue(std::string option, const std::string& reason)
        : std::runtime_error(reason), option_(std::move(option)) {}

    const std::string& option() const { return option_; }

private:
    std::string option_;
};

// Each throws BadValue.
Play play_settings(const Typed& typed);
Learn learn_settings(const Typed& typed);
Host host_settings(const Typed& typed);
Join join_settings(const Typed& typed);
Check check_settings(const Typed& typed);
Solve solve_settings(const Typed& typed);
Grade grade_settings(const Typed& typed);
Duel duel_settings(const Typed& typed);

}  // namespace tictactoe::app
