#include "ultimate_network.hpp"

#include <algorithm>
#include <cmath>
#include <future>
#include <numeric>

#include "adamw.hpp"

namespace tictactoe::tuning {
namespace {

namespace engine = ai::ultimate;
using engine::row_count;
using engine::unit_count;

/// Each of two threads works out the gradient of this many games for a step.
constexpr std::size_t games_per_thread = 64;
constexpr std::size_t least_steps = 1500;
constexpr std::size_t draws_per_game = 13;
constexpr std::size_t weight_count = std::tuple_size_v<engine::Weights>;
constexpr float first_learning_rate = 0.003F;
constexpr float weight_decay = 0.1F;

using Row = std::array<float, unit_count>;
/// A Table is the network with every shared weight written out, or a gradient of that shape.
using Table = std::vector<Row>;

/// Calls `visit` with each entry of the table, and the index of the weight that it shares.
void for_each_entry(Table& table, const auto& visit) {
    static const std::vector<std::size_t> indexes = [] {
        std::vector<std::size_t> all(row_count * unit_count);
        for (std::size_t entry = 0; entry < all.size(); ++entry)
            all[entry] = engine::weight_index(entry / unit_count, entry % unit_count);
        return all;
    }();
    for (std::size_t entry = 0; entry < indexes.size(); ++entry)
        visit(table[entry / unit_count][entry % unit_count], indexes[entry]);
}

void add(Row& sums, const Row& row, float factor = 1) {
    for (std::size_t unit = 0; unit < unit_count; ++unit) sums[unit] += factor * row[unit];
}

/// Adds up the row in 16 lanes, which the compiler may vectorise without changing the result.
float total_of(const Row& row) {
    std::array<float, 16> lanes{};
    for (std::size_t first = 0; first < unit_count; first += lanes.size())
        for (std::size_t lane = 0; lane < lanes.size(); ++lane) lanes[lane] += row[first + lane];
    return std::accumulate(lanes.begin(), lanes.end(), 0.0F);
}

/// Evaluates one position, and adds to the gradient of its exits' and output rows. Returns how the
/// cross-entropy changes with each of the `sums`.
Row backpropagate_position(const Table& table, Row sums, const engine::Bitboards& position,
                           float score, Table& gradient) {
    const auto for_each_exit = [&](const auto& visit) {
        for (unsigned rest = engine::exits_of(position); rest != 0; rest &= rest - 1)
            visit(engine::exit_row(position.turn, engine::first_in(rest)));
    };
    for_each_exit([&](std::size_t row) { add(sums, table[row]); });
    const Row& weights = table[engine::output_row(position)];
    Row squares;
    Row terms;
    for (std::size_t unit = 0; unit < unit_count; ++unit) {
        sums[unit] = std::min(std::max(sums[unit], 0.0F), 1.0F);
        squares[unit] = sums[unit] * sums[unit];
        terms[unit] = squares[unit] * weights[unit];
    }

    const float error = 1 / (1 + std::exp(-total_of(terms))) - score;
    add(gradient[engine::output_row(position)], squares, error);
    Row slopes;
    for (std::size_t unit = 0; unit < unit_count; ++unit)
        slopes[unit] = error * weights[unit] * 2 * (sums[unit] < 1 ? sums[unit] : 0);
    for_each_exit([&](std::size_t row) { add(gradient[row], slopes); });
    return slopes;
}

/// The sums are updated move by move, as in a search. So a row that is added at one move has a
/// share in the error of that position and of all the later ones.
void backpropagate_game(const Table& table, const ExampleGame& game, Table& gradient) {
    struct Update {
        std::size_t move_index;
        std::size_t row;
        float sign;
    };
    std::vector<Update> updates{{0, engine::bias_row, 1}};
    std::vector<Row> slopes(game.size());
    std::array<std::uint64_t, engine::large_board + 1> features{};
    Row sums = table[engine::bias_row];
    engine::Bitboards position;
    for (std::size_t index = 0; index < game.size();
         position = position.after(game[index++].move)) {
        for (std::size_t board = 0; board < features.size(); ++board) {
            const std::uint64_t now = engine::features_of(position, board);
            for (std::uint64_t rest = now ^ features.at(board); rest != 0; rest &= rest - 1) {
                const bool is_gained = (now >> std::countr_zero(rest) & 1U) != 0;
                updates.push_back(
                    {index, engine::feature_row(board, rest), is_gained ? 1.0F : -1.0F});
                add(sums, table[updates.back().row], updates.back().sign);
            }
            features.at(board) = now;
        }
        // The search never evaluates a position with a win in one move.
        if (!position.wins_at_once())
            slopes[index] =
                backpropagate_position(table, sums, position, game[index].score, gradient);
    }
    for (std::size_t index = slopes.size() - 1; index > 0; --index)
        add(slopes[index - 1], slopes[index]);
    for (const auto& [index, row, sign] : updates) add(gradient[row], slopes[index], sign);
}

std::vector<float> gradient_for_batch(const std::vector<float>& weights,
                                      std::span<const ExampleGame> games, ai::Random random) {
    Table table(row_count);
    for_each_entry(table, [&](float& entry, std::size_t index) { entry = weights[index]; });
    Table gradient(row_count);
    for (std::size_t count = 0; count < games_per_thread; ++count)
        backpropagate_game(table, games[random.index_below(games.size())], gradient);
    std::vector<float> shared(weights.size());
    for_each_entry(gradient, [&](float entry, std::size_t index) { shared[index] += entry; });
    return shared;
}

}  // namespace

engine::Weights train_network(std::span<const ExampleGame> games, ai::Random& random) {
    std::vector<float> weights(weight_count);
    for (float& weight : weights) weight = static_cast<float>(random.below(201) - 100) / 2000;
    for (std::size_t unit = 0; unit < unit_count; ++unit)
        weights[engine::weight_index(engine::bias_row, unit)] = 0.25F;

    AdamW optimiser(weight_count, weight_decay,
                    static_cast<float>(engine::max_weight) / engine::one);
    const std::size_t steps = least_steps + draws_per_game * games.size() / (2 * games_per_thread);
    for (std::size_t left = steps; left > 0; --left) {
        auto other_half = std::async(std::launch::async, gradient_for_batch, std::cref(weights),
                                     games, ai::Random(random.next()));
        std::vector<float> gradient = gradient_for_batch(weights, games, ai::Random(random.next()));
        std::ranges::transform(gradient, other_half.get(), gradient.begin(), std::plus{});
        optimiser.step(weights, gradient,
                       first_learning_rate * static_cast<float>(left) / static_cast<float>(steps));
    }

    engine::Weights rounded{};
    for (std::size_t index = 0; index < rounded.size(); ++index)
        rounded[index] = static_cast<std::int16_t>(std::lround(weights[index] * engine::one));
    return rounded;
}

}  // namespace tictactoe::tuning
