#include "ai/classic/prover.hpp"

#include <algorithm>
#include <limits>
#include <span>

#include "ai/classic/moves.hpp"

namespace tictactoe::ai::classic {
namespace {

bool is_small(const Position& position) {
    return position.size() <= 64;
}

/// Returns for how many plies the attacker may make quiet moves in Scope::QuietStart. Without a
/// limit, the search wastes its time on drawn endgames, whose proof numbers are small because few
/// cells are left. The limit is lower on a large board, where each quiet move has hundreds of
/// replies.
int quiet_plies(const Position& position) {
    return is_small(position) ? 11 : 3;
}

/// Returns how far below the highest a pattern priority must be to make a move one step harder to
/// prove. A long quiet start has so many moves that it must lean on the priorities more.
std::int64_t priority_step(Prover::Scope scope, const Position& position) {
    return scope == Prover::Scope::QuietStart && is_small(position) ? 50 : 200;
}

/// Estimates how many replies the defender has to a move. A four with no follow-up has only one,
/// but it is given more because it seldom helps.
int replies_to(Tactic tactic) {
    if (tactic == Tactic::Four) return 6;
    if (tactic > Tactic::Four) return 1;
    return tactic < Tactic::OpenThree ? 16 : 3;
}

}  // namespace

std::optional<Cell> Prover::winning_move(Scope scope, Budget& budget) {
    return solve(position_.turn(), scope, budget);
}

std::optional<Cell> Prover::defending_move(Scope scope, Budget& budget) {
    return solve(opponent(position_.turn()), scope, budget);
}

std::optional<Cell> Prover::solve(Player attacker, Scope scope, Budget& budget) {
    attacker_ = attacker;
    scope_ = scope;
    budget_ = &budget;
    children_.clear();
    const int empty_on_attackers_turn =
        position_.empty_count() - (position_.turn() == attacker ? 0 : 1);
    quiet_until_ = scope == Scope::QuietStart
                       ? std::max(0, empty_on_attackers_turn - quiet_plies(position_))
                       : 0;
    if (scope == Scope::Threats) quiet_until_ = static_cast<int>(max_cells);
    const Entry root = search({infinity, infinity});
    return root.numbers.proof == 0 ? std::optional<Cell>(root.move) : std::nullopt;
}

Prover::Entry Prover::search(ProofNumbers limit) {
    budget_->spend(position_.cost() + 4);
    std::optional<Entry> entry = immediate_result();
    if (!entry) {
        const std::size_t first = children_.size();
        add_children(moves());
        entry = search_children(first, limit);
        children_.resize(first);
    }
    table_.store(key(position_.hash()), *entry);
    return *entry;
}

Prover::Entry Prover::search_children(std::size_t first, ProofNumbers limit) {
    while (true) {
        // One successful move proves the position, so its proof number is the minimum of the
        // children's disproof numbers. A disproof has to refute every move.
        std::size_t best = first;
        std::uint32_t proof = infinity;
        std::uint32_t runner_up = infinity;
        for (std::size_t index = first; index < children_.size(); ++index) {
            const std::uint32_t to_refute_reply = children_[index].numbers.disproof;
            if (to_refute_reply == 0)
                return {proven, static_cast<std::uint16_t>(children_[index].move)};
            runner_up = std::min(runner_up, std::max(proof, to_refute_reply));
            if (to_refute_reply >= proof) continue;
            proof = to_refute_reply;
            best = index;
        }
        const std::uint32_t disproof = disproof_number(first);
        if (disproof == 0) return {disproven};
        if (proof >= limit.proof || disproof >= limit.disproof) return {{proof, disproof}};

        // This is the 1 + epsilon trick: searching the best child a little past the runner-up's
        // number avoids switching back and forth between the two. In Scope::Everything each new
        // position may need a blockade search, so it is cheaper still to finish one child before
        // the next.
        ProofNumbers child_limit{infinity, infinity};
        if (scope_ != Scope::Everything)
            child_limit = {limit.disproof - disproof + children_[best].numbers.proof,
                           std::min(limit.proof, runner_up + runner_up / 4 + 1)};
        const TrialMove trial(position_, children_[best].move);
        const ProofNumbers searched = search(child_limit).numbers;
        children_[best].numbers = searched;
    }
}

std::uint32_t Prover::disproof_number(std::size_t first) const {
    std::uint64_t sum = 0;
    std::uint64_t hardest = 0;
    std::uint64_t open = 0;
    for (const Child& child : std::span(children_).subspan(first)) {
        sum += child.numbers.proof;
        hardest = std::max<std::uint64_t>(hardest, child.numbers.proof);
        if (child.numbers.proof > 0) ++open;
    }
    // Threats can be played in many orders, so a sum would count the same positions many times.
    // Weak proof-number search uses the largest number plus one for each other open child instead.
    if (scope_ == Scope::Threats && open > 0) sum = hardest + open - 1;
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(sum, infinity - 1));
}

std::optional<Prover::Entry> Prover::immediate_result() {
    const Player mover = position_.turn();
    const bool attacking = mover == attacker_;
    const auto proven_by = [](const Cells& moves) {
        return Entry{proven, static_cast<std::uint16_t>(moves.front())};
    };
    if (position_.empty_count() == 0) return Entry{attacking ? disproven : proven};
    if (!position_.threats(mover).empty()) return proven_by(position_.threats(mover));
    if (!position_.threats(opponent(mover)).empty()) return std::nullopt;
    if (!position_.forks(mover).empty()) return proven_by(position_.forks(mover));
    // If the defender has nothing to answer, the attacker's sequence of threats has failed.
    if (!attacking && position_.empty_count() < quiet_until_ && position_.forks(attacker_).empty())
        return proven_by(position_.empty_cells());
    if (scope_ == Scope::Everything && attacking && blockade_.prevents_win(*budget_))
        return Entry{disproven};
    return std::nullopt;
}

Cells Prover::moves() const {
    const int empty_after = position_.empty_count() - (position_.turn() == attacker_ ? 1 : 0);
    if (empty_after >= quiet_until_) return candidate_moves(position_);
    const std::optional<Cells> forced = forced_moves(position_);
    if (position_.turn() != attacker_ || !position_.threats(opponent(attacker_)).empty())
        return *forced;
    const Cells threatening = position_.fours(attacker_) |
                              position_.cells_with(attacker_, Tactic::Three) |
                              position_.cells_with(attacker_, Tactic::OpenThree) |
                              position_.cells_with(attacker_, Tactic::DoubleThree);
    return forced ? threatening & *forced : threatening;
}

void Prover::add_children(const Cells& moves) {
    // Pattern priorities are good at finding wins on an open board. Line weights are better at
    // finding draws, which come from blocking many lines.
    const bool by_lines = scope_ == Scope::Everything;
    const std::vector<std::int64_t> weights =
        by_lines ? line_weights(position_, blockade_.lines()) : std::vector<std::int64_t>();
    const auto priority = [&](Cell move) {
        return by_lines ? weights[move] : position_.move_priority(move);
    };
    std::int64_t highest = std::numeric_limits<std::int64_t>::lowest();
    moves.for_each([&](Cell move) { highest = std::max(highest, priority(move)); });
    // A move's priority is compared with the highest in steps of this size.
    const std::int64_t penalty_scale =
        by_lines && highest >= 30 ? highest / 30 : priority_step(scope_, position_);
    budget_->spend(by_lines ? blockade_.lines().size() / 2 : 0);

    moves.for_each([&](Cell move) {
        budget_->spend(3);
        if (const Entry* const known = table_.find(key(position_.hash_after(move)))) {
            children_.push_back({move, known->numbers});
            return;
        }
        // This is heuristic initialisation (df-pn+): a move with a lower priority starts out as
        // harder to prove.
        const int difficulty = position_.turn() == attacker_ ? difficulty_of(move) : 1;
        const std::int64_t penalty = difficulty * (highest - priority(move)) / penalty_scale;
        children_.push_back({move, {1, static_cast<std::uint32_t>(difficulty + penalty)}});
    });
}

int Prover::difficulty_of(Cell attack) const {
    // A sequence of threats usually continues in line with its last move, so other moves are tried
    // later.
    const std::optional<Cell> last = position_.own_last_move();
    const bool off_line =
        scope_ == Scope::Threats && last && !in_one_line(position_, attack, *last);
    return replies_to(position_.tactic(attacker_, attack)) * (off_line ? 4 : 1);
}

/// Returns the table key for a position. It includes the attacker and the scope, so that different
/// searches do not read each other's results.
std::uint64_t Prover::key(std::uint64_t hash) const {
    const int question =
        4 * quiet_until_ + (scope_ == Scope::Everything ? 2 : 0) + (attacker_ == Player::X ? 1 : 0);
    return hash ^ static_cast<std::uint64_t>(question);
}

}  // namespace tictactoe::ai::classic
