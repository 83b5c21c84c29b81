#pragma once

#include <cassert>
#include <optional>
#include <string>
#include <utility>

namespace tictactoe {

/// Explains why some text could not be parsed, in words that can be shown to the user.
struct Problem {
    std::string reason;
    std::string part;  ///< This names the field that is wrong, if the text has named fields.
};

/// Holds either a parsed value or the Problem that prevented it. C++20 has no std::expected.
template <class T>
class Parsed {
public:
    Parsed(T value) : value_(std::move(value)) {}
    Parsed(Problem problem) : problem_(std::move(problem)) {}

    explicit operator bool() const { return value_.has_value(); }
    const T& operator*() const { return value_.value(); }
    const T* operator->() const { return &**this; }
    T value_or(T fallback) const { return value_.value_or(std::move(fallback)); }
    const Problem& problem() const {
        assert(!value_);
        return problem_;
    }

private:
    std::optional<T> value_;
    Problem problem_;
};

}  // namespace tictactoe
