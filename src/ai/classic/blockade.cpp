#include "ai/classic/blockade.hpp"

#include "ai/classic/moves.hpp"
#include "ai/classic/pairing.hpp"

namespace tictactoe::ai::classic {
namespace {

/// Every proof comes with its zone: the cells that the defence needs. It would still hold if the
/// attacker were handed all the others.
template <class Set>
class BlockadeSearch {
public:
    using Zone = std::optional<Set>;

    BlockadeSearch(TranspositionTable<Zone>& table, Budget& budget)
        : table_(table), budget_(budget) {}

    /// The attacker is to move. The root is spared its mirror images by naming its moves.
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
            // The zone of a search that skipped mirror images does not cover them.
            const bool partial = zone && root_moves;
            table_.store(key, partial ? crossings.live : zone);
        }
        return zone ? Zone(*zone | twins) : std::nullopt;
    }

private:
    /// How the gaps cross at each cell.
    struct Crossings {
        struct CellFacts {
            Set companions;  ///< The other cells that lie in every gap that this one lies in.
            int weight = 0;
        };

        Set live;
        std::vector<CellFacts> facts = std::vector<CellFacts>(Set::capacity);

        explicit Crossings(const Gaps<Set>& gaps) {
            // Flatter than the halving of the Erdős-Selfridge potential: killing many lines leads
            // to a pairing sooner than killing the most urgent ones.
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

        /// Pairs of cells that lie in exactly the same gaps. The defender answers one with the
        /// other, which kills all those gaps and costs the rest of the board nothing.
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

        /// Heaviest first. A cell is left out if a companion does all that it does: whoever would
        /// play the cell does at least as well with the companion.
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

    static Gaps<Set> blocked(Gaps<Set> gaps, Set cells) {
        std::erase_if(gaps, [&](const Gap<Set>& gap) { return gap.cells.meets(cells); });
        return gaps;
    }

    static Gaps<Set> marked(Gaps<Set> gaps, Cell cell) {
        for (Gap<Set>& gap : gaps)
            gap = {gap.cells - Set(cell), gap.size - (gap.cells.has(cell) ? 1 : 0)};
        return gaps;
    }

    Zone answer_each(const Gaps<Set>& gaps, const Crossings& crossings, Set unanswered) {
        Set zone;
        for (const Cell move : crossings.undominated(unanswered)) {
            if (!unanswered.has(move)) continue;
            const Zone answer = defender_moves(marked(gaps, move));
            if (!answer) return std::nullopt;
            zone |= *answer;
            // That answer holds with every cell outside its zone handed over, so it meets a move
            // on any of those too.
            unanswered &= *answer;
        }
        // A dominated move is only met while its companion is not handed over.
        unanswered.for_each([&](Cell cell) { zone |= crossings.facts[cell].companions; });
        return zone;
    }

    Zone defender_moves(const Gaps<Set>& gaps) {
        // When the best few replies fail the rest nearly always do, and giving up is always sound.
        constexpr std::size_t most_replies = 3;
        const Crossings crossings(gaps);
        CellList replies = crossings.undominated(urgent_cells(gaps).value_or(crossings.live));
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
        const auto lacking = lacks(position, line, position.turn());
        if (!lacking) continue;
        Set cells;
        for (const Cell cell : line)
            if (!position.at(cell)) cells.insert(cell);
        gaps.push_back({cells, static_cast<std::size_t>(*lacking)});
    }
    Set moves;
    for (const Cell cell : without_mirror_images(position, position.empty_cells()).list())
        moves.insert(cell);
    return BlockadeSearch<Set>(table, budget).attacker_moves(gaps, moves).has_value();
}

}  // namespace

double Blockade::potential() const {
    double sum = 0;
    for (const WinLine& line : lines_)
        if (const auto lacking = lacks(position_, line, position_.turn()))
            sum += 1.0 / (1 << *lacking);
    return sum;
}

bool Blockade::stops(Budget& budget) {
    budget.spend(lines_.size() / 2);
    // Erdős and Selfridge: a move at most doubles the potential, and by always taking the cell that
    // carries most of it the defender never lets it grow again.
    const double now = potential();
    if (now < 0.5) return true;
    if (now > 3.5) return false;  // None has been found so high, and looking is not free.
    if (position_.size() <= SmallCellSet::capacity)
        return has_blockade(position_, lines_, small_, budget);
    return has_blockade(position_, lines_, large_, budget);
}

}  // namespace tictactoe::ai::classic
