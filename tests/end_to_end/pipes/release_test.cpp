// Replays what earlier releases printed. tests/data/release/README.md has the format.
#include <algorithm>
#include <fstream>
#include <sstream>

#include <nlohmann/json.hpp>

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace arcade::test {
namespace {

using Lines = std::vector<std::string>;

struct RecordedCommand {
    int line_number;
    std::string script;
    Lines printed;
};

std::vector<RecordedCommand> read_transcript(const std::string& name) {
    std::vector<RecordedCommand> commands;
    std::ifstream file(TEST_DATA "/release/" + name);
    int line_number = 0;
    for (std::string line; std::getline(file, line);) {
        ++line_number;
        if (line.starts_with("$ ")) {
            commands.push_back({line_number, line.substr(2), {}});
        } else if (!line.empty() && !line.starts_with('#')) {
            commands.at(commands.size() - 1).printed.push_back(line);
        }
    }
    return commands;
}

void add_marked(Lines& lines, const std::string& mark, const std::string& output) {
    std::istringstream stream(output);
    for (std::string line; std::getline(stream, line);) {
        if (stream.eof()) line += " (no newline)";
        if (!line.empty()) line.insert(0, " ");
        lines.push_back(mark + line);
    }
}

Lines as_transcript(const Finished& finished) {
    Lines lines;
    add_marked(lines, "|", finished.out);
    add_marked(lines, "!", finished.err);
    // Whoever runs the tests may have a robot plugged in.
    std::erase_if(lines,
                  [](const std::string& line) { return line.ends_with("add --finch usb."); });
    if (finished.status != 0) lines.push_back("? " + std::to_string(finished.status));
    return lines;
}

/// Returns `now` without the fields that `recorded` lacks, at any depth.
nlohmann::json without_new_fields(const nlohmann::json& recorded, nlohmann::json now) {
    if (recorded.is_array() && now.is_array() && recorded.size() == now.size()) {
        for (std::size_t i = 0; i < now.size(); ++i)
            now[i] = without_new_fields(recorded[i], now[i]);
    }
    if (!recorded.is_object() || !now.is_object()) return now;
    auto kept = nlohmann::json::object();
    for (const auto& field : now.items()) {
        const std::string& key = field.key();
        if (!recorded.contains(key)) continue;
        // The keys inside these two are cells and kinds of game, so a new one is a change.
        const bool is_table = key == "previews" || key == "bests";
        kept[key] = is_table ? field.value() : without_new_fields(recorded[key], field.value());
    }
    return kept;
}

/// Returns true if two lines of output are the same, ignoring new fields in a JSON event.
bool still_matches(const std::string& recorded, const std::string& now) {
    if (!recorded.starts_with("| {") || !now.starts_with("| {")) return recorded == now;
    const auto old_event = nlohmann::json::parse(recorded.substr(2));
    const auto new_event = nlohmann::json::parse(now.substr(2));
    // Compare the events as text, so that 1 and 1.0 count as different.
    return without_new_fields(old_event, new_event).dump() == old_event.dump();
}

/// Runs each command in the named transcript, and fails the test wherever the output differs.
void replay(const std::string& name) {
    const Sandbox home;
    const auto commands = read_transcript(name);
    REQUIRE_FALSE(commands.empty());
    for (const auto& [line_number, script, recorded] : commands) {
        const Lines now = as_transcript(home.run(script));
        const auto [was, is] = std::ranges::mismatch(recorded, now, still_matches);
        if (was == recorded.end() && is == now.end()) continue;
        FAIL_CHECK(name << ':' << line_number + 1 + (was - recorded.begin()) << ": " << script
                        << "\nwas: " << (was == recorded.end() ? "(nothing more)" : *was)
                        << "\nnow: " << (is == now.end() ? "(nothing more)" : *is));
    }
}

}  // namespace

TEST_CASE("scripts see what they saw in the first release", "[pipes][release]") {
    const std::string name = GENERATE(as<std::string>{}, "guess.txt", "duel.txt", "puzzle.txt",
                                      "solve.txt", "robot.txt", "errors.txt");
    replay(name);
}

TEST_CASE("the first release's configs and data folder mean the same", "[pipes][release]") {
    const std::string name = GENERATE(as<std::string>{}, "config.txt", "stats.txt");
    replay(name);
}

TEST_CASE("seeds and files deal the first release's puzzles", "[pipes][release][slow]") {
    replay("deals.txt");
}

TEST_CASE("the levels and the daily boards never change", "[pipes][release]") {
    replay("fixed-boards.txt");
}

TEST_CASE("scripts see what they saw in the second release", "[pipes][release]") {
    const std::string name = GENERATE(as<std::string>{}, "guess.txt", "duel.txt", "puzzle.txt",
                                      "narrate.txt", "players.txt", "errors.txt");
    replay("second/" + name);
}

TEST_CASE("the second release's data folder means the same", "[pipes][release]") {
    replay("second/data-folder.txt");
}

TEST_CASE("the data folders of all three releases keep their totals and rows", "[pipes][release]") {
    replay("third/data-folder.txt");
}

TEST_CASE("scripts see what they saw in 2.0.0, and its data folder means the same",
          "[pipes][release]") {
    replay(GENERATE("fourth/commands.txt", "fourth/data-folder.txt"));
}

TEST_CASE("both spellings of a name keep their games, as two players or one", "[pipes][release]") {
    const Finished shown = Sandbox().run(
        "cp -r $DATA/release/second/data-folder finch-arcade; "
        "XDG_DATA_HOME=$PWD finch-arcade stats --players --json");
    int duels = 0;
    int puzzles = 0;
    int stars = 0;
    for (const auto& player : events(shown.out, "player")) {
        if (player.at("name") != "Zo\u00eb" && player.at("name") != "Zoe\u0308") continue;
        duels += player.at("duel").value("played", 0);
        puzzles += player.at("puzzle").value("played", 0);
        stars += player.at("puzzle").value("stars", 0);
    }
    CHECK(duels == 2);
    CHECK(puzzles == 2);
    CHECK(stars == 6);
}

TEST_CASE("a recorded event may gain a field, and change in no other way", "[pipes][release]") {
    const std::string recorded = R"(| {"sum":1,"previews":{}})";
    CHECK(still_matches(recorded, R"(| {"seed":7,"sum":1,"previews":{}})"));
    CHECK(still_matches(R"(| {"shared":[{"id":1}]})", R"(| {"shared":[{"id":1,"try":2}]})"));
    CHECK_FALSE(still_matches(R"(| {"shared":[{"id":1}]})", R"(| {"shared":[{"id":2}]})"));
    CHECK_FALSE(still_matches(recorded, R"(| {"sum":1})"));
    CHECK_FALSE(still_matches(recorded, R"(| {"sum":1.0,"previews":{}})"));
    CHECK_FALSE(still_matches(recorded, R"(| {"sum":1,"previews":{"a1":4}})"));
    CHECK_FALSE(still_matches(recorded, R"(! {"sum":1,"previews":{}})"));
}

}  // namespace arcade::test
