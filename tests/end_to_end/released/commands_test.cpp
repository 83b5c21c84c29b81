// These tests replay shell commands from transcripts. Under each command, a transcript lists the
// stable lines that it printed, and then its exit status.

#include "end_to_end/released/transcript.hpp"
#include "helpers/catch.hpp"
#include "helpers/process.hpp"

namespace tictactoe::test {
namespace {

std::string stable_part(const std::string& output) {
    const Finished sed = run({.arguments = {"sed", "-nEf",
                                            TICTACTOE_SOURCE_DIR "/tests/end_to_end/released"
                                                                 "/stable.sed"},
                              .program = "/usr/bin/env"},
                             output);
    REQUIRE(sed.status == 0);
    return sed.out;
}

void replay_commands(const std::string& transcript) {
    for (const Recording& recording : read_transcript(transcript)) {
        std::string recorded;
        for (const std::string& line : recording.lines) recorded += line + '\n';
        const Finished now = run_shell(recording.command);
        CAPTURE(recording.command, now.err);
        CHECK(stable_part(now.out) + "exit " + std::to_string(now.status) + '\n' == recorded);
    }
}

TEST_CASE("line mode prints the stable lines of 1.0") {
    replay_commands("line_mode.txt");
}

TEST_CASE("check and solve print the fields of 1.0") {
    replay_commands("check_and_solve.txt");
}

TEST_CASE("the exit statuses are those of 1.0") {
    replay_commands("exit_statuses.txt");
}

TEST_CASE("the Resume commands that 1.0 printed still work") {
    replay_commands("resume.txt");
}

}  // namespace
}  // namespace tictactoe::test
