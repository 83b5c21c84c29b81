#include "regression.hpp"

#include <cassert>
#include <cmath>

namespace tictactoe::tuning {
namespace {

/// A Loss holds a loss function's value and its first two derivatives at one point.
struct Loss {
    explicit Loss(std::size_t size) : gradient(size), hessian(size, Weights(size)) {}

    void add_gradient(const Features& features, double factor) {
        for (const auto [index, amount] : features) gradient[index] += factor * amount;
    }

    void add_curvature(const Features& features, double factor) {
        for (const Feature& row : features)
            for (const Feature& column : features)
                hessian[row.index][column.index] += factor * row.value * column.value;
    }

    double value = 0;
    Weights gradient;
    std::vector<Weights> hessian;
};

/// Solves hessian * step = gradient by Gaussian elimination. The ridge makes the matrix positive
/// definite, so no rows need to be swapped.
Weights newton_step(Loss loss) {
    Weights& step = loss.gradient;
    for (std::size_t pivot = 0; pivot < step.size(); ++pivot) {
        for (std::size_t row = 0; row < step.size(); ++row) {
            if (row == pivot) continue;
            const double factor = loss.hessian[row][pivot] / loss.hessian[pivot][pivot];
            for (std::size_t column = pivot; column < step.size(); ++column)
                loss.hessian[row][column] -= factor * loss.hessian[pivot][column];
            step[row] -= factor * step[pivot];
        }
    }
    for (std::size_t row = 0; row < step.size(); ++row) step[row] /= loss.hessian[row][row];
    return step;
}

template <class LossAt>
Weights minimise(LossAt loss_at, const Weights& prior, double ridge) {
    assert(ridge > 0);
    const auto ridged_loss_at = [&](const Weights& weights) {
        Loss loss = loss_at(weights);
        for (std::size_t index = 0; index < weights.size(); ++index) {
            const double distance = weights[index] - prior[index];
            loss.value += ridge * distance * distance / 2;
            loss.gradient[index] += ridge * distance;
            loss.hessian[index][index] += ridge;
        }
        return loss;
    };
    Weights best = prior;
    Loss lowest = ridged_loss_at(best);
    // A whole step can overshoot when it starts far from the minimum, so it is halved until it
    // helps.
    for (double length = 1; length > 1e-6;) {
        Weights weights = newton_step(lowest);
        for (std::size_t index = 0; index < weights.size(); ++index)
            weights[index] = best[index] - length * weights[index];
        const Loss loss = ridged_loss_at(weights);
        if (std::abs(loss.value - lowest.value) < 1e-7 * lowest.value) return weights;
        if (loss.value < lowest.value) {
            best = weights;
            lowest = loss;
            length = 1;
        } else {
            length /= 2;
        }
    }
    return best;
}

void add_choice(Loss& loss, const Choice& choice, const Weights& weights) {
    std::vector<double> odds;
    double total = 0;
    for (const Features& option : choice.options)
        total += odds.emplace_back(std::exp(weighted_sum(option, weights)));
    std::vector<double> mean(weights.size());
    for (std::size_t option = 0; option < odds.size(); ++option) {
        const double probability = odds[option] / total;
        loss.add_curvature(choice.options[option], probability);
        for (const auto [index, value] : choice.options[option]) mean[index] += probability * value;
    }
    const Features expected = nonzero_features(mean);
    loss.value -= std::log(odds[choice.chosen] / total);
    loss.add_gradient(expected, 1);
    loss.add_gradient(choice.options[choice.chosen], -1);
    loss.add_curvature(expected, -1);
}

}  // namespace

double weighted_sum(const Features& features, const Weights& weights) {
    double sum = 0;
    for (const auto [index, value] : features) sum += weights[index] * value;
    return sum;
}

Features nonzero_features(const std::vector<double>& values) {
    Features features;
    for (std::size_t index = 0; index < values.size(); ++index)
        if (values[index] != 0) features.push_back({index, values[index]});
    return features;
}

double logistic(double log_odds) {
    return 1 / (1 + std::exp(-log_odds));
}

Weights fit_logistic(const std::vector<Sample>& samples, const Weights& prior, double ridge) {
    const auto cross_entropy = [&](const Weights& weights) {
        Loss loss(weights.size());
        for (const auto& [features, score] : samples) {
            const double log_odds = weighted_sum(features, weights);
            const double predicted = logistic(log_odds);
            loss.value += std::log1p(std::exp(log_odds)) - score * log_odds;
            loss.add_gradient(features, predicted - score);
            loss.add_curvature(features, predicted * (1 - predicted));
        }
        return loss;
    };
    return minimise(cross_entropy, prior, ridge);
}

Weights fit_softmax(const std::vector<Choice>& choices, const Weights& prior, double ridge) {
    const auto cross_entropy = [&](const Weights& weights) {
        Loss loss(weights.size());
        for (const Choice& choice : choices) add_choice(loss, choice, weights);
        return loss;
    };
    return minimise(cross_entropy, prior, ridge);
}

}  // namespace tictactoe::tuning
