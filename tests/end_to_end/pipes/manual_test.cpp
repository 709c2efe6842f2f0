// Runs the commands on the teacher's pages, and looks for the output that the pages promise.
#include <regex>

#include "logic/base/text.hpp"
#include "tests/end_to_end/common.hpp"

namespace arcade::test {
namespace {

/// Shell code that supplies the pupils' moves. Robin hits the target, and Sky ends under it.
const std::string pupils = R"(
    set -e
    finch-arcade() {
        case "$*" in
            puzzle*Robin) echo a1 b1 b2 b1 | command finch-arcade "$@" --history ;;
            puzzle*Sky) echo a1 a2 a3 b3 | command finch-arcade "$@" --history ;;
            *) command finch-arcade "$@" ;;
        esac
    }
)";

/// Runs each sh block of a Markdown page, and checks that each text block appears in the output
/// before it. Returns the number of sh blocks.
int run_commands_on_page(const Sandbox& home, const std::string& page) {
    int blocks = 0;
    std::string output;
    for (std::size_t offset = page.find("\n```"); offset != std::string::npos;
         offset = page.find("\n```", offset)) {
        const std::size_t start = page.find('\n', offset + 1) + 1;
        const std::size_t end = page.find("\n```\n", start);
        const std::string language = page.substr(offset + 4, start - offset - 5);
        const std::string block = page.substr(start, end - start + 1);
        offset = end + 4;
        INFO(block);
        if (language == "python") home.write("bot.py", block);
        if (language == "text") CHECK_THAT(output, has(block));
        if (language != "sh") continue;
        const Finished finished = home.run(pupils + block);
        CHECK(finished.status == 0);
        CHECK((finished.err.empty() || finished.err.starts_with("To print the answers:")));
        output = finished.out;
        ++blocks;
    }
    return blocks;
}

}  // namespace

TEST_CASE("every command in the four lessons does what the page says", "[pipes]") {
    const Sandbox home;
    CHECK(run_commands_on_page(home, home.read(SOURCE_DIR "/docs/guide/teaching.md")) >= 8);
    CHECK(home.read("marks.xlsx").starts_with("PK"));  // A workbook is a zip file.
}

TEST_CASE("the spreadsheet on the board file's page plays", "[pipes]") {
    const Sandbox home;
    const std::string page = home.read(SOURCE_DIR "/docs/reference/board-file.md");
    std::string csv;
    for (const std::string_view line : split(page, "\n")) {
        if (!line.starts_with("| **")) continue;
        const std::string cells(line.substr(line.find("** | ") + 5));
        csv += std::regex_replace(cells, std::regex(R"( ?\| ?)"), ",") + '\n';
    }
    home.write("week1.csv", csv);
    CHECK(run_commands_on_page(home, page) == 1);
}

}  // namespace arcade::test
