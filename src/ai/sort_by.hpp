#pragma once

#include <algorithm>
#include <vector>

namespace tictactoe::ai {

/// Orders the items by their keys, the lowest first. Equals keep their order, so that a seed gives
/// the same game with any standard library. It is an insertion sort, for a list of moves is short.
template <class Item, class Key>
void sort_by(std::vector<Item>& items, Key key) {
    for (auto next = items.begin(); next != items.end(); ++next)
        std::rotate(std::ranges::upper_bound(items.begin(), next, key(*next), {}, key), next,
                    next + 1);
}

}  // namespace tictactoe::ai
