#include "session/history/calendar.hpp"

#include <array>
#include <ctime>

#include "support/strings/strings.hpp"

namespace tictactoe {

using std::chrono::system_clock;

Day local_day(std::chrono::sys_seconds time) {
    const auto seconds = static_cast<std::time_t>(time.time_since_epoch().count());
    std::tm local{};
    tzset();  // The time zone may have changed since the program started.
    localtime_r(&seconds, &local);
    return Day(std::chrono::year(1900 + local.tm_year) / (local.tm_mon + 1) / local.tm_mday);
}

system_clock::time_point next_midnight(system_clock::time_point time) {
    // Every time zone begins its days on a quarter of an hour, even if daylight saving skips
    // midnight.
    using Quarters = std::chrono::duration<int, std::ratio<900>>;
    system_clock::time_point next = std::chrono::floor<Quarters>(time);
    for (const Day today = local_day(time); local_day(next) == today;) next += Quarters(1);
    return next;
}

std::string to_string(Day day) {
    const auto seconds =
        static_cast<std::time_t>(std::chrono::seconds(day.time_since_epoch()).count());
    std::tm fields{};
    gmtime_r(&seconds, &fields);
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%d", &fields)};
}

std::string weekday_of(Day day) {
    constexpr std::array names{"Sunday",   "Monday", "Tuesday", "Wednesday",
                               "Thursday", "Friday", "Saturday"};
    return names.at(std::chrono::weekday(day).c_encoding());
}

std::optional<Day> parse_day(std::string_view text) {
    const std::vector<std::string_view> parts = strings::split(text, "-");
    if (parts.size() != 3 || parts[0].size() != 4 || parts[1].size() > 2 || parts[2].size() > 2)
        return std::nullopt;
    const auto number = [&](std::size_t index) {
        return strings::parse_number(parts[index]).value_or(0);
    };
    const auto date = std::chrono::year(number(0)) / number(1) / number(2);
    return date.ok() && number(0) >= 1970 ? std::optional(Day(date)) : std::nullopt;
}

}  // namespace tictactoe
