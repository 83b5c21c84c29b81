#include "ai/classic/blockade.hpp"

#include <algorithm>
#include <limits>

#include "ai/classic/cell_set.hpp"
#include "ai/classic/moves.hpp"

namespace tictactoe::ai::classic {
namespace {

/// A Gap holds the empty cells of one line that the attacker can still complete.
template <class Set>
struct Gap {
    Set cells;
    std::size_t size;  ///< The size is cached, because some processors count bits slowly.
};

template <class Set>
using Gaps = std::vector<Gap<Set>>;

/// Returns the pair of cells in `within` that lies inside the most gaps, and that takes the fewest
/// cells away from the other gaps.
template <class Set>
Set best_pair(const Gaps<Set>& gaps, Set within) {
    // This is the cost of taking one cell from a gap, indexed by the gap's size. A gap of two cells
    // cannot spare one.
    constexpr std::array cost{0, 0, 100, 20, 5, 3, 2};
    constexpr int covering_bonus = 4;
    Set best;
    int best_score = std::numeric_limits<int>::min();
    Set earlier;
    within.for_each([&](Cell cell) {
        earlier.for_each([&](Cell partner) {
            const Set pair = Set(cell) | Set(partner);
            int score = 0;
            for (const Gap<Set>& gap : gaps) {
                const int each = cost[std::min(gap.size, cost.size() - 1)];
                const Set shared = gap.cells & pair;
                if (!shared.empty()) score += shared == pair ? each + covering_bonus : -each;
            }
            if (score <= best_score) return;
            best = pair;
            best_score = score;
        });
        earlier |= Set(cell);
    });
    return best;
}

/// Looks for a pairing strategy (Hales and Jewett): disjoint pairs of cells such that every gap
/// contains a pair. The defender answers each mark by taking its partner, so no line is ever
/// completed. Returns the paired cells. The algorithm is greedy, so it may miss a pairing that
/// exists.
template <class Set>
std::optional<Set> find_pairing(Gaps<Set> gaps) {
    Set paired;
    Gaps<Set> crossing;
    crossing.reserve(gaps.size());
    while (!gaps.empty()) {
        const Gap<Set> tightest = std::ranges::min(gaps, {}, &Gap<Set>::size);
        if (tightest.size < 2) return std::nullopt;
        crossing.clear();
        std::ranges::copy_if(gaps, std::back_inserter(crossing), [&](const Gap<Set>& gap) {
            return gap.cells.intersects(tightest.cells);
        });
        const Set pair = best_pair(crossing, tightest.cells);
        paired |= pair;
        std::erase_if(gaps, [&](const Gap<Set>& gap) { return (gap.cells & pair) == pair; });
        for (Gap<Set>& gap : gaps)
            gap = {gap.cells - pair, gap.size - (gap.cells.intersects(pair) ? 1 : 0)};
    }
    return paired;
}

/// This class searches the Maker-Breaker game. Each proof returns a relevance zone, which is the
/// set of cells that the defence needs. The proof would still hold if the attacker owned every cell
/// outside the zone.
template <class Set>
class BlockadeSearch {
public:
    using Zone = std::optional<Set>;

    BlockadeSearch(TranspositionTable<Zone>& table, Budget& budget)
        : table_(table), budget_(budget) {}

    /// Returns the zone of a defence against every move of the attacker, or nothing if none is
    /// found. At the root, `root_moves` lists the moves to try, so that symmetric moves are
    /// skipped.
    Zone attacker_moves(Gaps<Set> gaps, std::optional<Set> root_moves = std::nullopt) {
        budget_.spend((gaps.size() + 4) * (3 + Set::capacity / 32));
        if (std::ranges::any_of(gaps, [](const Gap<Set>& gap) { return gap.size == 1; }))
            return std::nullopt;

        Crossings crossings(gaps);
        Set twins;
        for (Set found = crossings.twins(); !found.empty(); found = crossings.twins()) {
            twins |= found;
            gaps = blocked(gaps, found);
            crossings = Crossings(gaps);
        }

        std::uint64_t key = 0;
        for (const Gap<Set>& gap : gaps) key += gap.cells.hash();
        Zone zone;
        if (const Zone* const known = table_.find(key)) {
            zone = *known;
        } else {
            zone = find_pairing(gaps);
            if (!zone) zone = answer_each(gaps, crossings, root_moves.value_or(crossings.live));
            // A search that skipped symmetric moves returns a zone that does not cover them, so the
            // table stores all the live cells instead.
            const bool partial = zone && root_moves;
            table_.store(key, partial ? crossings.live : zone);
        }
        return zone ? Zone(*zone | twins) : std::nullopt;
    }

private:
    /// Crossings records which gaps pass through each cell.
    struct Crossings {
        struct CellFacts {
            Set companions;  ///< These other cells lie in every gap that contains this cell.
            int weight = 0;
        };

        // A cell is live if it lies in at least one gap.
        Set live;
        std::vector<CellFacts> facts = std::vector<CellFacts>(Set::capacity);

        explicit Crossings(const Gaps<Set>& gaps) {
            // The weights are indexed by the gap's size. They fall more slowly than those of the
            // Erdős-Selfridge potential, because blocking many lines leads to a pairing sooner than
            // blocking the most urgent ones.
            constexpr std::array weights{0, 384, 274, 196, 140, 100, 71, 51};
            for (const Gap<Set>& gap : gaps) {
                gap.cells.for_each([&](Cell cell) {
                    facts[cell].companions =
                        live.has(cell) ? facts[cell].companions & gap.cells : gap.cells - Set(cell);
                    facts[cell].weight += weights[std::min(gap.size, weights.size() - 1)];
                });
                live |= gap.cells;
            }
        }

        /// Returns the cells that form pairs lying in exactly the same gaps. The defender answers
        /// one cell of a pair with the other, which blocks all those gaps and affects no other.
        Set twins() const {
            Set found;
            live.for_each([&](Cell cell) {
                facts[cell].companions.for_each([&](Cell other) {
                    if (facts[other].companions.has(cell) && !found.has(cell) && !found.has(other))
                        found |= Set(cell) | Set(other);
                });
            });
            return found;
        }

        /// Returns the cells that are not dominated, with the highest weight first. A cell is
        /// dominated if another cell lies in all of its gaps, because either player does at least
        /// as well by playing that other cell.
        CellList undominated(Set cells) const {
            CellList best;
            best.reserve(64);
            cells.for_each([&](Cell cell) {
                bool dominated = false;
                facts[cell].companions.for_each([&](Cell other) {
                    dominated = dominated || other < cell || !facts[other].companions.has(cell);
                });
                if (!dominated) best.push_back(cell);
            });
            std::ranges::sort(best, std::greater{},
                              [&](Cell cell) { return std::pair(facts[cell].weight, cell); });
            return best;
        }
    };

    /// Returns the gaps that remain after the defender takes these cells.
    static Gaps<Set> blocked(Gaps<Set> gaps, Set cells) {
        std::erase_if(gaps, [&](const Gap<Set>& gap) { return gap.cells.intersects(cells); });
        return gaps;
    }

    /// Returns the gaps as they are after the attacker takes this cell.
    static Gaps<Set> marked(Gaps<Set> gaps, Cell cell) {
        for (Gap<Set>& gap : gaps)
            gap = {gap.cells - Set(cell), gap.size - (gap.cells.has(cell) ? 1 : 0)};
        return gaps;
    }

    /// Looks for a defence to each of these attacking moves, and returns the union of the zones.
    Zone answer_each(const Gaps<Set>& gaps, const Crossings& crossings, Set unanswered) {
        Set zone;
        for (const Cell move : crossings.undominated(unanswered)) {
            if (!unanswered.has(move)) continue;
            const Zone answer = defender_moves(marked(gaps, move));
            if (!answer) return std::nullopt;
            zone |= *answer;
            // This defence works even if the attacker owns every cell outside its zone, so moves on
            // those cells need no search of their own.
            unanswered &= *answer;
        }
        // The defence to a dominated move relies on the cell that dominates it, so that cell
        // belongs to the zone too.
        unanswered.for_each([&](Cell cell) { zone |= crossings.facts[cell].companions; });
        return zone;
    }

    Zone defender_moves(const Gaps<Set>& gaps) {
        // If the best few replies fail, the rest nearly always fail too. Giving up early can miss a
        // proof, but it never produces a wrong one.
        constexpr std::size_t max_replies = 3;
        const Crossings crossings(gaps);
        CellList replies = crossings.undominated(urgent_cells(gaps).value_or(crossings.live));
        replies.resize(std::min(replies.size(), max_replies));
        for (const Cell reply : replies)
            if (const Zone zone = attacker_moves(blocked(gaps, Set(reply))))
                return *zone | Set(reply);
        return std::nullopt;
    }

    /// Returns the cells that stop an immediate win or a fork, or nothing if the attacker has
    /// neither.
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
        const Cell fork = forks.front();
        Set cells;
        for (const Gap<Set>& gap : gaps)
            if (gap.size == 2 && gap.cells.has(fork)) cells |= gap.cells;
        return cells;
    }

    TranspositionTable<Zone>& table_;
    Budget& budget_;
};

template <class Set>
bool has_blockade(const Position& position, const std::vector<WinLine>& lines,
                  TranspositionTable<std::optional<Set>>& table, Budget& budget) {
    Gaps<Set> gaps;
    for (const WinLine& line : lines) {
        const auto needed = marks_needed(position, line, position.turn());
        if (!needed) continue;
        Set cells;
        for (const Cell cell : line)
            if (!position.at(cell)) cells.insert(cell);
        gaps.push_back({cells, static_cast<std::size_t>(*needed)});
    }
    Set moves;
    for (const Cell cell : without_symmetric_duplicates(position, position.empty_cells()).list())
        moves.insert(cell);
    return BlockadeSearch<Set>(table, budget).attacker_moves(gaps, moves).has_value();
}

}  // namespace

bool Blockade::prevents_win(Budget& budget) {
    budget.spend(lines_.size() / 2);
    // This is the Erdős-Selfridge theorem. The attacker's first move at most doubles the potential,
    // and the defender stops any further growth by always taking the cell that contributes most, so
    // the potential never reaches that of a complete line.
    const int current_potential = potential();
    if (current_potential < line_potential / 2) return true;
    // Above this potential a blockade is very unlikely, so searching would waste the budget.
    if (current_potential > line_potential * 7 / 2) return false;
    if (position_.size() <= SmallCellSet::capacity)
        return has_blockade(position_, lines_, small_, budget);
    return has_blockade(position_, lines_, large_, budget);
}

}  // namespace tictactoe::ai::classic
