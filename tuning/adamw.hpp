#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace tictactoe::tuning {

/// Changes weights by the AdamW rule, which scales each step by the usual size of that weight's
/// gradient.
class AdamW {
public:
    /// `decay` pulls every weight towards zero, and no weight gets further from it than `limit`.
    AdamW(std::size_t weight_count, float decay, float limit)
        : decay_(decay), limit_(limit), means_(weight_count), squares_(weight_count) {}

    void step(std::vector<float>& weights, const std::vector<float>& gradient,
              float learning_rate) {
        for (std::size_t index = 0; index < weights.size(); ++index) {
            means_[index] += 0.1F * (gradient[index] - means_[index]);
            squares_[index] += 0.01F * (gradient[index] * gradient[index] - squares_[index]);
            const float direction =
                means_[index] / (std::sqrt(squares_[index]) + 0.01F) + decay_ * weights[index];
            weights[index] =
                std::clamp(weights[index] - learning_rate * direction, -limit_, limit_);
        }
    }

private:
    float decay_;
    float limit_;
    /// The running means of each weight's gradient, and of its square.
    std::vector<float> means_;
    std::vector<float> squares_;
};

}  // namespace tictactoe::tuning
