#include <algorithm>
#include <array>
#include <map>
#include <random>
#include <set>

#include "helpers/catch.hpp"
#include "helpers/positions.hpp"
#include "rules/lines.hpp"
#include "ui/messages/commentary.hpp"
#include "ui/terminal/text.hpp"
#include "ultimate_facts.hpp"

// These tests work out from the rules alone what may be said about a move, and compare the coach's
// words with that.
namespace tictactoe::test {
namespace {

using messages::in_words;
using messages::line_naming;
using messages::Naming;
using messages::screen_naming;
using FactKind = ai::Fact::Kind;
using SquareList = std::vector<Square>;

bool is_among(Square square, const SquareList& squares) {
    return std::ranges::count(squares, square) > 0;
}

Board with_mark(Board board, Square square, Player player) {
    if (board.place(square, player) != MoveResult::Ok) throw std::logic_error("taken");
    return board;
}

std::string listed(const SquareList& squares) {
    return " (" + messages::where(squares, "and", {}, line_naming) + ")";
}

/// Returns every line that could win on an empty board.
std::vector<CompleteLine> every_line(Rules rules) {
    Board full(rules);
    for (const Square square : rules.squares()) full = with_mark(full, square, Player::X);
    return complete_lines(full);
}

/// This judges facts about one move on a large board.
class LargeBoardJudge {
public:
    LargeBoardJudge(const Game& game, Square move, const std::vector<CompleteLine>& lines)
        : lines_(lines),
          move_(move),
          player_(game.turn()),
          other_(opponent(player_)),
          before_(game.board()),
          after_(with_mark(before_, move, player_)) {}

    /// Returns the words for the fact if it is true, and otherwise "false".
    std::string words_for(const ai::Fact& fact) const {
        const auto say_if = [](bool holds, const std::string& words) {
            return holds ? words : "false";
        };
        const std::string threats = in_words(static_cast<int>(fact.squares.size())) + " threats";
        const std::string squares = listed(fact.squares);

        switch (fact.kind) {
            case FactKind::MakesThreats:
                return say_if(fact.squares.size() > 1 && fact.squares == new_threats(),
                              "makes " + threats + " at once" + squares);
            case FactKind::MakesOpenLine:
            case FactKind::MakesLine:
                return say_if(names_its_lines(fact, lines_made(fact)), "makes " + lines_in(fact));
            case FactKind::BlocksOpenLine:
            case FactKind::BlocksLine:
                return say_if(names_its_lines(fact, lines_blocked(fact)),
                              "blocks " + lines_in(fact));
            case FactKind::LiesOnLines: return "lies on " + possible_lines(player_);
            case FactKind::RulesOutLines: return "rules out " + possible_lines(other_);
            default: return "false";
        }
    }

private:
    static bool is_open(const ai::Fact& fact) {
        return fact.kind == FactKind::MakesOpenLine || fact.kind == FactKind::BlocksOpenLine;
    }

    static std::string lines_in(const ai::Fact& fact) {
        const std::string count = in_words(fact.count);
        const std::string length = in_words(fact.length);
        const std::string plural = fact.length == 6 ? "sixes" : length + "s";
        const std::string one = is_open(fact) ? "an open " + length : "a line of " + length;
        const std::string many =
            count + (is_open(fact) ? " open " + plural : " lines of " + length);
        return (fact.count == 1 ? one : many) + listed(fact.squares);
    }

    /// Checks that the fact's squares are exactly the marks of as many lines as it claims.
    static bool names_its_lines(const ai::Fact& fact, std::vector<SquareList> lines) {
        const auto is_named = [&](Square mark) { return is_among(mark, fact.squares); };
        std::erase_if(lines, [&](const SquareList& marks) {
            return std::ssize(marks) != fact.length || !std::ranges::all_of(marks, is_named);
        });
        std::set<std::string> distinct_lines;
        std::set<std::string> distinct_marks;
        for (const SquareList& marks : lines) {
            distinct_lines.insert(to_string(marks));
            for (const Square mark : marks) distinct_marks.insert(to_string(mark));
        }
        return std::ssize(distinct_lines) == fact.count &&
               distinct_marks.size() == fact.squares.size();
    }

    std::vector<SquareList> usable_lines(const Board& board, Player player, Square through) const {
        const auto is_blocked = [&](Square each) { return board.at(each) == opponent(player); };
        std::vector<SquareList> usable;
        for (const CompleteLine& line : lines_)
            if (line.contains(through) && std::ranges::none_of(line.squares, is_blocked))
                usable.push_back(line.squares);
        return usable;
    }

    /// Checks that the line has a twin, shifted by one square, and that the player would threaten
    /// to win in both after filling the squares that they share.
    bool has_open_twin(const Board& board, Player player, const SquareList& line) const {
        return std::ranges::any_of(
            usable_lines(board, player, line[1]), [&](const SquareList& twin) {
                SquareList ends;
                for (const SquareList* each : {&line, &twin})
                    for (const Square square : *each)
                        if (!is_among(square, line) || !is_among(square, twin))
                            ends.push_back(square);
                return ends.size() == 2 && !board.at(ends[0]) && !board.at(ends[1]);
            });
    }

    /// Returns the player's marks in each line through the square that the player can still use.
    std::vector<SquareList> marks_in_lines(const Board& board, Player player, Square through,
                                           bool only_open) const {
        std::vector<SquareList> lines = usable_lines(board, player, through);
        if (only_open)
            std::erase_if(lines,
                          [&](const auto& line) { return !has_open_twin(board, player, line); });
        for (SquareList& line : lines)
            std::erase_if(line, [&](Square square) { return !board.at(square); });
        return lines;
    }

    std::vector<SquareList> lines_made(const ai::Fact& fact) const {
        return marks_in_lines(after_, player_, move_, is_open(fact));
    }

    std::vector<SquareList> lines_blocked(const ai::Fact& fact) const {
        std::vector<SquareList> lines = marks_in_lines(before_, other_, move_, is_open(fact));
        std::erase_if(lines, [&](const SquareList& marks) {
            const auto has_them_all = [&](const SquareList& rest) {
                return std::ranges::all_of(marks,
                                           [&](Square mark) { return is_among(mark, rest); });
            };
            return marks.empty() ||
                   std::ranges::any_of(marks_in_lines(after_, other_, marks[0], is_open(fact)),
                                       has_them_all);
        });
        return lines;
    }

    SquareList new_threats() const {
        SquareList threats = winning_moves(after_, player_);
        std::erase_if(threats, [&](Square each) {
            return with_mark(before_, each, player_).winner().has_value();
        });
        return threats;
    }

    std::string possible_lines(Player player) const {
        const auto count = static_cast<int>(usable_lines(before_, player, move_).size());
        return in_words(count) + " possible winning line" + (count == 1 ? "" : "s") + " for " +
               to_string(player);
    }

    const std::vector<CompleteLine>& lines_;
    Square move_;
    Player player_;
    Player other_;
    Board before_;
    Board after_;
};

std::string words_of(const ai::Fact& fact, const AnyGame& game) {
    return messages::Commentary({}, game, line_naming).what_it_does({fact}, game.turn());
}

/// Returns whether the text fits two lines of an 80-column screen.
bool fits_two_lines(const std::string& text) {
    return ui::wrap(text, 76).size() <= 2;
}

/// Returns the commentary for a screen on which this player faces the computer.
messages::Commentary on_screen_for(Player person, const AnyGame& game) {
    Setup setup{.variant = game.variant()};
    setup.players[opponent(person)].kind = Computer{};
    return {setup, game, screen_naming};
}

/// Checks the length of the tip for this move, both as a guess and as a proof.
void check_length_of_tip(ai::Engine& engine, const AnyGame& game, Square move) {
    ai::Tip tip = ai::explain(engine, game, {move});
    for (const auto value : {std::optional<ai::Value>(), std::optional(ai::Value::Win)}) {
        tip.value = value;
        const std::string text = on_screen_for(game.turn(), game).tip(tip);
        CAPTURE(text);
        REQUIRE(fits_two_lines(text));
    }
}

/// Returns a random move that is usually near a recent one, so that long lines arise.
Square nearby_move(const AnyGame& game, std::mt19937& random) {
    for (int attempt = 0; attempt < 8 && !game.moves().empty(); ++attempt) {
        const Square mark = game.moves()[random() % game.moves().size()];
        const Square near{mark.col + static_cast<int>(random() % 3) - 1,
                          mark.row + static_cast<int>(random() % 3) - 1};
        if (game.is_legal(near)) return near;
    }
    return random_move(game, random);
}

std::string what_move_does(const AnyGame& game, const char* move, Naming naming = screen_naming) {
    return messages::Commentary({}, game, naming)
        .what_it_does(ai::make_engine(game.kind())->facts(game, at(move)), game.turn());
}

bool can_win_at_once(const AnyGame& game) {
    return std::ranges::any_of(game.legal_moves(),
                               [&](Square move) { return game.after(move).winner().has_value(); });
}

/// Checks a move that a note suggests, and everything that the note says it does.
void check_suggestion(const ai::Tip& tip, const AnyGame& game) {
    REQUIRE(game.is_legal(tip.move));
    static const std::vector<CompleteLine> lines = every_line(rules_of(15, 15, 5));
    for (const ai::Fact& fact : tip.facts) {
        if (game.kind() == GameKind::Ultimate)
            REQUIRE(holds_in_ultimate(fact, game, tip.move));
        else
            REQUIRE(words_of(fact, game) ==
                    LargeBoardJudge(game.as<Game>(), tip.move, lines).words_for(fact));
    }
}

/// Checks what a tip says will happen in the position after its move.
void check_follow_up(const std::string& text, const AnyGame& after) {
    if (!contains(text, "must block") && !contains(text, "Next, ")) return;
    const Board& board = after.as<Game>().board();
    const Player player = opponent(after.turn());
    if (contains(text, "must block"))
        REQUIRE(text.ends_with("must block " + to_string(winning_moves(board, player)) + "."));
    else
        REQUIRE(std::ranges::any_of(after.legal_moves(), [&](Square next) {
            return winning_moves(with_mark(board, next, player), player).size() > 1;
        }));
}

/// Drops the words that name a square, so that sentences which differ only in those count as one.
std::string without_squares(std::string_view sentence) {
    std::vector<std::string> words;
    for (const std::string_view word : strings::words(sentence, " "))
        if (!strings::has_any(word, "0123456789") && word != "This" &&
            strings::lower(word) != "square")
            words.emplace_back(word);
    return strings::join(words, " ");
}

void check_note(const ai::Mistake& mistake, const AnyGame& game) {
    using Kind = ai::Mistake::Kind;
    const AnyGame before = game.rewound(mistake.index);
    const AnyGame after = game.rewound(mistake.index + 1);
    const std::string text = messages::Commentary({}, game, line_naming).note(mistake);
    CAPTURE(to_string(game.moves()), text);
    REQUIRE(text.starts_with("Move " + std::to_string(mistake.index + 1) + ": " +
                             to_string(before.turn()) + " played " +
                             to_string(after.moves().back()) + "."));
    REQUIRE(mistake.better.move != after.moves().back());
    check_suggestion(mistake.better, before);
    if (mistake.reply) check_suggestion(*mistake.reply, after);

    const messages::Commentary on_screen = on_screen_for(before.turn(), game);
    REQUIRE(fits_two_lines(on_screen.note(mistake)));
    REQUIRE(fits_two_lines(on_screen.answer(mistake)));
    REQUIRE(fits_two_lines(on_screen_for(after.turn(), game).note(mistake)));

    REQUIRE(
        contains(text, "free move, such as") ==
        (mistake.reply && playable_boards(after).size() > 1 && game.kind() == GameKind::Ultimate));
    REQUIRE((mistake.kind == Kind::MissedWin && mistake.moves_to_win() == 1) ==
            can_win_at_once(before));
    if (can_win_at_once(before)) REQUIRE(before.after(mistake.better.move).winner());
    if (mistake.kind == Kind::MissedBlock)
        REQUIRE_FALSE(can_win_at_once(before.after(mistake.better.move)));
    if (mistake.kind == Kind::MissedBlock) REQUIRE(can_win_at_once(after));
    if (mistake.danger) REQUIRE((mistake.danger == ai::Danger::Win) == can_win_at_once(after));
    if (mistake.kind == Kind::Drifted)
        REQUIRE(contains(text, "force") == (mistake.better.value == ai::Value::Win));

    AnyGame played_out = game.rewound(mistake.variation_start());
    for (const Square move : mistake.principal_variation) {
        REQUIRE(played_out.is_legal(move));
        played_out.play(move);
    }
    if (mistake.danger && !mistake.missed_a_win() && played_out.over())
        REQUIRE(played_out.winner() == after.turn());
    if (mistake.kind == Kind::MissedWin) REQUIRE(played_out.winner() == before.turn());
}

}  // namespace

TEST_CASE("every fact in the notes of a review is true") {
    std::mt19937 random(25);
    for (const Variant variant : {classic(rules_of(15, 15, 5)), ultimate_game}) {
        const auto engine = ai::make_engine(variant.kind);
        std::set<ai::Mistake::Kind> seen;
        for (std::size_t positions = 0; positions < 1'000;) {
            AnyGame game(variant);
            const std::size_t length = 8 + random() % 60;
            while (!game.over() && game.moves().size() < length)
                game.play(nearby_move(game, random));
            ai::Budget budget(ai::Budget::second / 50);
            const ai::Review review = ai::review(*engine, game, budget);
            REQUIRE(std::ranges::count_if(review.mistakes, [](const ai::Mistake& each) {
                        return each.kind != ai::Mistake::Kind::MissedWin;
                    }) <= 3);
            REQUIRE(review.expected_scores.size() == game.moves().size() + 1);
            for (const ai::Mistake& mistake : review.mistakes) {
                check_note(mistake, game);
                seen.insert(mistake.kind);
            }
            positions += game.moves().size();
        }
        CHECK(seen.size() >= 3);
    }
}

TEST_CASE("every fact about a move on a large board is true") {
    const auto engine = ai::make_engine(GameKind::Classic);
    std::mt19937 random(25);
    std::set<FactKind> seen;
    for (const Rules rules :
         {rules_of(15, 15, 5), rules_of(9, 9, 5), rules_of(7, 6, 4), rules_of(4, 4, 3),
          rules_of(4, 4, 4), rules_of(10, 10, 6), rules_of(12, 3, 8)}) {
        const std::vector<CompleteLine> lines = every_line(rules);
        AnyGame game(classic(rules));
        const int positions = rules.cols() == 15 ? 1'000 : 300;
        for (int position = 0; position < positions; ++position) {
            const Square move = nearby_move(game, random);
            if (game.after(move).winner()) {
                game = AnyGame(classic(rules));
                continue;
            }
            const std::vector<ai::Fact> facts = engine->facts(game, move);
            CAPTURE(to_string(game.grid()), rules.win_length(), to_string(game.moves()),
                    to_string(move));
            REQUIRE_FALSE(facts.empty());
            const LargeBoardJudge judge(game.as<Game>(), move, lines);
            for (const ai::Fact& fact : facts) {
                REQUIRE(words_of(fact, game) == judge.words_for(fact));
                seen.insert(fact.kind);
            }
            check_length_of_tip(*engine, game, move);
            game.play(move);
            if (game.over()) game = AnyGame(classic(rules));
        }
    }
    CHECK(seen.size() == 7);
}

TEST_CASE("every fact about a move in Ultimate is true, and no cost is named without a gain") {
    const auto engine = ai::make_engine(GameKind::Ultimate);
    std::mt19937 random(25);
    std::set<FactKind> seen;
    AnyGame game(ultimate_game);
    for (int position = 0; position < 2'000; ++position) {
        const Square move = random_move(game, random);
        CAPTURE(to_string(game.moves()), to_string(move));
        if (game.after(move).winner()) {
            game = AnyGame(ultimate_game);
            continue;
        }
        const std::vector<ai::Fact> facts = engine->facts(game, move);
        for (const ai::Fact& fact : facts) {
            CAPTURE(static_cast<int>(fact.kind), fact.boards, to_string(fact.moves));
            REQUIRE(holds_in_ultimate(fact, game, move));
            seen.insert(fact.kind);
        }
        REQUIRE(is_whole_story(facts, game, move));
        if (game.legal_moves().size() > 1)
            for (const auto value : {std::optional<ai::Value>(), std::optional(ai::Value::Draw)}) {
                const std::string text = on_screen_for(game.turn(), game)
                                             .tip({.move = move, .value = value, .facts = facts});
                CAPTURE(text);
                REQUIRE(fits_two_lines(text));
            }
        game.play(move);
        if (game.over()) game = AnyGame(ultimate_game);
    }
    CHECK(seen.size() == 11);
}

TEST_CASE("each fact about Ultimate has its own words") {
    const auto tip_with = [](Nine needed, std::vector<ai::Fact> facts) {
        const AnyGame game = game_after("e5 d4", ultimate_game);
        facts.insert(facts.begin(), {.kind = FactKind::NeedsBoards, .boards = needed});
        return on_screen_for(Player::X, game).tip({.move = at("c1"), .facts = facts});
    };
    const auto in = [](FactKind kind, std::size_t board) {
        return ai::Fact{.kind = kind, .boards = bit_for(board)};
    };
    const auto later = [](FactKind kind, std::size_t board) {
        return ai::Fact{.kind = kind, .boards = bit_for(board), .moves = {at("c1")}};
    };
    CHECK(tip_with(0007, {in(FactKind::MarksNeededBoard, 0)}) ==
          "You need the three boards of the top row. Square 3 looks best: it adds a mark to one of "
          "them.");
    CHECK(tip_with(0401, {in(FactKind::WinsBoard, 0), {FactKind::GivesFreeMove}}) ==
          "You need the top left and bottom right boards for a line. Square 3 looks best: it wins "
          "one of them, but allows a free move.");
    CHECK(tip_with(0020, {later(FactKind::LeadsToBoard, 4), in(FactKind::GivesBoard, 2)}) ==
          "You need only the centre board for a line. Square 3 looks best: it gives up a board, "
          "but should soon win that board.");
    CHECK(tip_with(0124, {in(FactKind::GivesNothing, 1)}) ==
          "You need the three boards on the diagonal from the top right. Square 3 looks best: it "
          "keeps Computer out of them.");
    CHECK(tip_with(0, {in(FactKind::BlocksInBoard, 0)}) ==
          "You can no longer make a line, so aim for a draw. Square 3 looks best: it blocks "
          "Computer in the top left board.");
    CHECK_CONTAINS(tip_with(0444, {in(FactKind::ThreatensBoard, 0)}),
                   "right column. Square 3 looks best: it makes two in a row elsewhere.");
    CHECK_CONTAINS(tip_with(0444, {in(FactKind::GivesNothing, 2)}),
                   "it gives Computer no board to win.");
    CHECK_CONTAINS(tip_with(0444, {later(FactKind::LeadsToFreeMove, 0)}),
                   "it should earn a free move.");
}

TEST_CASE("the two most important facts about a move are joined in one phrase") {
    const auto on_large = [](const char* moves, const char* move, Naming naming = screen_naming) {
        return what_move_does(game_after(moves, classic(rules_of(15, 15, 5))), move, naming);
    };
    CHECK(on_large("", "h8") == "lies on 20 possible winning lines for X");
    CHECK(on_large("h8 a1", "i8", line_naming) == "makes an open two (h8 and i8)");
    CHECK(on_large("e8 d8 f8 h9 g8 h10 a1 h11", "h8") ==
          "makes a line of four and blocks an open three");
    CHECK(on_large("f8 a1 g8 a15 h9 o1 h10 o15", "h8") == "makes two open threes");
    CHECK(on_large("f8 a1 g8 a15 h9 o1", "h8") == "makes an open three and an open two");
    CHECK(on_large("g8 a1 h8 a15 i8 o1", "j8") == "makes two threats at once");

    CHECK(what_move_does(game_after("b1 d1 c1 g1", ultimate_game), "a1") ==
          "wins one of them, but allows a free move");
    CHECK(what_move_does(game_after("a1 b2 b1 c3"), "c1").empty());
    CHECK(what_move_does(game_after("a1", vanishing_game), "b2").empty());
}

TEST_CASE("tips in self-play are varied, fit two lines, and say whether they are proven") {
    for (const Variant variant : {classic(rules_of(15, 15, 5)), ultimate_game}) {
        constexpr int tips = 200;
        const auto engine = ai::make_engine(variant.kind);
        std::mt19937 random(25);
        std::map<std::string, int> counts;
        AnyGame game(variant);
        for (int count = 0; count < tips; ++count) {
            if (game.over()) game = AnyGame(variant);
            while (game.moves().size() < 3) game.play(nearby_move(game, random));
            ai::Budget budget(ai::Budget::second / 200);
            const ai::Tip tip = ai::tip(*engine, game, budget);
            const std::string text = on_screen_for(game.turn(), game).tip(tip);
            CAPTURE(to_string(game.moves()), text);
            REQUIRE(fits_two_lines(text));
            REQUIRE_FALSE(contains(text, "proven"));
            if (!tip.facts.empty()) REQUIRE(contains(text, "looks best") == !tip.value);
            check_suggestion(tip, game);
            check_follow_up(text, game.after(tip.move));
            for (const std::string_view sentence : strings::words(text, "."))
                ++counts[without_squares(sentence)];
            game.play(tip.move);
        }
        for (const auto& [sentence, count] : counts) {
            CAPTURE(sentence);
            CHECK(count <= tips / 4);
        }
    }
}

}  // namespace tictactoe::test
