#include <algorithm>
#include <array>
#include <random>
#include <set>

#include "helpers/catch.hpp"
#include "helpers/positions.hpp"
#include "rules/lines.hpp"
#include "ui/messages/commentary.hpp"
#include "ui/terminal/text.hpp"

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
        if (after_.winner())
            return "wins with " + in_words(before_.rules().win_length()) + " in a row";
        switch (fact.kind) {
            case FactKind::MakesThreats:
                return say_if(fact.squares.size() > 1 && fact.squares == new_threats(),
                              "makes " + threats + " at once" + squares);
            case FactKind::BlocksOneThreat:
                return say_if(fact.squares.size() > 1 && is_among(move_, fact.squares) &&
                                  fact.squares == winning_moves(before_, other_),
                              "blocks one of " + threats + squares);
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
        const std::string one = is_open(fact) ? "an open " + length : length + " in a line";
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

/// Returns whether the player would have three boards in a row through `board` after winning one
/// more open board.
bool is_second_in_a_line(const UltimateGame& game, std::size_t board, Player player) {
    return std::ranges::any_of(winning_moves(game.results(), player), [&](Square third) {
        return !game.is_closed(place_of(third)) &&
               is_among(square_at(board),
                        with_mark(game.results(), third, player).winning_squares());
    });
}

/// Returns what the move does in its own small board, or nothing if it only places a mark.
std::optional<std::string> words_for_own_board(const AnyGame& game, Square move) {
    const Player player = game.turn();
    const std::size_t board = ultimate::board_of(move);
    const std::string name = ultimate::board_name(board);
    const Square place = square_at(ultimate::place_in_board(move));
    const Board& before = game.as<UltimateGame>().small_board(board);
    const Board after = with_mark(before, place, player);
    if (after.winner())
        return is_second_in_a_line(game.after(move).as<UltimateGame>(), board, player)
                   ? "wins a second board in a line (" + name + ")"
                   : "wins " + name;
    if (with_mark(before, place, opponent(player)).winner())
        return "blocks " + to_string(opponent(player)) + "'s line in " + name;
    for (const Square third : winning_moves(after, player))
        if (is_among(place, with_mark(after, third, player).winning_squares()))
            return "makes two in a row in " + name;
    return std::nullopt;
}

std::set<std::size_t> playable_boards(const AnyGame& game) {
    std::set<std::size_t> boards;
    for (const Square move : game.legal_moves()) boards.insert(ultimate::board_of(move));
    return boards;
}

std::string words_for_destination(const AnyGame& next) {
    const std::string other = to_string(next.turn());
    if (playable_boards(next).size() > 1) return "gives " + other + " a free move";
    const std::size_t board = *playable_boards(next).begin();
    const std::string sends = "sends " + other + " to " + ultimate::board_name(board);
    const std::string sends_to_which = sends + ", which " + other;
    for (const Square reply : next.legal_moves())
        if (next.after(reply).as<UltimateGame>().winner_of_board(board))
            return sends_to_which + " can win at once";
    for (std::size_t place = 0; place < 9; ++place)
        if (next.at(ultimate::square_in(board, place)) == next.turn())
            return sends_to_which + " cannot win yet";
    return sends + ", where " + other + " has no marks";
}

/// Returns everything that should be said about a move in Ultimate.
std::vector<std::string> words_for_ultimate(const AnyGame& game, Square move) {
    const AnyGame next = game.after(move);
    if (next.winner()) return {"wins with three boards in a row"};
    if (next.over()) return {"ends the game in a draw"};
    std::vector<std::string> words;
    if (const auto own = words_for_own_board(game, move)) words.push_back(*own);
    words.push_back(words_for_destination(next));
    const auto is_free = [&](Square each) { return playable_boards(game.after(each)).size() > 1; };
    if (!is_free(move) && std::ranges::any_of(game.legal_moves(), is_free))
        words.emplace_back("avoids giving a free move");
    return words;
}

std::string words_of(const ai::Fact& fact, const AnyGame& game) {
    return messages::Commentary({}, game, line_naming).what_it_does({.facts = {fact}}, game);
}

/// Returns whether the tip would fit two lines of an 80-column screen, both as a guess and
/// as a proof.
bool fits_two_lines(ai::Tip tip, const AnyGame& game) {
    using Reason = ai::Tip::Reason;
    const messages::Commentary commentary({}, game, screen_naming);
    return std::ranges::all_of(std::array{Reason::LooksBest, Reason::ForcesWin, Reason::IsSafe},
                               [&](Reason reason) {
                                   tip.reason = reason;
                                   return ui::wrap(commentary.tip(tip), 76).size() <= 2;
                               });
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
    const ai::Tip tip = ai::explain(*ai::make_engine(game.kind()), game, {at(move)});
    return messages::Commentary({}, game, naming).what_it_does(tip, game);
}

bool can_win_at_once(const AnyGame& game) {
    return std::ranges::any_of(game.legal_moves(),
                               [&](Square move) { return game.after(move).winner().has_value(); });
}

/// Checks a move that a note suggests, and everything that the note says it does.
void check_suggestion(const ai::Tip& tip, const AnyGame& game) {
    REQUIRE(game.is_legal(tip.move));
    std::vector<std::string> words;
    words.reserve(tip.facts.size());
    for (const ai::Fact& fact : tip.facts) words.push_back(words_of(fact, game));
    if (game.kind() == GameKind::Ultimate) {
        REQUIRE(words == words_for_ultimate(game, tip.move));
        return;
    }
    static const std::vector<CompleteLine> lines = every_line(rules_of(15, 15, 5));
    const LargeBoardJudge judge(game.as<Game>(), tip.move, lines);
    for (std::size_t i = 0; i < words.size(); ++i)
        REQUIRE(words[i] == judge.words_for(tip.facts[i]));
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

    REQUIRE((mistake.kind == Kind::MissedWin) == can_win_at_once(before));
    if (mistake.kind == Kind::MissedWin) REQUIRE(before.after(mistake.better.move).winner());
    if (mistake.kind == Kind::MissedBlock) REQUIRE(can_win_at_once(after));
    if (mistake.danger) REQUIRE((mistake.danger == ai::Danger::Win) == can_win_at_once(after));
    if (mistake.kind == Kind::Drifted) REQUIRE_FALSE(contains(text, "proven"));

    AnyGame played_out = game.rewound(mistake.variation_start());
    for (const Square move : mistake.principal_variation) {
        REQUIRE(played_out.is_legal(move));
        played_out.play(move);
    }
    if (mistake.danger && !mistake.missed_a_win() && played_out.over())
        REQUIRE(played_out.winner() == after.turn());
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
            REQUIRE(review.mistakes.size() <= 3);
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
            const ai::Tip tip = ai::explain(*engine, game, {move});
            CAPTURE(to_string(game.grid()), rules.win_length(), to_string(game.moves()),
                    to_string(move));
            REQUIRE_FALSE(tip.facts.empty());
            const LargeBoardJudge judge(game.as<Game>(), move, lines);
            for (const ai::Fact& fact : tip.facts) {
                REQUIRE(words_of(fact, game) == judge.words_for(fact));
                seen.insert(fact.kind);
            }
            REQUIRE(fits_two_lines(tip, game));
            game.play(move);
            if (game.over()) game = AnyGame(classic(rules));
        }
    }
    CHECK(seen.size() == 9);
}

TEST_CASE("every fact about a move in Ultimate is true, and none is left out") {
    const auto engine = ai::make_engine(GameKind::Ultimate);
    std::mt19937 random(25);
    std::set<FactKind> seen;
    AnyGame game(ultimate_game);
    for (int position = 0; position < 2'000; ++position) {
        const Square move = random_move(game, random);
        const ai::Tip tip = ai::explain(*engine, game, {move});
        std::vector<std::string> words;
        for (const ai::Fact& fact : tip.facts) {
            words.push_back(words_of(fact, game));
            seen.insert(fact.kind);
        }
        CAPTURE(to_string(game.moves()), to_string(move));
        REQUIRE(words == words_for_ultimate(game, move));
        REQUIRE(fits_two_lines(tip, game));
        game.play(move);
        if (game.over()) game = AnyGame(ultimate_game);
    }
    CHECK(seen.size() == 10);
}

TEST_CASE("the two most important facts about a move are joined in one phrase") {
    const auto on_large = [](const char* moves, const char* move, Naming naming = screen_naming) {
        return what_move_does(game_after(moves, classic(rules_of(15, 15, 5))), move, naming);
    };
    CHECK(on_large("", "h8") == "lies on 20 possible winning lines for X");
    CHECK(on_large("h8 a1", "i8", line_naming) == "makes an open two (h8 and i8)");
    CHECK(on_large("e8 d8 f8 h9 g8 h10 a1 h11", "h8") ==
          "makes four in a line and blocks an open three");
    CHECK(on_large("f8 a1 g8 a15 h9 o1 h10 o15", "h8") == "makes two open threes");
    CHECK(on_large("f8 a1 g8 a15 h9 o1", "h8") == "makes an open three and an open two");
    CHECK(on_large("g8 a1 h8 a15 i8 o1", "j8") == "makes two threats at once");
    CHECK(on_large("g8 a1 h8 a15 i8 o1 j8", "k8") == "blocks one of two threats");
    CHECK(what_move_does(game_after("b1 d1 c1 g1", ultimate_game), "a1") ==
          "wins the top left board and gives O a free move");
    CHECK(what_move_does(game_after("a1 b2 b1 c3"), "c1").empty());
    CHECK(what_move_does(game_after("a1", vanishing_game), "b2").empty());
}

TEST_CASE("a tip that is only a guess says so, after saying what the move does") {
    for (const Variant variant : {classic(rules_of(15, 15, 5)), ultimate_game}) {
        const auto engine = ai::make_engine(variant.kind);
        AnyGame game(variant);
        int guesses = 0;
        while (game.moves().size() < 12) {
            ai::Budget budget(ai::Budget::second / 200);
            const ai::Tip tip = ai::tip(*engine, game, budget);
            const messages::Commentary commentary({}, game, screen_naming);
            if (tip.reason == ai::Tip::Reason::LooksBest) {
                ++guesses;
                const std::string deed = commentary.what_it_does(tip, game);
                CHECK_FALSE(deed.empty());
                CHECK(commentary.tip(tip).ends_with(". That " + deed +
                                                    ". It looks best, but is unproven."));
            }
            game.play(tip.move);
        }
        CHECK(guesses >= 4);
    }
}

}  // namespace tictactoe::test
