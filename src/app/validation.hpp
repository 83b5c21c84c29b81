#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "app/options.hpp"
#include "session/match/record.hpp"

// These functions check the text of the options, and convert it to the settings for one subcommand.
namespace tictactoe::app {

/// Holds the options as text, before they are validated.
struct RawOptions {
    Preferences preferences;
    Record record;
    std::optional<std::string> seed;
    std::optional<std::string> games;
    std::string jobs = "1";
    std::optional<std::string> date;
    std::optional<std::string> openings;
    std::optional<std::string> file;
    std::optional<std::string> marks;
    std::string name;
    std::optional<std::string> listen;
    std::optional<std::string> port;
    std::vector<std::string> operands;
    bool all = false;
    bool ascii = false;
    bool no_color = false;
    bool no_mouse = false;
    bool no_bell = false;
    bool continue_match = false;
    bool no_save = false;
};

/// Reports a mistake in the command line. The message says what is wrong and how to fix it.
class UsageError : public std::runtime_error {
public:
    UsageError(std::string option, const std::string& reason)
        : std::runtime_error(reason), option_(std::move(option)) {}

    const std::string& option() const { return option_; }

private:
    std::string option_;
};

// Each of these throws UsageError if an option or an operand is invalid.
Settings play_settings(const RawOptions& raw);
Settings learn_settings(const RawOptions& raw);
Settings puzzle_settings(const RawOptions& raw);
Settings host_settings(const RawOptions& raw);
Settings join_settings(const RawOptions& raw);
Settings check_settings(const RawOptions& raw);
Settings solve_settings(const RawOptions& raw);
Settings grade_settings(const RawOptions& raw);
Settings duel_settings(const RawOptions& raw);

}  // namespace tictactoe::app
