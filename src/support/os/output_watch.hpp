#pragma once

#include <cerrno>
#include <ostream>

namespace tictactoe::os {

/// Records the errno of the first write to a stream that fails. The stream itself does not keep it,
/// and later calls overwrite errno before the program checks the stream.
class OutputWatch : private std::streambuf {
public:
    explicit OutputWatch(std::ostream& stream) : stream_(stream), target_(stream.rdbuf(this)) {}
    OutputWatch(const OutputWatch&) = delete;
    OutputWatch& operator=(const OutputWatch&) = delete;
    ~OutputWatch() override { stream_.rdbuf(target_); }

    /// Flushes the stream. Returns the errno of the first write that failed, or zero.
    int flush() {
        sync();
        return error_;
    }

private:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        return record(target_->sputn(bytes, count) == count) ? count : 0;
    }

    int overflow(int byte) override {
        return record(target_->sputc(static_cast<char>(byte)) >= 0) ? byte : traits_type::eof();
    }

    int sync() override { return record(target_->pubsync() == 0) ? 0 : -1; }

    bool record(bool written) {
        if (!written && error_ == 0) error_ = errno;
        return written;
    }

    std::ostream& stream_;
    std::streambuf* target_;
    int error_ = 0;
};

}  // namespace tictactoe::os
