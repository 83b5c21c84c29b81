#include "support/strings/strings.hpp"

#include "helpers/catch.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe::strings {

TEST_CASE("parse_number accepts only digits") {
    CHECK(parse_number("42") == 42);
    for (const char* bad : {"", "-1", "-0", "+1", "1 ", "1.0", "99999999999"})
        CHECK_FALSE(parse_number(bad));
}

TEST_CASE("split keeps empty pieces and words drops them") {
    using Pieces = std::vector<std::string_view>;
    CHECK(split("a,,b,", ",") == Pieces{"a", "", "b", ""});
    CHECK(words(" a, b ", ", ") == Pieces{"a", "b"});
    CHECK(join({"", "a"}, "-") == "-a");
    CHECK(trim(" \ta b\r\n") == "a b");
}

TEST_CASE("printable escapes control characters and invalid UTF-8") {
    CHECK(printable("Zoë 日本 🙂") == "Zoë 日本 🙂");
    CHECK(printable("\x1b[2J\x7f") == R"(\x1b[2J\x7f)");
    CHECK(printable("\xc2\x9b") == R"(\xc2\x9b)");                  // This is the CSI control.
    CHECK(printable("\xc0\xaf") == R"(\xc0\xaf)");                  // This is overlong.
    CHECK(printable("\xed\xa0\x80") == R"(\xed\xa0\x80)");          // This is a surrogate.
    CHECK(printable("\xf4\x90\x80\x80") == R"(\xf4\x90\x80\x80)");  // This is above U+10FFFF.
    CHECK(printable("\xe6\x97") == R"(\xe6\x97)");                  // This lacks a byte.
}

TEST_CASE("is_cut_short is true only when more bytes could complete the last character") {
    for (const char* text : {"\xc3", "a\xe6\x97", "\xff\xf0\x9f\x99"}) CHECK(is_cut_short(text));
    for (const char* text : {"", "a", "é", "🙂", "\x97", "\xff", "\xe6z"})
        CHECK_FALSE(is_cut_short(text));
}

TEST_CASE("quote shortens long text without splitting a character") {
    std::string forty;
    for (int i = 0; i < 40; ++i) forty += "é";
    CHECK(quote(forty) == '"' + forty + '"');
    CHECK(quote(forty + "é") == '"' + forty + "...\"");
}

}  // namespace tictactoe::strings
