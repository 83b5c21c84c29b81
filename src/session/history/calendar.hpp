#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

// These functions work with dates in the player's time zone.
namespace tictactoe {

/// A Day is a date on the player's own calendar.
using Day = std::chrono::local_days;

Day local_day(std::chrono::sys_seconds time);
inline Day local_day(std::chrono::system_clock::time_point time) {
    return local_day(std::chrono::floor<std::chrono::seconds>(time));
}
/// Returns when the day after the one at this time begins.
std::chrono::system_clock::time_point next_midnight(std::chrono::system_clock::time_point time);

/// Returns a date such as 2027-02-02.
std::string to_string(Day day);
/// Returns a name such as "Tuesday".
std::string weekday_of(Day day);
/// Parses a date such as 2027-02-02, from 1970 on.
std::optional<Day> parse_day(std::string_view text);

}  // namespace tictactoe
