// This bot is the baseline for the Ultimate engine. It runs textbook Monte Carlo tree search on
// bitboards (UCT, uniformly random playouts, a new tree for each move). Its arguments are the
// number of playouts per move and a seed.
#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <iostream>
#include <random>
#include <sstream>
#include <string>
#include <vector>

namespace {

using Index = std::size_t;
constexpr Index anywhere = 9;

constexpr auto has_line = [] {
    std::array<bool, 512> table{};
    for (Index marks = 0; marks < 512; ++marks)
        for (const unsigned line : {0007U, 0070U, 0700U, 0111U, 0222U, 0444U, 0421U, 0124U})
            table[marks] = table[marks] || (marks & line) == line;
    return table;
}();

// A move is encoded as 9 * small board + square, with both counted in reading order.
struct Moves {
    std::array<std::uint8_t, 81> at;
    Index count = 0;
};

struct State {
    std::array<std::array<unsigned, 9>, 2> marks{};
    std::array<unsigned, 2> won{};
    Index closed = 0;
    Index sent_to = anywhere;
    Index turn = 0;

    bool lost() const { return has_line[won[1 - turn]]; }

    Moves moves() const {
        Moves list;
        if (lost()) return list;
        const Index first = sent_to == anywhere ? 0 : sent_to;
        const Index last = sent_to == anywhere ? 8 : sent_to;
        for (Index board = first; board <= last; ++board) {
            if ((closed >> board & 1) != 0) continue;
            for (unsigned free = 0777U & ~(marks[0][board] | marks[1][board]); free != 0;
                 free &= free - 1)
                list.at[list.count++] = static_cast<std::uint8_t>(
                    9 * board + static_cast<Index>(std::countr_zero(free)));
        }
        return list;
    }

    void play(Index move) {
        const Index board = move / 9;
        const Index square = move % 9;
        marks[turn][board] |= 1U << square;
        if (has_line[marks[turn][board]]) won[turn] |= 1U << board;
        if (has_line[marks[turn][board]] || (marks[0][board] | marks[1][board]) == 0777)
            closed |= 1U << board;
        sent_to = (closed >> square & 1) != 0 ? anywhere : square;
        turn = 1 - turn;
    }
};

struct Node {
    Index move = 0;
    Index first_child = 0;
    Index children = 0;
    int visits = 0;
    double points = 0;  // These points belong to the player who made `move`.
};

std::mt19937 dice;

// The next two functions return the points of the player who moved last.
double playout(State state) {
    const Index last = 1 - state.turn;
    for (Moves list = state.moves(); list.count > 0; list = state.moves())
        state.play(list.at[dice() % list.count]);
    if (!state.lost()) return 0.5;
    return state.turn == last ? 0 : 1;
}

double visit(std::vector<Node>& tree, Index index, State state) {
    if (tree[index].children == 0 && (tree[index].visits > 0 || index == 0)) {
        Moves list = state.moves();
        std::shuffle(list.at.data(), list.at.data() + list.count, dice);
        tree[index].first_child = tree.size();
        tree[index].children = list.count;
        for (Index i = 0; i < list.count; ++i) tree.push_back({list.at[i]});
    }
    double points = 0;
    if (const Node node = tree[index]; node.children == 0) {
        points = playout(state);
    } else {
        const double log_visits = std::log(node.visits + 1);
        const auto promise = [&](const Node& child) {
            return child.visits == 0
                       ? 9
                       : child.points / child.visits + std::sqrt(log_visits / child.visits);
        };
        const Node* const first = tree.data() + node.first_child;
        const Node* const best =
            std::ranges::max_element(first, first + node.children, {}, promise);
        state.play(best->move);
        points = 1 - visit(tree, static_cast<Index>(best - tree.data()), state);
    }
    ++tree[index].visits;
    tree[index].points += points;
    return points;
}

Index choose(const State& state, int playouts) {
    std::vector<Node> tree(1);
    for (int i = 0; i < playouts; ++i) visit(tree, 0, state);
    const Node* const first = tree.data() + tree[0].first_child;
    return std::ranges::max_element(first, first + tree[0].children, {}, &Node::visits)->move;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc < 2) {
        std::cerr << "usage: plain_ultimate PLAYOUTS [SEED]\n";
        return 2;
    }
    dice.seed(argc > 2 ? std::stoul(argv[2]) : std::random_device{}());
    for (std::string line, board, turn, legal, moves; std::getline(std::cin, line);) {
        std::istringstream(line) >> board >> turn >> legal >> moves;
        State state;
        for (std::size_t i = 0; i + 1 < moves.size(); i += 3) {
            const auto col = static_cast<Index>(moves[i] - 'a');
            const auto row = static_cast<Index>(moves[i + 1] - '1');
            state.play(9 * (row / 3 * 3 + col / 3) + row % 3 * 3 + col % 3);
        }
        const Index move = choose(state, std::stoi(argv[1]));
        std::cout << static_cast<char>('a' + move / 9 % 3 * 3 + move % 3)
                  << move / 27 * 3 + move % 9 / 3 + 1 << '\n'
                  << std::flush;
    }
}
