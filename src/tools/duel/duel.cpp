#include "tools/duel/duel.hpp"

#include <exception>
#include <new>
#include <stdexcept>

#include "session/match/notation.hpp"
#include "support/os/descriptor.hpp"
#include "support/strings/line_splitter.hpp"
#include "support/strings/utf8.hpp"
#include "tools/duel/report.hpp"
#include "tools/duel/schedule.hpp"

namespace tictactoe::duel {
namespace {

struct OutOfMemory : std::exception {
    const char* what() const noexcept override { return "out of memory"; }
};

/// The engines catch std::bad_alloc and play a weaker move, which would falsify a duel's score.
/// While this object exists, a failed allocation throws an exception that they do not catch.
class StrictAllocation {
public:
    StrictAllocation() : previous_(std::set_new_handler([] { throw OutOfMemory(); })) {}
    StrictAllocation(const StrictAllocation&) = delete;
    StrictAllocation& operator=(const StrictAllocation&) = delete;
    ~StrictAllocation() { std::set_new_handler(previous_); }

private:
    std::new_handler previous_;
};

Totals play_and_print(const Plan& plan, std::ostream& out, std::ostream& errors, bool progress) {
    Totals totals(plan);
    Printer printer(plan, out, errors, progress);
    printer.show_progress(totals);
    play_games(plan, [&](const PlayedGame& game) {
        totals.add(game);
        printer.print(game, totals);
        return out.good();
    });
    return totals;
}

}  // namespace

void run(const Plan& plan, std::ostream& out, std::ostream& errors, bool errors_is_terminal) {
    const StrictAllocation strict;
    play_and_print(plan, out, errors, errors_is_terminal).print_summary(out);
}

std::vector<AnyGame> read_openings(const std::string& path, const Variant& variant) {
    constexpr std::size_t max_openings = 100'000;
    const std::string name = '"' + strings::printable(path) + '"';
    const os::Descriptor file = os::open_for_reading(path, name);
    std::vector<AnyGame> openings;
    for (strings::LineSplitter splitter; !splitter.ended();) {
        const os::ReadResult read = os::read_some(file.get());
        for (const strings::InputLine& line :
             read.closed() ? splitter.finish() : splitter.feed(read.bytes)) {
            const auto refuse = [&](const std::string& reason) {
                const std::string place = name + ", line " + std::to_string(line.number) + ": ";
                throw std::runtime_error(place + reason);
            };
            if (line.flaw != strings::InputLine::Flaw::None)
                refuse("this " + describe(line.flaw) + ".");
            std::string moves =
                strings::replace_look_alikes(line.text.substr(0, line.text.find('#')));
            std::erase(moves, '"');
            const Parsed<AnyGame> game = parse_moves(moves, AnyGame(variant));
            if (!game) refuse(game.problem().reason);
            if (game->over()) refuse("this game is over already.");
            if (openings.size() == max_openings) refuse("there are over 100,000 openings.");
            if (!game->moves().empty()) openings.push_back(*game);
        }
    }
    if (openings.empty())
        throw std::runtime_error(name + " has no opening. Give a list of moves on each line.");
    return openings;
}

}  // namespace tictactoe::duel
