#pragma once

#include <cerrno>
#include <ostream>

namespace tictactoe::os {

/// While it lives, it notes why a stream's first failed write failed. The stream does not, and
/// errno has moved on by the time that anyone asks.
class OutputWatch : private std::streambuf {
public:
    explicit OutputWatch(std::ostream& stream) : stream_(stream), target_(stream.rdbuf(this)) {}
    OutputWatch(const OutputWatch&) = delete;
    OutputWatch& operator=(const OutputWatch&) = delete;
    ~OutputWatch() override { stream_.rdbuf(target_); }

    /// Gives the errno of the first write that failed, or zero.
    int flush() {
        sync();
        return error_;
    }

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        return went_well(target_->sputn(bytes, count) == count) ? count : 0;
    }

    int overflow(int byte) override {
        return went_well(target_->sputc(static_cast<char>(byte)) >= 0) ? byte : traits_type::eof();
    }

    int sync() override { return went_well(target_->pubsync() == 0) ? 0 : -1; }

    bool went_well(bool written) {
        if (!written && error_ == 0) error_ = errno;
        return written;
    }

    std::ostream& stream_;
    std::streambuf* target_;
    int error_ = 0;
};

}  // namespace tictactoe::os
