#include "tui/games/puzzle/headless/worksheet.hpp"

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "logic/base/width.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
namespace {

constexpr int page_width = 80;
/// Fits both A4 and US Letter, with margins.
constexpr std::size_t page_lines = 60;

void append(Lines& lines, const Lines& more) {
    lines.insert(lines.end(), more.begin(), more.end());
}

/// With room to write in each cell, if the board is small enough.
Lines grid_lines(const Position& position, bool roomy) {
    const Size size = position.grid().size;
    const int pitch = roomy ? 6 : std::min(3, (page_width - 3) / size.columns);
    const std::string rule = "   +" + repeat("-----+", size.columns);
    Lines lines{"  "};
    for (int column = 0; column < size.columns; ++column) {
        lines[0] += fmt::format("{:>{}}", static_cast<char>('a' + column),
                                roomy && column == 0 ? 4 : pitch);
    }
    for (int row = 0; row < size.rows; ++row) {
        if (roomy) lines.push_back(rule);
        std::string line = fmt::format("{:2}{}", row + 1, roomy ? " |" : "");
        for (int column = 0; column < size.columns; ++column) {
            const int digit = position.grid()[{row, column}];
            line += roomy ? fmt::format(" {}   |", digit) : fmt::format("{:>{}}", digit, pitch);
        }
        lines.push_back(line);
    }
    if (roomy) lines.push_back(rule);
    return lines;
}

/// A table to fill in, a column for each move.
Lines moves_table(const Position& position) {
    constexpr std::size_t in_a_strip = 12;
    const auto operations = position.operations();
    Lines lines;
    for (std::size_t first = 0; first < operations.size(); first += in_a_strip) {
        Lines strip{"", "Move     ", "Operation", "Pick (B) ", "Sum      "};
        for (std::size_t at = first; at < std::min(first + in_a_strip, operations.size()); ++at) {
            strip[1] += fmt::format("{:>5}", at + 1);
            strip[2] += fmt::format("{:>5}", symbol(operations[at]));
            strip[3] += " ____";
            strip[4] += " ____";
        }
        append(lines, strip);
    }
    return lines;
}

/// Each line starts with the number of its first move.
Lines moves_list(const Position& position) {
    constexpr std::size_t in_a_line = 50;
    Lines lines;
    for (std::size_t at = 0; at < position.operations().size(); ++at) {
        if (at % in_a_line == 0) lines.push_back(fmt::format("Move {:3}:", at + 1));
        if (at % 5 == 0) lines.back() += ' ';
        lines.back() += symbol(position.operations()[at]);
    }
    return lines;
}

/// Each option with its value, quoted for a shell, so that no line ends between the two.
std::vector<std::string> phrases_of(const Words& command) {
    std::vector<std::string> phrases;
    for (std::size_t at = 0; at < command.size(); ++at) {
        const bool is_value =
            at > 0 && command[at - 1].starts_with("--") && !command[at].starts_with("--");
        if (is_value) {
            phrases.back() += ' ' + shell_word(command[at]);
        } else {
            phrases.push_back(shell_word(command[at]));
        }
    }
    return phrases;
}

/// Broken with backslashes, so that it can still be pasted. Only a very long file name overflows.
Lines command_lines(const std::string& start, const Words& command) {
    Lines lines{start};
    for (const std::string& phrase : phrases_of(command)) {
        if (width_of(lines.back() + ' ' + phrase + " \\") > page_width) {
            lines.back() += " \\";
            lines.emplace_back("   ");
        }
        lines.back() += ' ' + phrase;
    }
    return lines;
}

std::string task(const Position& position) {
    return fmt::format("Target {} in {}. The digits add up to {} now.", position.target(),
                       counted(position.moves_left(), "move"), position.sum());
}

std::string heading(const char* what, const Sheet& sheet) {
    const std::string label = sheet.label.empty() ? "" : ": " + sheet.label;
    return shorten(fmt::format("{} {}{}", what, sheet.number, label), page_width);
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

Lines question_on_paper(const Sheet& sheet) {
    const Position& position = sheet.position;
    const Size size = position.grid().size;
    const std::string start =
        position.current() ? "A is " + name(*position.current()) + '.' : "Start at ____";
    Lines lines{heading("Puzzle", sheet), task(position) + ' ' + start, ""};
    append(lines, grid_lines(position, size.columns <= 12 && size.rows <= 12));
    append(lines, position.moves_left() <= 36 ? moves_table(position) : moves_list(position));
    return lines;
}

Lines way_to_answers(const Words& command) {
    Lines lines{"To print the answers:"};
    append(lines, command_lines(" ", command));
    return lines;
}

Lines note_on_answers() {
    return {"More or Less, Less is More: answers", "",
            "Each answer is one best line. Other lines may win too. To check a pupil's, run",
            "the command under that answer with their picks in place of ours."};
}

Lines answer_on_paper(const Sheet& sheet, const Solution& solution) {
    Lines lines{heading("Answer", sheet), task(sheet.position), ""};
    append(lines, grid_lines(sheet.position, false));
    append(lines, {"", words::best_ending(solution, sheet.position.target())});
    append(lines, words::working(sheet.position, solution.picks));
    append(lines, {"", "Play it:"});
    Words picks;
    for (const Cell cell : solution.picks) picks.push_back(name(cell));
    Lines check = command_lines("  echo", picks);
    check.back() += " |";
    append(lines, check);
    append(lines, command_lines("   ", sheet.command));
    return lines;
}

std::string shell_word(const std::string& word) {
    const auto is_plain = [](unsigned char byte) {
        return std::isalnum(byte) != 0 ||
               std::string_view("-_./").find(byte) != std::string_view::npos;
    };
    if (std::ranges::all_of(word, is_plain)) return word;
    if (printable(word) != word) {
        std::string codes = "$'";
        for (const unsigned char byte : word)
            codes += is_plain(byte) ? std::string(1, byte) : fmt::format("\\x{:02x}", byte);
        return codes + '\'';
    }
    std::string quoted = "'";
    for (const char byte : word) quoted += byte == '\'' ? R"('\'')" : std::string(1, byte);
    return quoted + '\'';
}

std::string Pages::add(const Lines& block) {
    constexpr std::size_t lines_between = 2;
    std::string text;
    if (lines_used_ > 0 && lines_used_ + lines_between + block.size() > page_lines) {
        text = "\f";
        lines_used_ = 0;
    } else if (lines_used_ > 0) {
        text = std::string(lines_between, '\n');
        lines_used_ += lines_between;
    }
    lines_used_ += block.size();
    return text + join(block, "\n");
}

}  // namespace arcade::puzzle
