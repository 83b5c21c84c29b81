#include "rules/variant.hpp"

#include <algorithm>

#include "rules/ultimate_game.hpp"

namespace tictactoe {
namespace {

struct GameInfo {
    const char* name;
    std::optional<Grid> fixed_grid;
    bool has_small_boards = false;
};

GameInfo info_for(GameKind kind) {
    switch (kind) {
        case GameKind::Vanishing: return {"vanishing", Grid{3, 3}};
        case GameKind::Ultimate: return {"ultimate", UltimateGame::grid, true};
        case GameKind::Classic: break;
    }
    return {"classic", std::nullopt};
}

}  // namespace

std::string to_string(GameKind kind) {
    return info_for(kind).name;
}

bool has_fixed_grid(GameKind kind) {
    return info_for(kind).fixed_grid.has_value();
}

bool has_small_boards(GameKind kind) {
    return info_for(kind).has_small_boards;
}

std::optional<Rules> usual_rules(Grid grid) {
    const int shorter_side = std::min(grid.cols, grid.rows);
    return Rules::make(grid.cols, grid.rows, shorter_side > 6 ? 5 : std::min(shorter_side, 4));
}

Variant five_in_a_row_variant() {
    return {GameKind::Classic, usual_rules({15, 15}).value()};
}

Grid Variant::grid() const {
    return info_for(kind).fixed_grid.value_or(grid_of(rules));
}

}  // namespace tictactoe
