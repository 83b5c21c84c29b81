#pragma once

#include <cassert>
#include <optional>
#include <string>
#include <utility>

namespace tictactoe {

/// Why some text was refused, in words fit to show to whoever wrote it.
struct Problem {
    std::string reason;
    std::string part;  ///< Which of the text's named parts is at fault, if it has any.
};

/// A value read from text, or the Problem with that text. C++20 has no std::expected.
template <class T>
class Parsed {
public:
    Parsed(T value) : value_(std::move(value)) {}
    Parsed(Problem problem) : problem_(std::move(problem)) {}

    explicit operator bool() const { return value_.has_value(); }
    const T& operator*() const { return value_.value(); }
    const T* operator->() const { return &**this; }
    const Problem& problem() const {
        assert(!value_);
        return problem_;
    }

private:
    std::optional<T> value_;
    Problem problem_;
};

}  // namespace tictactoe
