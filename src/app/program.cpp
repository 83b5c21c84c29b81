#include "app/program.hpp"

#include <cerrno>
#include <system_error>

#include "app/options.hpp"
#include "app/playing.hpp"
#include "support/os/descriptor.hpp"
#include "support/os/entropy.hpp"
#include "support/os/output_watch.hpp"
#include "tools/boards/reporter.hpp"
#include "tools/boards/solving.hpp"
#include "tools/duel/duel.hpp"
#include "tools/grade/grade.hpp"

namespace tictactoe::app {
namespace {

int run(const app::Print& print) {
    std::cout << print.text;
    return done;
}

int judge_boards(const app::Boards& input, const boards::Report& report) {
    const boards::Reporter reporter({input.game.variant().rules, input.marks}, input.game.opener(),
                                    report, std::cout);
    return boards::judge_input(reporter, input.arguments, input.file) ? done : failed;
}

int run(const app::Check& check) {
    if (!check.boards.by_moves) return judge_boards(check.boards, boards::report_standing);
    boards::report_game(check.boards.game, std::cout);
    return done;
}

int run(const app::Solve& solve) {
    const boards::SolveOptions options{solve.every_move, solve.time,
                                       os::is_terminal(os::standard_error) ? &std::cerr : nullptr};
    if (!solve.boards.by_moves)
        return judge_boards(solve.boards,
                            [&](const Board& board, Standing standing, std::ostream& out) {
                                boards::report_solution(board, standing, options, out);
                            });
    boards::report_solution(solve.boards.game, options, std::cout);
    return done;
}

int run(const app::Grade& grade) {
    std::ostream* const progress = os::is_terminal(os::standard_error) ? &std::cerr : nullptr;
    const auto* const bot = std::get_if<Bot>(&grade.player);
    const grade::Verdict verdict =
        bot ? grade::grade_bot(*bot, std::cout, progress)
            : grade::grade_level(std::get<Level>(grade.player), std::cout);
    return verdict == grade::Verdict::Unbeatable ? done : failed;
}

int run(const app::Duel& duel) {
    constexpr std::uint64_t default_games = 100;
    duel::Plan plan{.variant = duel.variant,
                    .sides = duel.sides,
                    .seed = duel.seed.value_or(os::random_bits()),
                    .jobs = duel.jobs};
    if (duel.openings) plan.openings = duel::read_openings(*duel.openings, duel.variant);
    plan.games =
        duel.games.value_or(std::max<std::uint64_t>(default_games, 2 * plan.openings.size()));
    duel::run(plan, std::cout, std::cerr, os::is_terminal(os::standard_error));
    return done;
}

}  // namespace

int run_command_line(int argc, char** argv) {
    try {
        const auto settings = app::parse({argv + 1, argv + argc}, argv[0]);
        if (!settings) {
            complain(settings.problem().reason);
            return bad_command_line;
        }
        os::OutputWatch output(std::cout);
        const int status = std::visit([](const auto& what) { return run(what); }, *settings);
        const int error = output.flush();
        if (error == 0) return status;
        // A reader that closed the pipe, such as `head`, needs no error message.
        if (error == EPIPE) return failed;
        throw std::system_error(error, std::generic_category(), "cannot write the output");
    } catch (const std::exception& error) {
        complain(error.what());
        return failed;
    }
}

}  // namespace tictactoe::app
