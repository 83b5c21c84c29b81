#pragma once

#include <cstdint>
#include <new>
#include <utility>
#include <vector>

namespace tictactoe::ai {

/// What a search has learnt, by a 64-bit hash. It starts small and doubles as it fills, up to
/// its limit or as far as memory allows; from then on new entries push out old ones.
template <class Entry>
class TranspositionTable {
public:
    TranspositionTable() = default;
    explicit TranspositionTable(std::size_t most_bytes) : most_bytes_(most_bytes) {}

    const Entry* find(std::uint64_t key) const {
        const Slot& slot = slots_[index_of(key)];
        return slot.used && slot.key == key ? &slot.entry : nullptr;
    }

    void store(std::uint64_t key, const Entry& entry) {
        if (++stores_ > slots_.size() / 2 && 2 * slots_.size() * sizeof(Slot) <= most_bytes_)
            grow();
        slots_[index_of(key)] = {key, entry, true};
    }

    /// Takes all its memory now, as far as there is any, so that no search allocates.
    void fix_size(std::size_t bytes) {
        most_bytes_ = bytes;
        while (2 * slots_.size() * sizeof(Slot) <= most_bytes_) grow();
    }

private:
    /// The size is a power of two.
    std::size_t index_of(std::uint64_t key) const { return key & (slots_.size() - 1); }

    struct Slot {
        std::uint64_t key = 0;
        Entry entry{};
        bool used = false;
    };

    void grow() {
        try {
            for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(2 * slots_.size())))
                if (slot.used) slots_[index_of(slot.key)] = slot;
        } catch (const std::bad_alloc&) {
            most_bytes_ = 0;
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::size_t most_bytes_ = std::size_t{48} << 20U;
    std::size_t stores_ = 0;
};

}  // namespace tictactoe::ai
