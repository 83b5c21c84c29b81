#include "play/session.hpp"

namespace tictactoe {

void Session::submit(const Command& command) {
    listener_(match_.apply(command));
}

}  // namespace tictactoe
