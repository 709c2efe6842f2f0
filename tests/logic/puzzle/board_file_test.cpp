#include "logic/puzzle/file/board_file.hpp"

#include <algorithm>

#include "logic/base/random.hpp"
#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tests/logic/puzzle/board_files.hpp"
#include "tests/support/catch.hpp"

namespace arcade::puzzle {
namespace {

using namespace std::string_literals;

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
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

}  // namespace arcade::puzzle
