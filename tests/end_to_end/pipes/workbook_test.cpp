// The gradebook, read back with openpyxl, which shares no code with the library that writes it.
#include "logic/base/width.hpp"
#include "tests/end_to_end/pipes/marking.hpp"

namespace arcade::test {
namespace {

/// Reads marks.xlsx, and returns a JSON object with one entry for each sheet. A date becomes an
/// object. A formula gets an extra = in front, which tells it apart from text.
Json read_workbook(const Sandbox& home) {
    return Json::parse(home.run(R"(/usr/bin/python3 - <<'END'
import json, openpyxl
def value(cell):
    return {"year": cell.value.year} if cell.is_date else "=" + cell.value if cell.data_type == "f" else cell.value
print(json.dumps({sheet.title: {
    "rows": [[value(cell) for cell in row] for row in sheet.rows],
    "frozen": sheet.freeze_panes, "filter": sheet.auto_filter.ref, "width": sheet.column_dimensions["A"].width,
    "repeated": [sheet.print_title_rows, sheet.print_title_cols],
    "breaks": [page_break.id for page_break in sheet.col_breaks.brk],
} for sheet in openpyxl.load_workbook("marks.xlsx")}))
END)")
                           .out);
}

const std::string write_marks = "finch-arcade stats --players --xlsx marks.xlsx ";

}  // namespace

TEST_CASE("the gradebook has each pupil's first finish as a number, with a note beside it",
          "[pipes]") {
    const Sandbox home;
    home.write("board", "title: Week 1\ntarget: 8\nmoves: 2\n1 2\n");
    const auto play = [&](const std::string& name, const std::string& picks) {
        home.run(on_machine("class/pc1") +
                     "finch-arcade puzzle --history --unaided board --player '" + name + "'",
                 picks);
    };
    play("007", "a1 b1 a1\n");
    play("007", "b1 a1 b1\n");
    play("=1+1", "a1 b1\n");
    play("7E1", "a1 b1\n");
    play("7E1", "b1 a1 b1\n");
    home.run(on_machine("class/pc1") + "finch-arcade puzzle --history board --player 'April 2'",
             "hint\na1 b1 a1\n");
    for (const std::string name : {"Zo\u00eb Featherstonehaugh-Smythe", "007"})
        home.run(on_machine("class/pc1") + "finch-arcade duel --history --seed 7 --player '" +
                     name + "'",
                 "p\n");
    REQUIRE(home.run(write_marks + "--from class").status == 0);

    const Json book = read_workbook(home);
    const Json& marks = book["Marks"]["rows"];
    const std::string folder = "class/pc1";
    CHECK_THAT(marks[0][2].get<std::string>(), has("higher is better"));
    CHECK_THAT(marks[0][4].get<std::string>(), has("lower is better"));
    CHECK(marks[1] == Json{"Pupil", "Folder", "rps, seed 7", "Note",
                           "Week 1 (1x2, 2 moves, target 8)", "Note"});
    CHECK(marks[2] == Json{"007", folder, 1, nullptr, 0, nullptr});
    CHECK(marks[3] == Json{"7E1", folder, nullptr, nullptr, 1, "try 2"});
    CHECK(marks[4] == Json{"=1+1", folder, nullptr, nullptr, nullptr, "left"});
    CHECK(marks[5] == Json{"April 2", folder, nullptr, nullptr, 0, "help, aided"});
    CHECK(marks[6][0] == "Zo\u00eb Featherstonehaugh-Smythe");
    CHECK(Json{book["Marks"]["frozen"], book["Marks"]["filter"]} == Json::array({"B3", "A2:F7"}));
    CHECK(book["Marks"]["width"] > 28);

    const Json& attempts = book["Attempts"]["rows"];
    CHECK(attempts.size() == 9);
    CHECK(attempts[1][1]["year"] >= 2026);
    CHECK(Json{attempts[1][0], attempts[1][4], attempts[1][6], attempts[1][9]} ==
          Json{"007", 1, 0, 0});
    CHECK(Json{book["Attempts"]["frozen"], book["Attempts"]["filter"]} ==
          Json::array({"B2", "A1:L9"}));
}

TEST_CASE("a puzzle that went over has no score in the gradebook", "[pipes]") {
    const Sandbox home;
    for (const std::string name : {"Ann", "Bob"})
        home.run(
            "finch-arcade puzzle --history --size 1x2 --moves 1 --target 0 --seed 1 --player " +
                name,
            "a1 b1\n");
    home.run(write_marks);
    const Json row = read_workbook(home)["Marks"]["rows"][2];
    CHECK(Json{row[2], row[3]} == Json{nullptr, "over"});
}

TEST_CASE("the gradebook is replaced whole or not at all", "[pipes]") {
    const Sandbox home;
    home.write("marks.xlsx", "last term's");
    home.run("mkdir empty; " + play_puzzle, exact_solution);
    for (const std::string& failing :
         {write_marks + "--from empty", "ulimit -f 2; " + write_marks}) {
        CHECK(home.run(failing).status == 1);
        CHECK(home.read("marks.xlsx") == "last term's");
    }
    CHECK(home.run("finch-arcade stats --players --xlsx marks.csv").status == 2);
}

TEST_CASE("a gradebook is not replaced if its temporary files do not fit", "[pipes]") {
    const Sandbox home;
    home.run("yes $'1\\ny' | head -600 | finch-arcade guess --rules classic --history --secrets " +
             repeat("1,", 299) + '1');
    REQUIRE(home.run(write_marks).status == 0);
    // The limit leaves room for the zipped workbook, but not for a sheet's XML.
    const int limit_in_kb = 40;
    REQUIRE(std::ssize(home.read("marks.xlsx")) < limit_in_kb * 1024L);
    home.write("marks.xlsx", "last term's");
    const Finished run = home.run("ulimit -f " + std::to_string(limit_in_kb) + "; " + write_marks);
    CHECK(run.status == 1);
    CHECK_THAT(run.err, has("temporary folder"));
    CHECK(home.read("marks.xlsx").starts_with("last term's"));
}

TEST_CASE("the gradebook holds text that XML forbids, or that looks like an escape", "[pipes]") {
    const Sandbox home;
    home.write("board", "title: A\uffff\ufffeB _x0041_x0042_ _x41_\ntarget: 8\nmoves: 2\n1 2\n");
    for (const std::string name : {"Ann", "Bob"})
        home.run("finch-arcade puzzle --history board --player " + name, "a1 b1 a1\n");
    REQUIRE(home.run(write_marks).status == 0);
    // openpyxl leaves escapes as they are stored. A spreadsheet shows _x005F_ as an underscore.
    CHECK_THAT(read_workbook(home)["Marks"]["rows"][1][2].get<std::string>(),
               has("A\ufffd\ufffdB _x005F_x0041_x005F_x0042_ _x41_"));
}

TEST_CASE("each warning has a row in a sheet of its own", "[pipes]") {
    const Sandbox home;
    home.run(on_machine("class/pc1") + play_puzzle, exact_solution);
    home.run(write_marks + "--from class");
    CHECK_FALSE(read_workbook(home).contains("Warnings"));

    home.run(write_marks + "--from class --from missing1 --from missing2");
    const Json book = read_workbook(home);
    CHECK(book["Marks"]["rows"][0][0] == "2 warnings: see the sheet Warnings.");
    const Json& warnings = book.at("Warnings")["rows"];
    REQUIRE(warnings.size() == 3);
    CHECK_THAT(warnings[1][0].get<std::string>(), has("missing1"));
    CHECK_THAT(warnings[2][0].get<std::string>(), has("missing2"));
}

TEST_CASE("every printed page has names and headings, and each note is beside its score",
          "[pipes]") {
    const Sandbox home;
    home.run("for pc in 1 2; do for seed in {1..9}; do " +
             on_machine("a-long-name-for-the-class/pc$pc") +
             "finch-arcade duel --history --seed $seed <<<r; done; done");
    REQUIRE(home.run(write_marks + "--from a-long-name-for-the-class").status == 0);
    const Json book = read_workbook(home);
    const Json& marks = book["Marks"];
    CHECK(marks["repeated"] == Json::array({"$1:$2", "$A:$A"}));
    CHECK(book["Attempts"]["repeated"][0] == "$1:$1");
    CHECK(marks["rows"][2][1] == "...or-the-class/pc1");
    CHECK_FALSE(marks["breaks"].empty());
    for (const std::size_t first_on_page : marks["breaks"])
        CHECK(marks["rows"][1][first_on_page + 1] == "Note");
}

}  // namespace arcade::test
