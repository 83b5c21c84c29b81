#include "app/program.hpp"

int main(int argc, char** argv) {
    return tictactoe::app::run_command_line(argc, argv);
}
