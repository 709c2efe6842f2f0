#include "logic/puzzle/file/board_file.hpp"

#include <algorithm>
#include <fstream>
#include <sstream>

#include "logic/base/random.hpp"
#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tests/support/catch.hpp"

namespace arcade::puzzle {
namespace {

using namespace std::string_literals;

const Grid corner_grid{{3, 4}, {3, 7, 0, 9, 5, 1, 8, 2, 6, 4, 4, 0}};
const Puzzle corner{corner_grid, 62, {all_operations.begin(), all_operations.end()}, ""};
const std::string corner_keys = "target: 62\nmoves: 4\noperations: + - * /\n";
const std::string corner_rows = "3 7 0 9\n5 1 8 2\n6 4 4 0\n";

std::string sample(const std::string& path) {
    const std::ifstream file(TEST_DATA "/" + path, std::ios::binary);
    REQUIRE(file);
    std::ostringstream bytes;
    bytes << file.rdbuf();
    return bytes.str();
}

/// Parses a board file, which must not leave out any setting.
Save read_save(std::string_view bytes) {
    const BoardFile file = read_board_file(bytes);
    REQUIRE(file.moves == static_cast<int>(file.operations.size()));
    const Puzzle puzzle{file.grid, file.target.value_or(-1), file.operations, file.title};
    return {puzzle,      file.played,     file.best_continuation,
            file.helped, file.attempt_id, file.given_pick_count,
            file.unaided};
}

bool is_corner(std::string_view bytes) {
    Puzzle puzzle = read_save(bytes).puzzle;
    puzzle.title.clear();
    return puzzle == corner;
}

std::string above_rows(const std::string& top) {
    return top + '\n' + corner_rows;
}

std::string title_of(const std::string& top) {
    return read_board_file(above_rows(top)).title;
}

std::string refusal(std::string_view bytes) {
    try {
        read_board_file(bytes);
    } catch (const BadFile& error) {
        return error.what();
    }
    return "accepted";
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    for (std::size_t count = 0; count < times; ++count) all += text;
    return all;
}

/// Returns random text that is full of characters with a special meaning in a board file.
std::string awkward_text(Random& random, int most_pieces) {
    const std::array pieces{"#", "\"", ",", ";", ":",  "=",    " ", "\t",     "1",    "23",
                            "a", "é",  "🐦", ".", "\n", "\x1b", "x", "\u00a0", "title"};
    std::string text;
    for (int left = random.between(0, most_pieces); left > 0; --left) text += random.pick(pieces);
    return text;
}

Save random_save(Random& random) {
    Save save{.helped = random.below(2) == 0};
    Puzzle& puzzle = save.puzzle;
    Size& size = puzzle.grid.size;
    do {
        size = {random.pick(std::array{1, 2, 7, 26}), random.pick(std::array{1, 2, 7, 26})};
    } while (size.cells() == 1);
    puzzle.grid.digits.resize(size.cells());
    for (Digit& digit : puzzle.grid.digits) digit = random.below(10);
    puzzle.target = random.between(0, 9 * size.cells());
    puzzle.operations.resize(random.pick(std::array{1, 2, 9, max_moves}));
    for (Operation& operation : puzzle.operations) operation = random.pick(all_operations);

    int to_play = random.between(0, static_cast<int>(puzzle.operations.size()) + 1);
    for (Position position(puzzle); !position.finished();) {
        const Cell cell = random.pick(position.choices());
        position.pick(cell);
        (to_play-- > 0 ? save.played : save.best_continuation).push_back(cell);
    }
    return save;
}

}  // namespace

TEST_CASE("one puzzle reads the same saved, typed or from a spreadsheet") {
    CHECK(is_corner(sample("boards/corner-case.puzzle")));
    CHECK(is_corner(sample("boards/typed.txt")));
    CHECK(is_corner(sample("boards/from-a-spreadsheet.csv")));
    CHECK(read_board_file(sample("boards/from-a-spreadsheet.csv")).title == "Week 3 homework");
}

TEST_CASE("a file of format 1 with every key is read in full") {
    Save expected{corner, {{0, 1}, {1, 1}}, {{1, 3}, {1, 2}, {0, 2}}, true};
    expected.puzzle.title = R"(Café's "corner" case # 1)";
    CHECK(read_save(sample("formats/puzzle-1.puzzle")) == expected);
}

TEST_CASE("a file of format 3 with every key is read in full, and written back") {
    const std::string text = sample("formats/puzzle-3.puzzle");
    const Save save = read_save(text);
    CHECK(save.unaided);
    CHECK(save.given_pick_count == 2);
    CHECK(write_board_file(save) == text);
}

TEST_CASE("a line that asks for unaided play is never taken for a title") {
    CHECK(read_board_file("Unaided yes\n12\n34").unaided);
    CHECK(read_board_file("unaided,Yes\n1,2\n3,4").unaided);
    CHECK_FALSE(read_board_file("12\n34\nunaided: no").unaided);
    CHECK(read_board_file("Unaided round\n12\n34").title == "Unaided round");
    CHECK_THAT(refusal("unaided true\n12\n34"), has("expected yes or no"));
    CHECK_THAT(refusal("unaded: yes\n12\n34"), has("did you mean"));
}

TEST_CASE("what a file leaves out is not filled in") {
    const BoardFile digits_only = read_board_file("12\n34");
    CHECK(digits_only.grid == Grid{{2, 2}, {1, 2, 3, 4}});
    CHECK_FALSE(digits_only.target);
    CHECK_FALSE(digits_only.moves);
    CHECK(digits_only.title.empty());
    CHECK(read_board_file(sample("boards/always-over.puzzle")).operations.empty());
    CHECK(read_board_file(sample("boards/one-row.puzzle")).operations.size() == 1);
}

TEST_CASE("the order, case and separators of keys make no difference") {
    const std::string keys = GENERATE(
        "OPERATIONS=+-*/\nMoves = 4\nTarget:62\n", "target 62\nmoves 4\noperations + - x /\n",
        "operations + – × ÷\nmoves\t4\ntarget;62\n",
        "Target:,62,,\nMoves,4,,\nOperations,+,−,X,/\n",
        "\"target\",\"62\"\n\"moves: 4\"\n\"operations\";\"+,-,*,/\"\n");
    CAPTURE(keys);
    CHECK(is_corner(keys + corner_rows));
    CHECK(is_corner(corner_rows + keys));
    CHECK(is_corner(keys + "Grid,,,\n" + corner_rows));
}

TEST_CASE("operations with no key are refused, and a rule of one sign is a heading") {
    CHECK_THROWS_WITH(read_board_file("+ - * /\n3709\n5182"), has("line 1: operations need a key"));
    CHECK(is_corner("* * *\n" + corner_keys + corner_rows));
}

TEST_CASE("separators, quotes, comments and empty lines among rows make no difference") {
    const std::string rows = GENERATE(
        "３７０９\n5182\n6440", "3,7,0,9,,\n,,,\n5;1;8;2;\n6\t4\t4\t0\t\t\n",
        "  3, 7,\t0 , 9\n\n\t5  1  8  2\n6\u00a04\u00a04\u00a00\n",
        "\"3\",\"7\",\"0\",\"9\",\"\"\n\"5182\"\n\"6 4 4 0\"\n",
        "3709#1\n# 1111\n\"# a, b\",,\n5 1 8 2 # 5\n6440\n\x1a",
        "3 7\t0 9\n\"5\",1,\"8\",2\n\"6,4,4,0\",,\n", "3 \v7 0 9\n5,\f1,8\v,2\n6 4\f 4 0\n",
        "3709 #HARD\n5,1,8,2,#hard\n6 4 4 0\t## note\n", "grid: 3 7 0 9\n5 1 8 2\n6 4 4 0\n");
    CAPTURE(rows);
    CHECK(is_corner(corner_keys + rows));
}

TEST_CASE("any line end counts as one line") {
    for (const char* bytes : {"12\n\n34\n5", "12\r\n\r\n34\r\n5", "12\r\r34\r5"}) {
        CHECK(refusal(bytes) == "line 4: this row has 1 digit, where the row above has 2");
    }
}

TEST_CASE("UTF-16 reads in either byte order, with a mark or without") {
    const std::u16string text =
        u"Café 🐦\r\ntarget\t62\r\nmoves\t4\r\noperations\t+−×÷\r\n3709\r\n5182\r\n6440";
    const bool marked = GENERATE(true, false);
    const bool big_endian = GENERATE(true, false);
    const std::string bytes = utf16(marked ? u"\ufeff" + text : text, big_endian);
    CHECK(is_corner(bytes));
    CHECK(read_board_file(bytes).title == "Café 🐦");
}

TEST_CASE("Excel's plain CSV reads, in Windows-1252 and with its note of the separator") {
    const std::string bytes =
        "sep=;\nCaf\xe9\x92s\ntarget;62\nmoves;4\noperations;+;\x96;\xd7;\xf7\n" + corner_rows;
    CHECK(is_corner(bytes));
    CHECK(read_board_file(bytes).title == "Café’s");
}

TEST_CASE("bytes that are no character do not stop a file from opening") {
    CHECK(title_of("a\x81\x8d\x8f\x90\x9d\x80") == "a�����€");
    CHECK(title_of("\xef\xbb\xbfé\xff\xe2\x82z") == "é���z");
    const bool big_endian = GENERATE(true, false);
    const std::u16string stray_surrogates{0xdc00, 'a', 0xd800, 'z'};
    const std::string odd_last_byte = "!";
    const std::string bytes = utf16(stray_surrogates + u"\n12\n34 #", big_endian) + odd_last_byte;
    CHECK(read_board_file(bytes).title == "�a�z");
}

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

TEST_CASE("a number with a decimal comma is not split into two cells") {
    for (const std::string row : {"4,0;8,0", "4;8,5", R"("4,0","8,0")", R"(4,"8,5")"}) {
        CAPTURE(row);
        CHECK_THAT(refusal("moves;2\n" + row), has("line 2: this row has"));
    }
    CHECK_THAT(refusal("4,0;8,0"), has(R"(line 1: this row has "4,0")"));
    CHECK_THAT(refusal("4,0\t8,0"), has("line 1: this row has"));
    CHECK_THAT(refusal("4,0 8,0"), has("line 1: this row has"));
}

TEST_CASE("what a spreadsheet shows in place of a number is not a comment") {
    const std::string cell = GENERATE("###", "#ERROR!", "#¡VALOR!", "#ИМЯ?", "#N/A", "#NV");
    const std::string separator = GENERATE(",", ";", "\t", ", ");
    const std::string above = GENERATE("\n", "moves 2\n", "1 2\n");
    for (const std::vector<std::string>& cells :
         {std::vector<std::string>{cell, "2"}, {"1", cell}, {"1", cell, "3"}, {cell, cell}}) {
        const std::string bytes = above + join(cells, separator) + "\n3 4";
        CAPTURE(bytes);
        CHECK_THAT(refusal(bytes), has("line 2: this row has \"" + cell + '"'));
    }
}

TEST_CASE("a failed cell is refused among spaces or operations, or alone in its row") {
    for (const std::string line : {"1 ### 2", "#REF! 2", "#N/A", "1,#", "operations,+,#NOM?,x"}) {
        CAPTURE(line);
        CHECK_THAT(refusal(line + "\n3 4"), has("line 1: ") && has("\"#"));
    }
}

TEST_CASE("a comment needs no space after its mark") {
    const std::string comment = GENERATE(
        "#hard", "#HARD", "#Hard!", "#todo, soon", "#WEEK 3", "#注释", "########", "#-----",
        "### WEEK 3 ###", "## 3 cheers", "#1,2,3,4", "# 1,2,3,4", "#\t1", "#moves,9", "#");
    CAPTURE(comment);
    CHECK(is_corner(comment + '\n' + corner_keys + comment + ",,\n" + corner_rows));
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

TEST_CASE("a refusal names the line and the cause") {
    CHECK(refusal(sample("boards/bad-ragged.puzzle")) ==
          "line 5: this row has 2 digits, where the row above has 3");
    CHECK_THAT(refusal(sample("boards/bad-key.puzzle")),
               has(R"(line 1: unknown key "traget": did you mean "target"?)"));
    const auto [bytes, cause] = GENERATE(table<std::string, std::string>({
        {"12\ncolour: red", R"(line 2: unknown key "colour")"},
        {"moves: 2\nHomework\n12", R"(line 2: unknown key "Homework")"},
        {"moves: 2\n12\nMOVES 2", R"(line 3: the key "moves" is repeated from line 1)"},
        {"12\nmoves: 2\n34", "line 3: rows are in two places"},
        {"12\ngrid:\n34", "line 3: rows are in two places"},
        {"12 3", R"(line 1: this row has "12")"},
        {"10,2\n3,4", R"(line 1: this row has "10")"},
        {"1 2 3\n4 five six", R"(line 2: this row has "five")"},
        {"1,2,3\n#DIV/0!,5,6\n7,8,9", R"(line 2: this row has "#DIV/0!")"},
        {"#N/A,2,3\n4,5,6", R"(line 1: this row has "#N/A")"},
        {",A,B\n1,7,7\n2,7,7", "line 2: this row is one digit longer than the column letters"},
        {"3,,9", "line 1: this row has an empty cell"},
        {"3\t\t9", "line 1: this row has an empty cell"},
        {",3,9", "line 1: this row has an empty cell"},
        {"target: 6.2\n12", R"(line 1: expected a whole number, not "6.2")"},
        {"target,,\n12", "line 1: expected a whole number"},
        {"12\noperations: + %", R"(line 2: "%" is not an operation)"},
        {"12\noperations;+;;x", "line 2: there is an empty cell among the operations"},
        {"12\noperations:", "line 2: no operations"},
        {"12\nplayed: a1 11", R"(line 2: "11" is not a cell)"},
        {"12\nhelped: maybe", "line 2: expected yes or no"},
        {"format: finch-arcade puzzle 4\nnew: key", "line 1: this file has a newer format, 4"},
        {"format: sudoku 1\n12", "line 1: unknown format"},
        {"", "there is no board"},
        {"target: 5\ngrid:", "there is no board"},
    }));
    CHECK_THAT(refusal(bytes), has(cause));
}

TEST_CASE("the size, the moves and the target must be within the rules") {
    CHECK_THAT(refusal("7"), has("line 1: a board has 1 to 26"));
    CHECK_THAT(refusal(repeated("1", 27)), has("line 1: a board has 1 to 26"));
    CHECK_THAT(refusal(repeated("1\n", 40)), has("line 27: a board has 1 to 26"));
    CHECK_THAT(refusal("target: 19\n12"), has("line 1: the target runs from 0 to 18"));
    for (const std::string moves : {"0", "-1", "1000", "4294967297"}) {
        CHECK(refusal("12\nmoves: " + moves) == "line 2: moves run from 1 to 999");
    }
}

TEST_CASE("played moves must be legal") {
    CHECK(refusal("played: a1 b2\n12\n34") ==
          "line 1: b2 cannot be played: b2 is not in the row or column of a1");
    CHECK_THAT(refusal("12\nplayed: c1"), has("line 2: c1 cannot be played"));
    CHECK_THAT(refusal("12\nplayed: a1 a1"), has("line 2: a1 cannot be played"));
    CHECK_THAT(refusal("12\nplayed: a1 b1 a1\nmoves: 1"), has("no moves are left"));
}

TEST_CASE("with no number of moves, any number may have been played") {
    const BoardFile file = read_board_file("12\n\nPlayed,A1,B1,A1,B1");
    CHECK(name(file.played) == "a1 b1 a1 b1");
    CHECK(file.played_line_number == 3);
}

TEST_CASE("binary data and a file over 1 MB are refused") {
    CHECK_THAT(refusal("PK\3\4\24\0\6\0\10\0\0\0!\0"s), has("binary"));
    CHECK_THAT(refusal(std::string(1000, '\0')), has("binary"));
    const std::string full = "12" + std::string(max_file_bytes - 2, '\n');
    CHECK(refusal(full) == "accepted");
    CHECK_THAT(refusal(full + '\n'), has("over 1 MB"));
}

TEST_CASE("a huge line gets a short message") {
    for (const char* piece : {"\"", ",\"a", "1", "1,", "a ", "#", "\x1b", "target"}) {
        for (const std::string start : {"", "title: ", "12\n", "played: ", "format: "}) {
            CHECK(refusal(start + repeated(piece, 20'000)).size() < 200);
        }
    }
}

TEST_CASE("a damaged file is read, or refused in printable words") {
    const std::string whole = sample("formats/puzzle-1.puzzle");
    Random random(1);
    for (int trial = 0; trial < 5000; ++trial) {
        std::string bytes = whole;
        const auto anywhere = [&] { return random.below(static_cast<int>(bytes.size())); };
        const int at = anywhere();
        const int length = random.below(12);
        bytes.replace(at, length, awkward_text(random, 4));
        bytes[anywhere()] ^= static_cast<char>(trial % 2 == 0 ? trial / 2 : 0);
        const std::string message = refusal(bytes);
        REQUIRE(printable(message) == message);
    }
}

TEST_CASE("a save is written in the plain form, without the keys that are not set") {
    for (const char* path :
         {"boards/corner-case.puzzle", "boards/half-played.puzzle", "formats/puzzle-1.puzzle"}) {
        const std::string old_file = sample(path);
        const std::string after_format = old_file.substr(old_file.find('\n'));
        CHECK(write_board_file(read_save(old_file)) ==
              "format: finch-arcade puzzle 3" + after_format);
    }
}

TEST_CASE("any game reads back as it was written") {
    Random random(2);
    for (int trial = 0; trial < 100; ++trial) {
        const Save save = random_save(random);
        REQUIRE(read_save(write_board_file(save)) == save);
    }
}

TEST_CASE("any title that can be read survives being saved") {
    Random random(3);
    for (int trial = 0; trial < 10'000; ++trial) {
        const std::string start = random.pick(std::array{"", "title: ", "title: \""});
        const std::string top = start + awkward_text(random, trial % 10 == 0 ? 150 : 8);
        if (refusal(above_rows(top)) != "accepted") continue;
        Save save{corner};
        save.puzzle.title = title_of(top);
        CAPTURE(top);
        REQUIRE(read_save(write_board_file(save)).puzzle.title == save.puzzle.title);
    }
}

TEST_CASE("a quoted cell is one cell wherever it is, and a lone quote is only text") {
    CHECK(read_board_file("moves,1\ntitle,\"A\r\n\"\"12\"\"\n34\"\n1,2\n").title == "A \"12\" 34");
    CHECK(read_board_file("\"Nails\n12\n34\n# 5\" long\n").grid.size == Size{2, 2});
    CHECK_THROWS_WITH(read_board_file("\"A\nB\",\n1,2\n\"3\n4\",5\n"), has("line 4"));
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
