#include "engine/classic/blockade.hpp"

#include <algorithm>

#include "engine/classic/moves.hpp"
#include "engine/classic/pairing.hpp"

namespace tictactoe::engine::classic {
namespace {

/// Every proof comes with its zone: the cells that the defence needs. It would still hold if the
/// attacker were handed all the others.
template <class Set>
class Search {
public:
    using Zone = std::optional<Set>;

    Search(TranspositionTable<Zone>& table, Budget& budget) : table_(table), budget_(budget) {}

    /// The attacker is to move. Only `moves` are tried, which spares the root its mirror images.
    Zone attacker_moves(Gaps<Set> gaps, std::optional<Set> moves = std::nullopt) {
        budget_.spend((gaps.size() + 4) * (1 + Set::capacity / 32));
        if (std::ranges::any_of(gaps, [](const Gap<Set>& gap) { return gap.size == 1; }))
            return std::nullopt;

        Survey survey(gaps);
        Set twins;
        for (Set found = survey.twins(); !found.empty(); found = survey.twins()) {
            twins |= found;
            gaps = blocked(gaps, found);
            survey = Survey(gaps);
        }

        std::uint64_t key = 0;
        for (const Gap<Set>& gap : gaps) key += gap.cells.hash();
        Zone zone;
        if (const Zone* const known = table_.find(key)) {
            zone = *known;
        } else {
            zone = find_pairing(gaps);
            if (!zone) zone = answer_each(gaps, survey, moves.value_or(survey.live));
            // The zone of a search that skipped mirror images does not cover them.
            table_.store(key, zone && moves ? survey.live : zone);
        }
        return zone ? Zone(*zone | twins) : std::nullopt;
    }

private:
    /// What the gaps say of each cell.
    struct Survey {
        struct OfCell {
            Set companions;  ///< The other cells that lie in every gap that this one lies in.
            int weight = 0;
        };

        Set live;
        std::vector<OfCell> of = std::vector<OfCell>(Set::capacity);

        explicit Survey(const Gaps<Set>& gaps) {
            // Flatter than the halving of the Erdős-Selfridge potential: killing many lines leads
            // to a pairing sooner than killing the most urgent ones.
            constexpr std::array weights{0, 384, 274, 196, 140, 100, 71, 51};
            for (const Gap<Set>& gap : gaps) {
                gap.cells.for_each([&](Cell cell) {
                    of[cell].companions =
                        live.has(cell) ? of[cell].companions & gap.cells : gap.cells - Set(cell);
                    of[cell].weight += weights[std::min(gap.size, weights.size() - 1)];
                });
                live |= gap.cells;
            }
        }

        /// Pairs of cells that lie in exactly the same gaps. The defender answers one with the
        /// other, which kills all those gaps and costs the rest of the board nothing.
        Set twins() const {
            Set found;
            live.for_each([&](Cell cell) {
                of[cell].companions.for_each([&](Cell other) {
                    if (of[other].companions.has(cell) && !found.has(cell) && !found.has(other))
                        found |= Set(cell) | Set(other);
                });
            });
            return found;
        }

        /// Heaviest first. A cell is left out if a companion does all that it does: whoever would
        /// play the cell does at least as well with the companion.
        Cells best_of(Set cells) const {
            Cells best;
            best.reserve(64);
            cells.for_each([&](Cell cell) {
                bool dominated = false;
                of[cell].companions.for_each([&](Cell other) {
                    dominated = dominated || other < cell || !of[other].companions.has(cell);
                });
                if (!dominated) best.push_back(cell);
            });
            std::ranges::sort(best, std::greater{},
                              [&](Cell cell) { return std::pair(of[cell].weight, cell); });
            return best;
        }
    };

    static Gaps<Set> blocked(Gaps<Set> gaps, Set cells) {
        std::erase_if(gaps, [&](const Gap<Set>& gap) { return gap.cells.meets(cells); });
        return gaps;
    }

    static Gaps<Set> marked(Gaps<Set> gaps, Cell cell) {
        for (Gap<Set>& gap : gaps)
            gap = {gap.cells - Set(cell), gap.size - (gap.cells.has(cell) ? 1 : 0)};
        return gaps;
    }

    Zone answer_each(const Gaps<Set>& gaps, const Survey& survey, Set unanswered) {
        Set zone;
        for (const Cell move : survey.best_of(unanswered)) {
            if (!unanswered.has(move)) continue;
            const Zone answer = defender_moves(marked(gaps, move));
            if (!answer) return std::nullopt;
            zone |= *answer;
            // That answer holds with every cell outside its zone handed over, so it meets a move
            // on any of those too.
            unanswered &= *answer;
        }
        // A dominated move is only met while its companion is not handed over.
        unanswered.for_each([&](Cell cell) { zone |= survey.of[cell].companions; });
        return zone;
    }

    Zone defender_moves(const Gaps<Set>& gaps) {
        // When the best few replies fail the rest nearly always do, and giving up is always sound.
        constexpr std::size_t most_replies = 3;
        const Survey survey(gaps);
        Cells replies = survey.best_of(urgent_cells(gaps).value_or(survey.live));
        replies.resize(std::min(replies.size(), most_replies));
        for (const Cell reply : replies)
            if (const Zone zone = attacker_moves(blocked(gaps, Set(reply))))
                return *zone | Set(reply);
        return std::nullopt;
    }

    /// Where the defender must reply to a threat, or to two gaps of two that meet in a fork.
    static std::optional<Set> urgent_cells(const Gaps<Set>& gaps) {
        Set in_a_pair;
        Set forks;
        for (const Gap<Set>& gap : gaps) {
            if (gap.size == 1) return gap.cells;
            if (gap.size != 2) continue;
            forks |= in_a_pair & gap.cells;
            in_a_pair |= gap.cells;
        }
        if (forks.empty()) return std::nullopt;
        Set cells;
        for (const Gap<Set>& gap : gaps)
            if (gap.size == 2 && gap.cells.has(forks.first())) cells |= gap.cells;
        return cells;
    }

    TranspositionTable<Zone>& table_;
    Budget& budget_;
};

template <class Set>
bool search(const Position& position, TranspositionTable<std::optional<Set>>& table,
            Budget& budget) {
    Gaps<Set> gaps;
    for (const Position::Line& line : position.lines()) {
        const auto lacking = position.lacks(line, position.turn());
        if (!lacking) continue;
        Set cells;
        for (const Cell cell : line.cells)
            if (position.empty(cell)) cells |= Set(cell);
        gaps.push_back({cells, static_cast<std::size_t>(*lacking)});
    }
    Set moves;
    for (const Cell cell : without_mirror_images(position, position.empty_cells()))
        moves |= Set(cell);
    return Search<Set>(table, budget).attacker_moves(gaps, moves).has_value();
}

/// The sum over the player's live lines of a half to the power of the marks lacking.
double potential(const Position& position, Player player) {
    double sum = 0;
    for (const Position::Line& line : position.lines())
        if (const auto lacking = position.lacks(line, player)) sum += 1.0 / (1 << *lacking);
    return sum;
}

}  // namespace

bool Blockade::stops(const Position& position) {
    // Erdős and Selfridge: a move at most doubles the potential, and by always taking the cell that
    // carries most of it the defender never lets it grow again. A filled line alone counts one.
    const double chances = potential(position, position.turn());
    if (chances < 0.5) return true;
    if (chances > 3.5)
        return false;  // No blockade has been found so high, and looking is not free.
    return position.size() <= CellSet<1>::capacity ? search(position, small_, budget_)
                                                   : search(position, large_, budget_);
}

}  // namespace tictactoe::engine::classic
