#pragma once

#include <string>
#include <utility>
#include <variant>

namespace tictactoe {

/// Why some text was refused, in words fit to show to whoever wrote it.
struct Problem {
    std::string reason;
};

/// A value read from text, or the Problem with that text. C++20 has no std::expected.
template <class T>
class Parsed {
public:
    Parsed(T value) : held_(std::move(value)) {}
    Parsed(Problem problem) : held_(std::move(problem)) {}

    explicit operator bool() const { return std::holds_alternative<T>(held_); }
    const T& operator*() const { return std::get<T>(held_); }
    const T* operator->() const { return &**this; }
    const Problem& problem() const { return std::get<Problem>(held_); }

private:
    std::variant<T, Problem> held_;
};

}  // namespace tictactoe
