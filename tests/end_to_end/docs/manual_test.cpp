#include <filesystem>
#include <set>

#include "helpers/catch.hpp"
#include "helpers/process.hpp"
#include "source_tree.hpp"
#include "support/strings/strings.hpp"

namespace tictactoe::test {
namespace {

std::set<std::string> options_in(const std::string& text) {
    std::set<std::string> options;
    for (const std::string_view word : strings::words(text, " \n\"',=[]{}()"))
        if (word.starts_with("--") && word.size() > 2) options.emplace(word);
    return options;
}

std::set<std::string> options_of(const std::string& command) {
    const std::string help = run_shell("tictactoe " + command + " --help").out;
    return options_in(help.substr(0, help.find("Examples:")));
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

struct Example {
    std::string command;
    std::string output;
};

std::vector<Example> examples_in(const std::string& page) {
    std::vector<Example> examples;
    bool inside = false;
    for (const std::string_view line : strings::split(page, "\n")) {
        if (line.starts_with("```"))
            inside = line == "```console";
        else if (inside && line.starts_with("$ "))
            examples.push_back({std::string(line.substr(2))});
        else if (inside)
            examples.back().output.append(line).append("\n");
    }
    return examples;
}

}  // namespace

TEST_CASE("the manual page and the completions have exactly the program's options") {
    std::set<std::string> options;
    for (const char* const command :
         {"", "learn", "puzzle", "check", "solve", "host", "join", "grade", "duel"})
        options.merge(options_of(command));
    REQUIRE(options.contains("--listen"));

    const std::string manual = replaced(contents_of(root / "docs/tictactoe.6"), "\\-", "-");
    CHECK(options_in(replaced(manual, "\\fP", " ")) == options);
    CHECK(options_in(contents_of(root / "completions/tictactoe.zsh")) == options);
    const std::string fish =
        replaced(contents_of(root / "completions/tictactoe.fish"), "set -l", "");
    CHECK(options_in(replaced(fish, " -l ", " --")) == options);
}

TEST_CASE("bash completes each command's own options") {
    const std::string command =
        GENERATE("--plain", "learn", "puzzle", "check", "solve", "host", "join", "grade", "duel");
    const std::string script = "source \"$0\"; COMP_WORDS=(tictactoe " + command +
                               " --); COMP_CWORD=2; _tictactoe tictactoe -- " + command +
                               "; echo \"${COMPREPLY[@]}\"";
    const Finished bash =
        run({.arguments = {"bash", "-c", script, root / "completions/tictactoe.bash"},
             .program = "/usr/bin/env"});
    CHECK(options_in(bash.out) == options_of(command));
}

TEST_CASE("bash completes after an equals sign, and after options before the command") {
    const auto completed = [](const std::string& words) {
        const std::string script =
            "source \"$0\"; COMP_WORDS=(tictactoe " + words +
            R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _tictactoe tictactoe "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD-1]}"; echo "${COMPREPLY[@]}")";
        return run({.arguments = {"bash", "-c", script, root / "completions/tictactoe.bash"},
                    .program = "/usr/bin/env"})
            .out;
    };
    CHECK(completed("--vs = ha") == "hard\n");
    CHECK(completed("--size 4 solve --a") == "--all\n");
    CHECK(completed("--x-name solve --al") == "--alternate\n");
}

TEST_CASE("the manual's examples print what they show") {
    int count = 0;
    for (const auto& page : std::filesystem::directory_iterator(root / "docs")) {
        if (page.path().extension() != ".md") continue;
        for (const Example& example : examples_in(contents_of(page.path()))) {
            CAPTURE(page.path(), example.command);
            CHECK(run_shell("cd '" + root.string() + "' && " + example.command).out ==
                  example.output);
            ++count;
        }
    }
    CHECK(count >= 8);
}

}  // namespace tictactoe::test
