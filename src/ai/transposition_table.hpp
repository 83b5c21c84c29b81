#pragma once

#include <cstdint>
#include <new>
#include <utility>
#include <vector>

namespace tictactoe::ai {

/// A transposition table caches search results by the 64-bit hash of the position, because
/// different move orders often reach the same position. It starts small and doubles as it fills,
/// until it reaches its limit or memory runs out. A new entry always replaces the one in its slot.
template <class Entry>
class TranspositionTable {
public:
    TranspositionTable() = default;
    explicit TranspositionTable(std::size_t max_bytes) : max_bytes_(max_bytes) {}

    const Entry* find(std::uint64_t key) const {
        const Slot& slot = slots_[index_of(key)];
        return slot.used && slot.key == key ? &slot.entry : nullptr;
    }

    void store(std::uint64_t key, const Entry& entry) {
        if (++stores_ > slots_.size() / 2 && 2 * slots_.size() * sizeof(Slot) <= max_bytes_) grow();
        slots_[index_of(key)] = {key, entry, true};
    }

    /// Grows the table to this many bytes now, or as far as memory allows, so that it does not
    /// allocate during a search.
    void fix_size(std::size_t bytes) {
        max_bytes_ = bytes;
        while (2 * slots_.size() * sizeof(Slot) <= max_bytes_) grow();
    }

private:
    /// The number of slots is a power of two, so a mask computes the remainder.
    std::size_t index_of(std::uint64_t key) const {
        return static_cast<std::size_t>(key & (slots_.size() - 1));
    }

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
            max_bytes_ = 0;
        }
    }

    std::vector<Slot> slots_ = std::vector<Slot>(256);
    std::size_t max_bytes_ = std::size_t{48} << 20U;
    std::size_t stores_ = 0;
};

}  // namespace tictactoe::ai
