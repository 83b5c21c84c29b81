#include "ui/terminal/keys.hpp"

#include "helpers/catch.hpp"

namespace tictactoe::ui {

using Inputs = std::vector<Input>;

TEST_CASE("keys decode the same whole or a byte at a time") {
    const std::string bytes = "\x1b[A\x1bOB\x1b[C\x1bOD\r\n\n\x1bOM\x1bOqQ\f\x1b[<0;81;3M\x1b[M q#";
    const Inputs wanted{Key::Up,    Key::Down,    Key::Right,   Key::Left,
                        Key::Enter, Key::Enter,   Key::Enter,   '1',
                        'Q',        Key::Repaint, Point{80, 2}, Point{80, 2}};
    CHECK(KeyDecoder().feed(bytes) == wanted);

    KeyDecoder decoder;
    Inputs got;
    for (const char byte : bytes)
        for (const Input input : decoder.feed({&byte, 1})) got.push_back(input);
    CHECK(got == wanted);
    CHECK_FALSE(decoder.timeout());
}

TEST_CASE("the editing keys decode in each terminal's spelling") {
    CHECK(
        KeyDecoder().feed("\x1b[H\x1bOH\x1b[1~\x1b[7~\x1b[F\x1b[4~\x1b[5~\x1b[6~\x1b[3~\x7f\b\t") ==
        Inputs{Key::Home, Key::Home, Key::Home, Key::Home, Key::End, Key::End, Key::PageUp,
               Key::PageDown, Key::Delete, Key::Backspace, Key::Backspace, Key::Tab});
    CHECK(KeyDecoder().feed("\x1b[P") == Inputs{Key::Delete});
}

TEST_CASE("unknown escape sequences are discarded completely") {
    const char* const noise =
        GENERATE("\x1bq", "\x1b\r", "\x1bOP", "\x1b[1;2P", "\x1bOR", "\x1b[15~", "\x1b[[A",
                 "\x1b[1;5C", "\x1b[1;2R", "\x1bO2R", "\x1b[23$",
                 "\x1b]11;rgb:0000/0000/0000\x1b\\", "\x1b]10;rgb:1/2/3\a", "\x1bP1$r0q\x1b\\",
                 "\x1b_Gi=1;OK\x1b\\", "\x1b[?2004;1$y", "\x1b\x1b[A", "\x13", "\x1b[<64;5;5M",
                 "\x1b[<2;5;5M", "\x1b[<0;5;5m", "\x1b[<0;5M", "\x1b[M`qq", "\x1b[M#qq");
    CAPTURE(noise);
    CHECK(KeyDecoder().feed(std::string(noise) + "7") == Inputs{'7'});
}

TEST_CASE("nothing in a paste is a key") {
    const std::string text = "q5\r\x1b[A\x1b";
    Inputs wanted;
    wanted.reserve(text.size() + 2);
    for (const char byte : text) wanted.emplace_back(PastedByte{byte});
    wanted.insert(wanted.end(), {Key::PasteEnd, '7'});
    CHECK(KeyDecoder().feed("\x1b[200~" + text + "\x1b[201~7") == wanted);
}

TEST_CASE("a lone Esc is reported on timeout, and the late rest of a sequence is discarded") {
    KeyDecoder decoder;
    CHECK(decoder.feed("\x1b").empty());
    CHECK(decoder.timeout().value() < std::chrono::milliseconds(250));
    CHECK(decoder.on_timeout() == Input{Key::Escape});
    SECTION("a tail") {
        CHECK(decoder.feed("[1;2R").empty());
    }
    SECTION("a key") {
        CHECK(decoder.feed("q") == Inputs{'q'});
    }
    SECTION("nothing") {
        CHECK_FALSE(decoder.on_timeout());
        CHECK_FALSE(decoder.timeout());
    }
}

TEST_CASE("a terminal's reply is discarded however it is split, but a key after Esc is kept") {
    KeyDecoder decoder(std::chrono::milliseconds(900));
    for (const char byte : std::string("\x1b]11;rgb:0000/0000/0000\x1b\\"))
        CHECK(decoder.feed({&byte, 1}).empty());
    CHECK(decoder.feed("\x1b").empty());
    CHECK(decoder.timeout() == std::chrono::milliseconds(900));
    CHECK(decoder.feed("5") == Inputs{Key::Escape, '5'});
}

TEST_CASE("an unfinished sequence or paste does not block the keyboard") {
    KeyDecoder decoder;
    CHECK(decoder.feed(GENERATE("\x1b[", "\x1bO", "\x1b[M ", "\x1b[200~text")).empty());
    REQUIRE(decoder.timeout());
    CHECK_FALSE(decoder.on_timeout());
    CHECK(decoder.feed("q") == Inputs{'q'});
}

}  // namespace tictactoe::ui
