#include "ui/terminal/keys.hpp"

#include "support/strings/strings.hpp"

namespace tictactoe::ui {
namespace {

using namespace std::chrono_literals;

constexpr char escape = '\x1b';
constexpr std::size_t longest_sequence = 32;
constexpr std::size_t longest_paste = 4096;
constexpr std::string_view x10_report = "[M";
constexpr std::string_view paste_end = "\x1b[201~";

/// Returns a click only for a plain press of the left button. The terminal numbers its columns and
/// rows from 1.
std::optional<Input> click(int button, int column, int row) {
    if (button != 0 || column < 1 || row < 1) return std::nullopt;
    return Point{column - 1, row - 1};
}

std::optional<Input> sgr_click(std::string_view parameters) {
    const auto fields = strings::split(parameters, ";");
    if (fields.size() != 3) return std::nullopt;
    const auto field = [&](std::size_t i) { return strings::parse_number(fields[i]).value_or(-1); };
    return click(field(0), field(1), field(2));
}

/// Returns whether this byte, after Esc, starts a control string: OSC, DCS, APC, PM or SOS.
bool starts_reply(char byte) {
    return strings::has_any({&byte, 1}, "]P_^X");
}

/// Decodes a key whose sequence ends in a tilde. rxvt has its own numbers for Home and End.
std::optional<Input> numbered_key(std::string_view sequence) {
    if (sequence == "[1" || sequence == "[7") return Key::Home;
    if (sequence == "[4" || sequence == "[8") return Key::End;
    if (sequence == "[3") return Key::Delete;
    if (sequence == "[5") return Key::PageUp;
    if (sequence == "[6") return Key::PageDown;
    return std::nullopt;
}

std::optional<Input> lettered_key(char last) {
    switch (last) {
        case 'A': return Key::Up;
        case 'B': return Key::Down;
        case 'C': return Key::Right;
        case 'D': return Key::Left;
        case 'H': return Key::Home;
        case 'F': return Key::End;
        default: return std::nullopt;
    }
}

}  // namespace

std::vector<Input> KeyDecoder::feed(std::string_view bytes) {
    std::vector<Input> inputs;
    // Alt with a key arrives in one read, so an Esc left from the last read was the Esc key.
    const bool follows_escape = state_ == State::Escape && !alt_ && !bytes.empty();
    if (follows_escape && !strings::has_any(bytes.substr(0, 1), "[O\\") && !starts_reply(bytes[0]))
        inputs.push_back(*on_timeout());
    for (const char byte : bytes) {
        const std::optional<Input> input = take(byte);
        if (input == Input{Key::PasteEnd})
            for (const char pasted : pasted_) inputs.emplace_back(PastedByte{pasted});
        if (input) inputs.push_back(*input);
        previous_ = byte;
    }
    return inputs;
}

std::optional<std::chrono::milliseconds> KeyDecoder::timeout() const {
    if (state_ == State::Ground) return std::nullopt;
    if (state_ == State::Escape) return escape_delay_;
    if (state_ == State::Reply && sequence_.size() == 1) return escape_delay_;
    // ESC [ or ESC O may just be Alt with that key, and then it must not consume the next key.
    if (state_ == State::Sequence && sequence_.size() == 1) return 500ms;
    return 2s;
}

std::optional<Input> KeyDecoder::on_timeout() {
    const bool lone_escape = state_ == State::Escape;
    const bool typed_after_escape = state_ == State::Reply && sequence_.size() == 1 && late_;
    state_ = lone_escape ? State::LateEscape : State::Ground;
    alt_ = false;
    if (lone_escape) return Key::Escape;
    if (typed_after_escape) return take_plain(sequence_.front());
    return std::nullopt;
}

std::optional<Input> KeyDecoder::take(char byte) {
    switch (state_) {
        case State::Ground: return take_plain(byte);
        case State::Sequence: return take_in_sequence(byte);
        case State::Skipping: return take_skipped(byte);
        case State::Paste: return take_pasted(byte);
        case State::Reply: return take_in_reply(byte);
        case State::Escape:
        case State::LateEscape: break;
    }
    if (byte == '[' || byte == 'O') {
        state_ = State::Sequence;
        sequence_ = byte;
    } else if (starts_reply(byte)) {
        late_ = state_ == State::LateEscape;
        state_ = State::Reply;
        sequence_ = byte;
    } else if (state_ == State::LateEscape) {
        return take_plain(byte);
    } else if (byte == escape) {
        alt_ = true;
    } else {
        state_ = State::Ground;  // This was Alt with a key, which is ignored.
    }
    return std::nullopt;
}

std::optional<Input> KeyDecoder::take_plain(char byte) {
    state_ = byte == escape ? State::Escape : State::Ground;
    alt_ = false;
    if (byte == '\r' || (byte == '\n' && previous_ != '\r')) return Key::Enter;
    if (byte == '\f') return Key::Repaint;
    if (byte == '\t') return Key::Tab;
    if (byte == '\b' || byte == '\x7f') return Key::Backspace;
    if (static_cast<unsigned char>(byte) >= ' ') return byte;
    return std::nullopt;
}

std::optional<Input> KeyDecoder::take_in_sequence(char byte) {
    if (byte < ' ' || byte > '~') return take_plain(byte);  // The sequence was cut off.
    // rxvt ends some keys with $, but in a mode report such as ESC [ ? 1 ; 2 $ y more follows it.
    if (byte >= '@' || (byte == '$' && !strings::has_any(sequence_, ";?")))
        return finish_sequence(byte);
    if (sequence_.size() < longest_sequence) sequence_ += byte;
    return std::nullopt;
}

std::optional<Input> KeyDecoder::finish_sequence(char last) {
    state_ = State::Ground;
    if (sequence_ == "[" && (last == 'M' || last == '[')) {
        state_ = State::Skipping;
        sequence_ += last;
    } else if (sequence_ == "[200" && last == '~') {
        state_ = State::Paste;
        pasted_.clear();
        sequence_.clear();
    } else if (sequence_.starts_with("[<") && last == 'M') {
        return sgr_click(std::string_view(sequence_).substr(2));
    } else if (last == '~' && !alt_) {
        return numbered_key(sequence_);
    } else if (sequence_.size() == 1 && !alt_) {
        if (sequence_ == "O" && last == 'M') return Key::Enter;
        if (sequence_ == "[" && last == 'P') return Key::Delete;  // The terminal st sends this.
        if (sequence_ == "O" && last >= 'p' && last <= 'y')       // These are keypad digits.
            return static_cast<char>('0' + last - 'p');
        return lettered_key(last);
    }
    return std::nullopt;
}

std::optional<Input> KeyDecoder::take_skipped(char byte) {
    sequence_ += byte;
    const bool report = sequence_.starts_with(x10_report);
    if (report && sequence_.size() < x10_report.size() + 3) return std::nullopt;
    state_ = State::Ground;
    if (!report) return std::nullopt;
    const auto field = [&](std::size_t i) {
        return static_cast<unsigned char>(sequence_[x10_report.size() + i]) - ' ';
    };
    return click(field(0), field(1), field(2));
}

std::optional<Input> KeyDecoder::take_in_reply(char byte) {
    sequence_.resize(2);
    // A reply ends with ESC and a backslash. That looks like Alt with a key, so it is ignored too.
    if (byte == escape) return take_plain(byte);
    if (byte == '\a') state_ = State::Ground;
    return std::nullopt;
}

std::optional<Input> KeyDecoder::take_pasted(char byte) {
    if (byte == escape || sequence_.size() == paste_end.size()) sequence_.clear();
    sequence_ += byte;
    if (pasted_.size() < longest_paste) pasted_ += byte;
    if (sequence_ != paste_end) return std::nullopt;
    state_ = State::Ground;
    if (pasted_.ends_with(paste_end)) pasted_.resize(pasted_.size() - paste_end.size());
    return Key::PasteEnd;
}

}  // namespace tictactoe::ui
