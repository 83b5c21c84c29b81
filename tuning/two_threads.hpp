#pragma once

#include <algorithm>
#include <future>
#include <iterator>

#include "ai/random.hpp"

namespace tictactoe::tuning {

/// Calls `make_list` on two threads, each with random numbers of its own, and joins the two lists.
/// The result does not depend on how many cores there are.
auto on_two_threads(const auto& make_list, ai::Random& random) {
    auto other_half = std::async(std::launch::async, make_list, ai::Random(random.next()));
    auto list = make_list(ai::Random(random.next()));
    std::ranges::move(other_half.get(), std::back_inserter(list));
    return list;
}

}  // namespace tictactoe::tuning
