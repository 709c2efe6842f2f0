#include "tui/games/puzzle/headless/worksheet.hpp"

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "logic/base/width.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
namespace {

constexpr int page_width = 80;
/// The height of a page. This many lines fit on both A4 and US Letter paper, with margins.
constexpr std::size_t lines_per_page = 60;

void append_lines(Lines& lines, const Lines& more) {
    lines.insert(lines.end(), more.begin(), more.end());
}

/// Returns the grid with a box round each cell, which leaves room to write a new digit.
Lines boxed_grid_lines(const Grid& grid) {
    const std::string border = "   +" + repeat("-----+", grid.size.columns);
    std::string letters = "  ";
    for (int column = 0; column < grid.size.columns; ++column) {
        // Each letter is right-aligned so that it lies above the digits of its column.
        const int width = column == 0 ? 4 : 6;
        letters += fmt::format("{:>{}}", static_cast<char>('a' + column), width);
    }
    Lines lines{letters, border};
    for (int row = 0; row < grid.size.rows; ++row) {
        std::string line = fmt::format("{:2} |", row + 1);
        for (int column = 0; column < grid.size.columns; ++column) {
            const int digit = grid[{row, column}];
            line += fmt::format(" {}   |", digit);
        }
        append_lines(lines, {line, border});
    }
    return lines;
}

/// Returns the grid as bare digits, close enough together that the widest board fits the page.
Lines compact_grid_lines(const Grid& grid) {
    constexpr int row_number_width = 3;
    const int cell_width = std::min(3, (page_width - row_number_width) / grid.size.columns);
    std::string letters = "  ";
    for (int column = 0; column < grid.size.columns; ++column)
        letters += fmt::format("{:>{}}", static_cast<char>('a' + column), cell_width);
    Lines lines{letters};
    for (int row = 0; row < grid.size.rows; ++row) {
        std::string line = fmt::format("{:2}", row + 1);
        for (int column = 0; column < grid.size.columns; ++column) {
            const int digit = grid[{row, column}];
            line += fmt::format("{:>{}}", digit, cell_width);
        }
        lines.push_back(line);
    }
    return lines;
}

/// Returns a table for the pupil to fill in, with a column for each move. A long game gets several
/// tables, one below another.
Lines moves_table(const Position& position) {
    constexpr std::size_t moves_per_table = 12;
    const auto operations = position.operations();
    Lines lines;
    for (std::size_t first = 0; first < operations.size(); first += moves_per_table) {
        const std::size_t end = std::min(first + moves_per_table, operations.size());
        std::string numbers = "Move     ";
        std::string signs = "Operation";
        std::string blanks;
        for (std::size_t index = first; index < end; ++index) {
            numbers += fmt::format("{:>5}", index + 1);
            signs += fmt::format("{:>5}", symbol(operations[index]));
            blanks += " ____";
        }
        append_lines(lines, {"", numbers, signs, "Pick (B) " + blanks, "Sum      " + blanks});
    }
    return lines;
}

/// Returns the operations in groups of five, for a game that is too long for a table. Each line
/// starts with the number of its first move.
Lines operations_list(const Position& position) {
    constexpr std::size_t moves_per_line = 50;
    constexpr std::size_t moves_per_group = 5;
    Lines lines;
    for (std::size_t index = 0; index < position.operations().size(); ++index) {
        if (index % moves_per_line == 0) lines.push_back(fmt::format("Move {:3}:", index + 1));
        if (index % moves_per_group == 0) lines.back() += ' ';
        lines.back() += symbol(position.operations()[index]);
    }
    return lines;
}

/// Quotes each word of the command for a shell, and joins each option to its value, so that a line
/// is never broken between the two.
std::vector<std::string> unbreakable_phrases(const CommandWords& command) {
    std::vector<std::string> phrases;
    for (std::size_t index = 0; index < command.size(); ++index) {
        const bool is_value =
            index > 0 && command[index - 1].starts_with("--") && !command[index].starts_with("--");
        if (is_value) {
            phrases.back() += ' ' + shell_quoted(command[index]);
        } else {
            phrases.push_back(shell_quoted(command[index]));
        }
    }
    return phrases;
}

/// Returns `prefix` and then the command, wrapped to the page with backslashes so that it can still
/// be pasted into a shell. Only a very long file name can overflow the page.
Lines command_lines(const std::string& prefix, const CommandWords& command) {
    Lines lines{prefix};
    for (const std::string& phrase : unbreakable_phrases(command)) {
        if (width_of(lines.back() + ' ' + phrase + " \\") > page_width) {
            lines.back() += " \\";
            lines.emplace_back("   ");
        }
        lines.back() += ' ' + phrase;
    }
    return lines;
}

/// Returns the text that gives the target, the number of moves and the current sum.
std::string goal_sentence(const Position& position) {
    return fmt::format("Target {} in {}. The digits add up to {} now.", position.target(),
                       counted(position.moves_left(), "move"), position.sum());
}

/// Returns a heading such as "Puzzle 2: Level 9". `kind` is "Puzzle" or "Answer".
std::string sheet_heading(const char* kind, const PrintedPuzzle& sheet) {
    const std::string label = sheet.label.empty() ? "" : ": " + sheet.label;
    return shorten(fmt::format("{} {}{}", kind, sheet.number, label), page_width);
}

}  // namespace

Lines rules_on_paper() {
    return {"More or Less, Less is More                    Name: ____________________________",
            "",
            "Make all the digits add up to the target when the moves run out, or get as close",
            "under it as you can. Over the target, you lose.",
            "",
            "1. Pick any cell to start. Call it A. This is not a move.",
            "2. For each move, pick another cell in A's row or column. Call it B.",
            "3. Work out A with that move's operation and B. Write the last digit in A.",
            "4. B keeps its digit, and is the new A.",
            "",
            "  7 + 5 = 12, so write 2.      3 - 7: add 10 first, so write 6.",
            "  6 * 3 = 18, so write 8.      7 / 2 rounds down to 3. Dividing by 0 leaves A."};
}

Lines question_on_paper(const PrintedPuzzle& sheet) {
    constexpr int max_side_with_boxes = 12;
    constexpr int max_moves_in_table = 36;
    const Position& position = sheet.position;
    const Size size = position.grid().size;
    const std::string start =
        position.current() ? "A is " + name(*position.current()) + '.' : "Start at ____";
    Lines lines{sheet_heading("Puzzle", sheet), goal_sentence(position) + ' ' + start, ""};
    const bool has_boxes = size.columns <= max_side_with_boxes && size.rows <= max_side_with_boxes;
    append_lines(
        lines, has_boxes ? boxed_grid_lines(position.grid()) : compact_grid_lines(position.grid()));
    const bool has_table = position.moves_left() <= max_moves_in_table;
    append_lines(lines, has_table ? moves_table(position) : operations_list(position));
    return lines;
}

Lines how_to_print_answers(const CommandWords& command) {
    Lines lines{"To print the answers:"};
    append_lines(lines, command_lines(" ", command));
    return lines;
}

Lines answers_introduction() {
    return {"More or Less, Less is More: answers", "",
            "Each answer shows one solution, and there may be others. To check a pupil's, run",
            "the command under that answer with their picks in place of ours."};
}

Lines answer_on_paper(const PrintedPuzzle& sheet, const Solution& solution) {
    Lines lines{sheet_heading("Answer", sheet), goal_sentence(sheet.position), ""};
    append_lines(lines, compact_grid_lines(sheet.position.grid()));
    append_lines(lines, {"", words::describe_solution(solution, sheet.position.target())});
    append_lines(lines, words::worked_solution(sheet.position, solution.picks));
    append_lines(lines, {"", "Play it:"});
    CommandWords picks;
    for (const Cell cell : solution.picks) picks.push_back(name(cell));
    Lines echo_picks = command_lines("  echo", picks);
    echo_picks.back() += " |";
    append_lines(lines, echo_picks);
    append_lines(lines, command_lines("   ", sheet.command));
    return lines;
}

std::string shell_quoted(const std::string& word) {
    const auto is_plain = [](unsigned char byte) {
        return std::isalnum(byte) != 0 ||
               std::string_view("-_./").find(byte) != std::string_view::npos;
    };
    if (std::ranges::all_of(word, is_plain)) return word;
    if (printable(word) != word) {
        // The shell's $'...' form can spell unprintable bytes as hexadecimal escapes.
        std::string escaped = "$'";
        for (const unsigned char byte : word)
            escaped += is_plain(byte) ? std::string(1, byte) : fmt::format("\\x{:02x}", byte);
        return escaped + '\'';
    }
    // A single quote inside the word has to close the quotes, be escaped, and reopen them.
    std::string quoted = "'";
    for (const char byte : word) quoted += byte == '\'' ? R"('\'')" : std::string(1, byte);
    return quoted + '\'';
}

std::string Paginator::add(const Lines& block) {
    constexpr std::size_t lines_between = 2;
    std::string text;
    if (lines_used_ > 0 && lines_used_ + lines_between + block.size() > lines_per_page) {
        text = "\f";  // A form feed starts a new page.
        lines_used_ = 0;
    } else if (lines_used_ > 0) {
        text = std::string(lines_between, '\n');
        lines_used_ += lines_between;
    }
    lines_used_ += block.size();
    return text + join(block, "\n");
}

}  // namespace arcade::puzzle
