#pragma once

#include <cstdint>
#include <new>
#include <utility>
#include <vector>

namespace tictactoe::engine {

/// What a search has learnt, by a 64-bit hash. It starts small and doubles as it fills, up to
/// 64 MiB or as far as memory allows; from then on new entries push out old ones.
template <class Entry>
class TranspositionTable {
public:
    const Entry* find(std::uint64_t key) const {
        const Slot& slot = slots_[key % slots_.size()];
        return slot.used && slot.key == key ? &slot.entry : nullptr;
    }

    void store(std::uint64_t key, const Entry& entry) {
        if (++stores_ > slots_.size() / 2 && 2 * slots_.size() * sizeof(Slot) <= most_bytes_)
            grow();
        slots_[key % slots_.size()] = {key, entry, true};
    }

private:
    struct Slot {
        std::uint64_t key = 0;
        Entry entry{};
        bool used = false;
    };

    void grow() {
        try {
            for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size())))
                if (slot.used) slots_[slot.key % slots_.size()] = slot;
        } catch (const std::bad_alloc&) {
            most_bytes_ = 0;
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::size_t most_bytes_ = std::size_t{64} << 20U;
    std::size_t stores_ = 0;
};

}  // namespace tictactoe::engine
