#include <random>
#include <set>

#include "helpers/catch.hpp"
#include "helpers/screen_fixture.hpp"
#include "helpers/temp_folder.hpp"

namespace tictactoe::test {
namespace {

constexpr ui::Size large_window{100, 30};

/// Drives a screen with random keys, clicks, resizes and events, and checks it after each one.
class RandomUser {
public:
    RandomUser(const Variant& variant, unsigned seed)
        : fixture_(after("", {variant}), {80, 24}, ui::Charset::Unicode, Digits::ReadingOrder,
                   History(folder_.path(), true)),
          random_(seed) {}

    void act() {
        const auto dice = random_() % 100;
        if (dice < 60)
            press_key();
        else if (dice < 80)
            click();
        else if (dice < 90)
            resize();
        else if (dice < 97)
            deliver_review();
        else
            deliver_error();
        fixture_.now += std::chrono::milliseconds(200);
        REQUIRE_FALSE(fixture_.session.status().link);
        note_visible_errors();
        check_game_is_current();
    }

    /// Closes every page, and returns the errors that were never on the screen.
    std::set<std::string> errors_never_shown() {
        fixture_.window = large_window;
        for (int pages = 0; pages < 50; ++pages) {
            note_visible_errors();
            fixture_.handle(ui::Key::Escape);
        }
        return unseen_errors_;
    }

    const std::set<std::string>& titles_seen() const { return titles_seen_; }

private:
    template <class Item>
    Item pick(const std::vector<Item>& items) {
        return items[random_() % items.size()];
    }

    /// Looks at the screen between the keys, as a person would.
    void type(const std::string& keys) {
        ui::KeyDecoder decoder;
        for (const ui::Input input : decoder.feed(keys)) {
            if (!(ui::is(input, ui::Key::Enter) && is_on_connection_form())) fixture_.handle(input);
            note_visible_errors();
        }
        if (const auto input = decoder.on_timeout()) fixture_.handle(*input);
    }

    /// Confirming one of these forms would open a socket, which random input must never do. Only
    /// Enter confirms them, or its button on the last row, where click() never goes.
    bool is_on_connection_form() {
        const std::string page = first_word(picture(large_frame()));
        return page == "Host" || page == "Join";
    }

    void press_key() {
        type(pick<std::string>({"\r", "\r", "\r", "\r",       "\x1b", "\x1b",    "\x1b",     "h",
                                "j",  "k",  "l",  "l",        "1",    "2",       "3",        "5",
                                "7",  "9",  "u",  "y",        "r",    "n",       "m",        "m",
                                "p",  "g",  "?",  ":games\r", "\t",   "\x1b[3~", ":learn\r", ":"}));
        // On larger boards these keys start long searches, so deliver_review() stands in for them.
        if (!fixture_.game().grid().is_3x3() || random_() % 8 != 0) return;
        if (fixture_.game().variant().is_ordinary() && random_() % 2 == 0) type(":puzzle\r");
        if (first_word(picture(large_frame())) != "Review") reviewed_ = fixture_.game();
        type(pick<std::string>({"t", "v"}));
    }

    void click() {
        const ui::Point point{static_cast<int>(random_() % 100) * fixture_.window.width / 100,
                              static_cast<int>(random_() % 100) * fixture_.window.height / 100};
        // The buttons on the last row include Quit.
        if (point.y < fixture_.window.height - 1) fixture_.handle(point);
    }

    void resize() {
        fixture_.window = pick<ui::Size>(
            {{80, 24}, {80, 24}, large_window, {70, 14}, {40, 15}, {20, 8}, {12, 4}});
    }

    /// A review can arrive whatever page is open, because the search runs in the background.
    void deliver_review() {
        if (fixture_.game().moves().empty()) return;
        reviewed_ = fixture_.game();
        if (random_() % 4 == 0) type("v");
        fixture_.screen.on_events({{ai::Review{}, fixture_.session.state()}});
    }

    void deliver_error() {
        const std::string tag = "#" + std::to_string(++error_count_) + "#";
        unseen_errors_.insert(tag);
        const MatchState& state = fixture_.session.state();
        // A failure to save is reported only once in a run.
        if (error_count_ == 2)
            fixture_.screen.on_events({{SaveFailed{tag}, state}});
        else
            fixture_.screen.on_events({{BotFault{BotFault::Kind::Late, Bot{tag}}, state}});
    }

    void note_visible_errors() {
        if (unseen_errors_.empty()) return;
        const std::string shown = fixture_.picture();
        std::erase_if(unseen_errors_, [&](const std::string& tag) { return contains(shown, tag); });
    }

    ui::Frame large_frame() {
        const ui::Size window = std::exchange(fixture_.window, large_window);
        ui::Frame frame = fixture_.frame();
        fixture_.window = window;
        return frame;
    }

    static std::string first_word(const std::string& text) {
        return std::string(strings::words(text, " \n").front());
    }

    void check_game_is_current() {
        const ui::Frame frame = large_frame();
        const std::string shown = picture(frame);
        const std::string page = first_word(shown);
        titles_seen_.insert(page);
        if (page != "Review" && page != "Tic-tac-toe") return;

        CAPTURE(shown);
        if (page == "Review")
            REQUIRE(reviewed_ == fixture_.game());
        else
            REQUIRE(contains(shown,
                             messages::status(fixture_.session.state(), messages::screen_naming)));
        if (const auto input = frame.input_at(frame.cursor))
            REQUIRE(fixture_.game().grid().contains(std::get<Square>(*input)));
    }

    TempFolder folder_;
    ScreenFixture fixture_;
    std::mt19937 random_;
    std::optional<AnyGame> reviewed_;
    std::set<std::string> unseen_errors_;
    std::set<std::string> titles_seen_;
    int error_count_ = 0;
};

}  // namespace

TEST_CASE("under random input no page shows a stale game, and no error report is dropped") {
    const Variant variant =
        GENERATE(Variant{}, classic(rules_of(15, 15, 5)), vanishing_game, ultimate_game);
    std::set<std::string> titles;
    for (unsigned seed = 1; seed <= 8; ++seed) {
        CAPTURE(seed);
        RandomUser user(variant, seed);
        for (int step = 0; step < 200; ++step) user.act();
        CHECK(user.errors_never_shown().empty());
        titles.insert(user.titles_seen().begin(), user.titles_seen().end());
    }
    // These are the first words of the pages' titles.
    for (const char* const page :
         {"Tic-tac-toe", "Review", "Menu", "Help", "Past", "Games", "How", "Lesson", "The"}) {
        CAPTURE(page);
        CHECK(titles.contains(page));
    }
}

}  // namespace tictactoe::test
