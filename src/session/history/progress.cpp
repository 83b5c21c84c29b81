#include "session/history/progress.hpp"

#include <algorithm>
#include <ctime>

namespace tictactoe {

Day local_day(std::chrono::system_clock::time_point time) {
    const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
    std::tm local{};
    localtime_r(&seconds, &local);
    return Day(std::chrono::year(1900 + local.tm_year) / (local.tm_mon + 1) / local.tm_mday);
}

int Progress::run_of_days(Day today) const {
    constexpr std::chrono::days one_day{1};
    std::set<Day> days;
    for (const SolvedPuzzle& puzzle : puzzles_solved) days.insert(puzzle.day);
    int run = 0;
    int current_run = 0;
    for (const Day day : days) {
        run = days.contains(day - one_day) ? run + 1 : 1;
        if (day + one_day >= today) current_run = std::max(current_run, run);
    }
    return current_run;
}

}  // namespace tictactoe
