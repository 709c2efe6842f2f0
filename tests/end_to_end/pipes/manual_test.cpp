// Runs the commands on the teacher's pages, and looks for the output that the pages promise.
#include <regex>

#include "logic/text.hpp"
#include "tests/end_to_end/common.hpp"

namespace arcade::test {
namespace {

/// Plays the pupils' part: each finds the three secrets of seed 7, and Sky wastes two tries.
const std::string pupils = R"(
    set -e
    finch-arcade() {
        local tries='50 75 88  50 25 12 6 3 4 5  50 25 37 43 46 48 47'
        case "$*" in
            guess*Robin) printf '%s\n' $tries | command finch-arcade "$@" --history ;;
            guess*Sky) printf '%s\n' 1 2 $tries | command finch-arcade "$@" --history ;;
            *) command finch-arcade "$@" ;;
        esac
    }
)";

/// Returns how many blocks of commands it ran.
int follow(const Sandbox& home, const std::string& page) {
    int blocks = 0;
    std::string output;
    for (std::size_t at = page.find("\n```"); at != std::string::npos;
         at = page.find("\n```", at)) {
        const std::size_t start = page.find('\n', at + 1) + 1;
        const std::size_t end = page.find("\n```\n", start);
        const std::string language = page.substr(at + 4, start - at - 5);
        const std::string block = page.substr(start, end - start + 1);
        at = end + 4;
        INFO(block);
        if (language == "python") home.write("bot.py", block);
        if (language == "text") CHECK_THAT(output, has(block));
        if (language != "sh") continue;
        const Finished finished = home.run(pupils + block);
        CHECK(finished.status == 0);
        CHECK(finished.err.empty());
        output = finished.out;
        ++blocks;
    }
    return blocks;
}

}  // namespace

TEST_CASE("every command in the four lessons does what the page says", "[pipes]") {
    const Sandbox home;
    CHECK(follow(home, home.read(SOURCE_DIR "/docs/classroom.md")) >= 8);
    CHECK_THAT(home.read("marks.csv"), has("seed 7\",1,finished,17,no"));
}

TEST_CASE("the spreadsheet on the board file's page plays", "[pipes]") {
    const Sandbox home;
    const std::string page = home.read(SOURCE_DIR "/docs/board-file.md");
    std::string csv;
    for (const std::string_view line : split(page, "\n")) {
        if (!line.starts_with("| **")) continue;
        const std::string cells(line.substr(line.find("** | ") + 5));
        csv += std::regex_replace(cells, std::regex(R"( ?\| ?)"), ",") + '\n';
    }
    home.write("week1.csv", csv);
    CHECK(follow(home, page) == 1);
}

}  // namespace arcade::test
