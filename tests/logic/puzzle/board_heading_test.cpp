// Tests how the board file reader tells a heading from a setting, and from a typing mistake.
#include "tests/logic/puzzle/board_files.hpp"
#include "tests/support/catch.hpp"

namespace arcade::puzzle {

TEST_CASE("an ordinary heading becomes the title, even if it starts like a key") {
    for (const std::string heading : {"Week 3",
                                      "Plan for week 3",
                                      "Plan B",
                                      "Plan 9",
                                      "Title fight",
                                      "Moves and more",
                                      "Target practice",
                                      "Grid of doom",
                                      "Operations research",
                                      "Format wars",
                                      "Played out",
                                      "Scored in class",
                                      "Helped by a robot",
                                      "Movies night",
                                      "Player: anyone",
                                      "Grade 5",
                                      "3 cheers",
                                      "Puzzle #3",
                                      "C# club",
                                      "Week 12, 2025",
                                      "Date: 2025-01-05",
                                      "Year 7, set 2",
                                      "Homework: page 12",
                                      R"(The "big" one)",
                                      R"("Big" one)",
                                      "数字",
                                      "Market 3"}) {
        CAPTURE(heading);
        CHECK(title_of(heading) == heading);
    }
}

TEST_CASE("the title comes from the title key, or else from the heading's first line") {
    CHECK(title_of("Homework\nfor Monday") == "Homework");
    CHECK(title_of("========\nHomework\n========") == "Homework");
    CHECK(title_of("Title fight\ntitle: Corner case") == "Corner case");
    CHECK(title_of("a b c d").empty());
    CHECK(title_of("title Corner case") == "Corner case");
    CHECK(title_of("title: 2048") == "2048");
}

TEST_CASE("a title loses a spreadsheet's quotes, empty cells and a comment") {
    CHECK(title_of(R"("Salt, pepper",,,)") == "Salt, pepper");
    CHECK(title_of(R"(Title,"Say ""more""",,)") == R"(Say "more")");
    CHECK(title_of(R"("title";"No # comment";"";"")") == "No # comment");
    CHECK(title_of(R"("title: Salt, pepper",,)") == "Salt, pepper");
    CHECK(title_of("title: Puzzle #3  # the hard one") == "Puzzle #3");
}

TEST_CASE("a title is printable and short") {
    CHECK(title_of("title: \x1b[2Jred\a\u009b") == "[2Jred");
    CHECK(title_of("\x1b]0;gotcha\a") == "]0;gotcha");
    CHECK(title_of(repeated("é", 5000)) == repeated("é", 80) + "...");
}

TEST_CASE("a heading that is only a little like a mistake opens") {
    const auto [path, title] = GENERATE(table<std::string, std::string>({
        {"boards/heading-form.txt", "Form 3"},
        {"boards/heading-movies.txt", "Movies: round two"},
        {"boards/heading-year.txt", "Yr 10"},
    }));
    CHECK(is_corner(sample(path)));
    CHECK(read_board_file(sample(path)).title == title);
    for (const std::string heading : {"Target practice 2", "Moves four ways", "Level,3", "Goal 62",
                                      "Format 2", "3b: 4 sums", "Difficulty: hard"}) {
        CHECK(title_of(heading) == heading);
    }
}

TEST_CASE("a heading that is clearly a mistake is refused") {
    for (const std::string heading :
         {"37O9", "O7O9", "3 7 O 9", "3,7,N/A,9", "3 7 zero 9", "-3 7 0 9", "traget 62",
          "Targett,62", "mvoes 4", "move 4", "movez 4", "target 6O", "operations + ?", "goal: 62",
          "Ziel=62"}) {
        CAPTURE(heading);
        CHECK_THAT(refusal(above_rows(heading)), has("line 1: "));
    }
}

TEST_CASE("a first row with a bad cell is not taken for a heading") {
    CHECK_THAT(refusal("Sums\nErr:502,2\n3,4"), has(R"(line 2: this row has "Err:502")"));
    CHECK_THAT(refusal("one;two;3\n4;5;6"), has(R"(line 1: this row has "one")"));
    for (const std::string heading : {"Form 3", "Salt, pepper", "Year 7, set 2", "Set #A"}) {
        CAPTURE(heading);
        CHECK(refusal(heading + "\n1,2\n3,4") == "accepted");
    }
}

TEST_CASE("operations under another name are not taken for a heading") {
    for (const std::string line : {"ops: / +", "opertions = x", "Signs,+,−", "ops × ÷", "op *",
                                   "the operations: +-*/", "ops: + -, * /"}) {
        CAPTURE(line);
        CHECK_THAT(refusal(above_rows(line)), has("line 1: unknown key") && has("\"operations\"?"));
    }
    for (const std::string heading : {"Planet X", "C++", "Fun with + and -", "*** Sums ***"}) {
        CHECK(title_of(heading) == heading);
    }
}

TEST_CASE("a sentence may give the target or the moves, and a key overrides it") {
    const BoardFile file = read_board_file("The target is 9.\nMoves are 2\n12\n34\n");
    CHECK(file.target == 9);
    CHECK(file.moves == 2);
    CHECK(read_board_file("Target is 62\ntarget: 8\n12\n34\n").target == 8);
}

TEST_CASE("settings in Markdown or turned round are read, and a sheet's row numbers are refused") {
    const BoardFile file = read_board_file("- **Target:** 9\n2 moves\n12\n34\n");
    CHECK(file.target == 9);
    CHECK(file.moves == 2);
    CHECK_THROWS_WITH(read_board_file("Operations are + and x\n12\n34\n"), has("operations: + x"));
    CHECK_THROWS_WITH(read_board_file(",A,B,C\n1,title,Week 1,\n2,target,62,\n3,3,7,0\n"),
                      has("row numbers"));
}

}  // namespace arcade::puzzle
