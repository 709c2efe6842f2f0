#include "tui/stats/table.hpp"

#include <algorithm>

#include "logic/base/unicode.hpp"
#include "tui/curses/drawing/text.hpp"

namespace arcade {

void say_table(headless::Console& console, const std::vector<TableRow>& rows, int gap) {
    using curses::repeat;
    using curses::width_of;
    constexpr int page_width = 80;
    std::vector<int> widths(rows.front().size());
    for (const TableRow& row : rows) {
        for (std::size_t at = 0; at < row.size(); ++at)
            widths[at] = std::max(widths[at], width_of(row[at]));
    }
    // A terminal may show the numbers that follow a Hebrew or Arabic name from right to left too,
    // and ignore the marks that ask it not to. So with such a name, the names go last.
    const bool names_go_last = std::ranges::any_of(rows, [](const TableRow& row) {
        return std::ranges::any_of(from_utf8(row[0]), is_right_to_left);
    });

    for (std::size_t first = 1, end = 1; first < widths.size(); first = end) {
        int width = widths[0] + (names_go_last ? width_of(" | ") : 0) + gap + widths[end++];
        while (end < widths.size() && width + gap + widths[end] <= page_width)
            width += gap + widths[end++];
        console.say("");
        for (const TableRow& row : rows) {
            std::string cells;
            for (std::size_t at = first; at < end; ++at)
                cells += repeat(" ", gap + widths[at] - width_of(row[at])) + row[at];
            const std::string line =
                names_go_last ? cells + " | " + row[0]
                              : row[0] + repeat(" ", widths[0] - width_of(row[0])) + cells;
            console.say(line.substr(0, line.find_last_not_of(' ') + 1));
        }
    }
}

}  // namespace arcade
