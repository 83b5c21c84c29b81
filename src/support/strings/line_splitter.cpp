#include "support/strings/line_splitter.hpp"

#include "support/strings/utf8.hpp"

namespace tictactoe::strings {
namespace {

using enum InputLine::Flaw;

InputLine::Flaw encoding_flaw(std::string_view text) {
    if (text.starts_with("\xff\xfe") || text.starts_with("\xfe\xff")) return Utf16;
    // Text may contain tabs, form feeds and escapes, but a control code below tab means binary
    // data.
    for (const char byte : text)
        if (static_cast<unsigned char>(byte) < '\t') return Binary;
    return is_utf8(text) ? None : NotUtf8;
}

}  // namespace

std::string describe(InputLine::Flaw flaw) {
    switch (flaw) {
        case TooLong: return "is over the limit of 64 KiB for a line";
        case Endless: return "is far over the limit of 64 KiB for a line, so reading stops there";
        case Utf16: return "is in the UTF-16 encoding. Save it as UTF-8";
        case Binary: return "holds binary data, or text in UTF-16. Give UTF-8 text";
        case NotUtf8: return "is not UTF-8: it is binary, or in another encoding. Save it as UTF-8";
        case None: break;
    }
    return "";
}

std::vector<InputLine> LineSplitter::feed(std::string_view bytes) {
    std::vector<InputLine> lines;
    for (const char byte : bytes) {
        if (ended_) break;
        if (byte == '\r' || byte == '\n') {
            if (byte == '\r' || !after_cr_) lines.push_back(finish_line());
        } else if (++length_ <= longest_line) {
            text_ += byte;
        } else if (length_ == endless) {
            lines.push_back(finish_line());
            ended_ = true;
        }
        after_cr_ = byte == '\r';
    }
    return lines;
}

std::vector<InputLine> LineSplitter::finish() {
    ended_ = true;
    if (length_ == 0) return {};
    return {finish_line()};
}

InputLine LineSplitter::finish_line() {
    InputLine line{++count_, std::move(text_), None};
    line.flaw = encoding_flaw(line.text);
    // A long line may have been truncated inside a character, which is not an encoding error.
    if (length_ > longest_line && (line.flaw == None || line.flaw == NotUtf8))
        line.flaw = length_ == endless ? Endless : TooLong;
    if (line.flaw != None) line.text.clear();
    text_.clear();
    length_ = 0;
    return line;
}

}  // namespace tictactoe::strings
