#include "ai/classic/facts.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <functional>
#include <iterator>
#include <tuple>
#include <utility>

#include "rules/grid.hpp"

namespace tictactoe::ai::classic {
namespace {

using FactKind = Fact::Kind;

/// These steps lead across, down and along both diagonals, each in reading order.
constexpr std::array<Square, 4> line_steps{{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}};

/// A MarkedLine holds a player's marks in a stretch of squares that has none of the opponent's.
struct MarkedLine {
    std::vector<Square> marks;
    bool open = false;

    int length() const { return static_cast<int>(marks.size()); }
    std::pair<int, bool> strength() const { return {length(), open}; }
};

bool in_reading_order(Square first, Square second) {
    return std::tie(first.row, first.col) < std::tie(second.row, second.col);
}

/// Returns the player's marks in each stretch of squares that passes through `square` and is free
/// of the opponent's marks. A stretch is as long as a winning line. An open one is a square longer,
/// and both of its ends are empty.
std::vector<MarkedLine> lines_through(const Board& board, Square square, Square step,
                                      Player player) {
    const auto along = [&](int steps) {
        return Square{square.col + steps * step.col, square.row + steps * step.row};
    };
    const auto is_usable = [&](Square each) {
        return board.rules().contains(each) && board.at(each) != opponent(player);
    };
    const int length = board.rules().win_length();
    std::vector<MarkedLine> lines;
    for (int first = -length; first <= 0; ++first) {
        std::vector<Square> marks;
        int end = first;
        for (; end < first + length && is_usable(along(end)); ++end)
            if (board.at(along(end))) marks.push_back(along(end));
        if (end < first + length) continue;
        if (end > 0) lines.push_back({marks, false});
        if (is_usable(along(end)) && !board.at(along(first)) && !board.at(along(end)))
            lines.push_back({marks, true});
    }
    return lines;
}

/// Returns whether the player would win by marking this square.
bool wins_on(const Board& board, Square square, Player player) {
    const auto lacks_one = [&](const MarkedLine& line) {
        return line.length() == board.rules().win_length() - 1;
    };
    return !board.at(square) && std::ranges::any_of(line_steps, [&](Square step) {
        return std::ranges::any_of(lines_through(board, square, step, player), lacks_one);
    });
}

/// Returns how many winning lines through the square are free of the opponent's marks.
int count_possible_lines(const Board& board, Square square, Player player) {
    std::ptrdiff_t count = 0;
    for (const Square step : line_steps)
        count += std::ranges::count(lines_through(board, square, step, player), false,
                                    &MarkedLine::open);
    return static_cast<int>(count);
}

/// Returns the opponent's lines in one direction that the move ends, or leaves no longer open.
std::vector<MarkedLine> lines_blocked(const Board& before, const Board& after, Square move,
                                      Square step, Player owner) {
    std::vector<MarkedLine> lines = lines_through(before, move, step, owner);
    std::erase_if(lines, [&](const MarkedLine& line) {
        const auto continues_it = [&](const MarkedLine& rest) {
            return rest.open == line.open &&
                   std::ranges::includes(rest.marks, line.marks, in_reading_order);
        };
        return line.marks.empty() ||
               std::ranges::any_of(lines_through(after, line.marks.front(), step, owner),
                                   continues_it);
    });
    return lines;
}

/// Adds a fact about the strongest of one direction's lines, if that has two marks or more. Lines
/// of the same kind and length in different directions share one fact.
void add_strongest(const std::vector<MarkedLine>& lines, FactKind if_open, FactKind otherwise,
                   std::vector<Fact>& facts) {
    const auto line = std::ranges::max_element(lines, {}, &MarkedLine::strength);
    if (line == lines.end() || line->length() < 2) return;
    const FactKind kind = line->open ? if_open : otherwise;
    auto fact = std::ranges::find_if(facts, [&](const Fact& each) {
        return each.kind == kind && each.length == line->length();
    });
    if (fact == facts.end()) fact = facts.insert(fact, {.kind = kind, .length = line->length()});
    std::vector<Square> squares;
    std::ranges::set_union(fact->squares, line->marks, std::back_inserter(squares),
                           in_reading_order);
    fact->squares = std::move(squares);
    ++fact->count;
}

bool is_open(const Fact& fact) {
    return fact.kind == FactKind::MakesOpenLine || fact.kind == FactKind::BlocksOpenLine;
}

bool is_about_own_line(const Fact& fact) {
    return fact.kind == FactKind::MakesLine || fact.kind == FactKind::MakesOpenLine;
}

/// Returns the lines that the move makes and blocks. Longer lines come first, and then open ones.
std::vector<Fact> line_facts(const Board& before, const Board& after, Square move, Player player) {
    std::vector<Fact> facts;
    for (const Square step : line_steps) {
        add_strongest(lines_through(after, move, step, player), FactKind::MakesOpenLine,
                      FactKind::MakesLine, facts);
        add_strongest(lines_blocked(before, after, move, step, opponent(player)),
                      FactKind::BlocksOpenLine, FactKind::BlocksLine, facts);
    }
    std::ranges::sort(facts, std::greater{}, [](const Fact& fact) {
        return std::tuple(fact.length, is_open(fact), is_about_own_line(fact));
    });
    return facts;
}

/// If the move makes several threats, this puts that fact first, in place of those about its lines.
void summarise_threats(const Board& before, const Board& after, Player player,
                       std::vector<Fact>& facts) {
    const auto is_threat = [&](const Fact& fact) {
        return fact.length == before.rules().win_length() - 1 && is_about_own_line(fact);
    };
    if (std::ranges::none_of(facts, is_threat)) return;
    std::vector<Square> made = after.rules().squares();
    std::erase_if(made, [&](Square square) {
        return !wins_on(after, square, player) || wins_on(before, square, player);
    });
    if (made.size() < 2) return;
    std::erase_if(facts, is_threat);
    facts.insert(facts.begin(), {.kind = FactKind::MakesThreats, .squares = made});
}

}  // namespace

std::vector<Fact> facts_about(const Game& game, Square move) {
    const Board& before = game.board();
    const Player player = game.turn();
    if (grid_of(before.rules()).is_3x3()) return {};
    assert(!wins_on(before, move, player));
    Board after = before;
    [[maybe_unused]] const MoveResult placed = after.place(move, player);
    assert(placed == MoveResult::Ok);

    std::vector<Fact> facts = line_facts(before, after, move, player);
    summarise_threats(before, after, player, facts);
    // Two marks that are hemmed in are not worth a mention beside anything else.
    const bool second_matters = facts.size() > 1 && (facts[1].length > 2 || is_open(facts[1]));
    if (facts.size() > 1) facts.resize(second_matters ? 2 : 1);
    if (!facts.empty()) return facts;
    const int own = count_possible_lines(before, move, player);
    const int theirs = count_possible_lines(before, move, opponent(player));
    if (theirs > own) return {{FactKind::RulesOutLines, theirs}};
    return {{FactKind::LiesOnLines, own}};
}

}  // namespace tictactoe::ai::classic
