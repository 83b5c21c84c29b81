#pragma once

#include "ui/messages/game_messages.hpp"
#include "ui/views/game_view.hpp"

// Everything in the front ends that depends on the game is reached through these two functions.
namespace tictactoe {

const ui::GameView& view_for(GameKind kind);
const messages::GameMessages& messages_for(GameKind kind);

}  // namespace tictactoe
