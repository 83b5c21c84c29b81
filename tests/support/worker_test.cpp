#include "support/os/worker.hpp"

#include <stdexcept>

#include "helpers/catch.hpp"
#include "support/os/poll.hpp"

namespace tictactoe::os {
namespace {

void wait_for(const Worker& worker) {
    Poll poll;
    poll.watch_reading(worker.fd());
    while (!poll.ready(worker.fd())) poll.sleep();
}

}  // namespace

TEST_CASE("a finished job wakes the event loop and is collected once") {
    int answer = 0;
    Worker worker;
    worker.start([&](const std::atomic<bool>&) { answer = 42; });
    wait_for(worker);
    CHECK(worker.busy());
    CHECK(worker.collect());
    CHECK(answer == 42);
    CHECK_FALSE(worker.collect());
}

TEST_CASE("collect rethrows the exception that a job threw") {
    Worker worker;
    worker.start([](const std::atomic<bool>&) { throw std::length_error("too long"); });
    wait_for(worker);
    CHECK_THROWS_AS(worker.collect(), std::length_error);
    CHECK_FALSE(worker.busy());
}

TEST_CASE("a cancelled job is never collected") {
    Worker worker;
    worker.start([](const std::atomic<bool>& cancelled) {
        while (!cancelled) std::this_thread::yield();
    });
    CHECK_FALSE(worker.collect());
    worker.cancel();
    CHECK_FALSE(worker.busy());
    CHECK_FALSE(worker.collect());
}

}  // namespace tictactoe::os
