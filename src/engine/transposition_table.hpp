#pragma once

#include <cstdint>
#include <utility>
#include <vector>

namespace tictactoe::engine {

/// What a search has learnt, by a 64-bit hash. It starts small and doubles as it fills, up to
/// 64 MiB; from then on new entries push out old ones.
template <class Entry>
class TranspositionTable {
public:
    const Entry* find(std::uint64_t key) const {
        const Slot& slot = slots_[key % slots_.size()];
        return slot.used && slot.key == key ? &slot.entry : nullptr;
    }

    void store(std::uint64_t key, const Entry& entry) {
        if (++stores_ > slots_.size() / 2 && 2 * slots_.size() * sizeof(Slot) <= most_bytes) grow();
        slots_[key % slots_.size()] = {key, entry, true};
    }

private:
    struct Slot {
        std::uint64_t key = 0;
        Entry entry{};
        bool used = false;
    };

    static constexpr std::size_t most_bytes = std::size_t{64} << 20U;

    void grow() {
        for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size())))
            if (slot.used) slots_[slot.key % slots_.size()] = slot;
    }

    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::size_t stores_ = 0;
};

}  // namespace tictactoe::engine
