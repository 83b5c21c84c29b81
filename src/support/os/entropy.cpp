#include "support/os/entropy.hpp"

#include <unistd.h>
#if __has_include(<sys/random.h>)
#include <sys/random.h>  // macOS declares getentropy() here.
#endif

#include "support/os/descriptor.hpp"

namespace tictactoe::os {

std::uint64_t random_bits() {
    std::uint64_t bits = 0;
    if (getentropy(&bits, sizeof bits) != 0) fail("cannot get random bits from the system");
    return bits;
}

}  // namespace tictactoe::os
