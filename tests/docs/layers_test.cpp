#include <map>
#include <set>

#include "source_tree.hpp"
#include "strings/strings.hpp"
#include "support/catch.hpp"

namespace tictactoe::test {
namespace {

using Layers = std::set<std::string>;

/// From the table in docs/architecture.md: each layer, itself and all that its uses lead to.
std::map<std::string, Layers> layers_in_reach() {
    const std::string page = text_of(root / "docs/architecture.md");
    const std::string table = page.substr(0, page.find("## From a key"));
    std::map<std::string, Layers> reach;
    for (const std::string_view row : strings::split(table, "\n")) {
        if (!row.starts_with("| `")) continue;
        const auto cells = strings::words(row, "|");
        for (const std::string_view name : strings::words(cells.front(), " ,`")) {
            Layers reached{std::string(name)};
            // A layer uses only those above it in the table, so there can be no cycle.
            for (const std::string_view used : strings::words(cells.back(), " ,"))
                reached.merge(Layers(reach.at(std::string(used))));
            reach[std::string(name)] = reached;
        }
    }
    return reach;
}

Layers layers_included_by(const std::filesystem::path& file) {
    const std::string text = text_of(file);
    Layers included;
    for (const std::string_view line : strings::split(text, "\n")) {
        if (!line.starts_with("#include \"")) continue;
        const auto path = strings::split(strings::split(line, "\"")[1], "/");
        if (path.size() > 1) included.emplace(path[0] == "tictactoe" ? "core" : path[0]);
    }
    return included;
}

TEST_CASE("each layer includes only the layers that the architecture allows it") {
    const std::map<std::string, Layers> reach = layers_in_reach();
    for (const auto& folder : std::filesystem::directory_iterator(root / "src")) {
        if (!folder.is_directory()) continue;
        CAPTURE(folder.path());
        const auto allowed = reach.find(folder.path().filename());
        REQUIRE(allowed != reach.end());
        for (const auto& file : std::filesystem::recursive_directory_iterator(folder)) {
            if (!file.is_regular_file()) continue;
            for (const std::string& layer : layers_included_by(file)) {
                CAPTURE(file.path(), layer);
                CHECK(allowed->second.contains(layer));
            }
        }
    }
}

}  // namespace
}  // namespace tictactoe::test
