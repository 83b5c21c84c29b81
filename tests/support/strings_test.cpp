#include "support/strings/strings.hpp"

#include "helpers/catch.hpp"
#include "support/strings/utf8.hpp"

namespace tictactoe::strings {

TEST_CASE("numbers are digits and nothing else") {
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

TEST_CASE("printable spells out controls and broken UTF-8") {
    CHECK(printable("Zoë 日本 🙂") == "Zoë 日本 🙂");
    CHECK(printable("\x1b[2J\x7f") == R"(\x1b[2J\x7f)");
    CHECK(printable("\xc2\x9b") == R"(\xc2\x9b)");                  // The one-character CSI.
    CHECK(printable("\xc0\xaf") == R"(\xc0\xaf)");                  // Overlong.
    CHECK(printable("\xed\xa0\x80") == R"(\xed\xa0\x80)");          // A surrogate.
    CHECK(printable("\xf4\x90\x80\x80") == R"(\xf4\x90\x80\x80)");  // Past Unicode.
    CHECK(printable("\xe6\x97") == R"(\xe6\x97)");                  // Cut short.
}

TEST_CASE("quote cuts long text between characters") {
    std::string forty;
    for (int i = 0; i < 40; ++i) forty += "é";
    CHECK(quote(forty) == '"' + forty + '"');
    CHECK(quote(forty + "é") == '"' + forty + "...\"");
}

}  // namespace tictactoe::strings
