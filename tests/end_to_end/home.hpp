#pragma once

#include <sstream>

#include "helpers/catch.hpp"
#include "helpers/emulator.hpp"
#include "support/sqlite.hpp"

namespace tictactoe::test {

using Rows = std::vector<std::string>;

/// A Home is a temporary home folder whose history a test can read.
class Home : public TempFolder {
public:
    std::string database_path() const { return path() + "/.local/state/tictactoe/history.db"; }
    sqlite::Database open() const { return {database_path(), std::chrono::seconds(30)}; }

    /// Writes a version 1 match file where the program looks for them, and returns its path.
    std::string write_match_file(const std::string& name, const std::string& text) const {
        return write(".local/state/tictactoe/" + name, text);
    }

    /// Returns the first column of each row of the query's result.
    Rows select(std::string_view sql) const {
        const sqlite::Database database = open();
        Rows rows;
        for (sqlite::Statement row = database.query(sql); row.next_row();)
            rows.push_back(row.text(0));
        return rows;
    }

    /// Returns every saved game, oldest first, in the form "b2 a1: unfinished".
    Rows games() const {
        return select(
            "SELECT games.moves || ': ' || result FROM games JOIN matches ON id = match_id ORDER "
            "BY play_order, number");
    }
};

inline Launch at_home(const TempFolder& home, Arguments arguments = {}) {
    return {std::move(arguments), {{"HOME", home.path()}}};
}

/// Presses the keys on the full screen, and then quits.
inline void play_keys(const Launch& launch, const std::string& typed) {
    Process game(launch, Process::On::Terminal);
    game.send(typed + "q");
    REQUIRE(game.wait_for_exit() == 0);
}

/// Types the lines in line mode at a terminal, each at its own prompt, and then quits. Returns
/// everything that the terminal showed.
inline std::string type_lines(const Launch& launch, const std::string& lines) {
    Process game(launch, Process::On::Terminal);
    std::istringstream input(lines + "quit\n");
    for (std::string line; std::getline(input, line);) {
        REQUIRE(game.expect("> "));
        game.send(line + '\n');
    }
    REQUIRE(game.wait_for_exit() == 0);
    return game.out();
}

}  // namespace tictactoe::test
