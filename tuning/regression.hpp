#pragma once

#include <cstddef>
#include <vector>

// These functions fit linear models by Newton's method. Each starts from the `prior` weights, and
// adds `ridge` / 2 times the squared distance from them to the loss. The ridge must be positive. It
// keeps the weight of a rare feature near its prior.
namespace tictactoe::tuning {

/// A Feature says how much of one weight goes into a sum.
struct Feature {
    std::size_t index;
    double value;
};

/// A list of features leaves out those whose value is zero.
using Features = std::vector<Feature>;
using Weights = std::vector<double>;

/// A Sample holds a position's features, and the score from 0 to 1 that they should predict.
struct Sample {
    Features features;
    double score;
};

/// A Choice holds the features of each option, and the index of the option that was chosen.
struct Choice {
    std::vector<Features> options;
    std::size_t chosen;
};

double weighted_sum(const Features& features, const Weights& weights);

/// Returns the features that have these values, where a value's index is that of its weight.
Features nonzero_features(const std::vector<double>& values);

/// Returns the probability that has these log odds.
double logistic(double log_odds);

/// Returns the weights for which logistic(weighted_sum()) best predicts the samples' scores.
Weights fit_logistic(const std::vector<Sample>& samples, const Weights& prior, double ridge);

/// Returns the weights that make the choices most likely, if each option's probability is in
/// proportion to exp(weighted_sum()).
Weights fit_softmax(const std::vector<Choice>& choices, const Weights& prior, double ridge);

}  // namespace tictactoe::tuning
