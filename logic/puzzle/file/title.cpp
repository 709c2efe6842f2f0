#include "logic/puzzle/file/title.hpp"

#include <iomanip>
#include <optional>
#include <sstream>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "logic/puzzle/file/syntax.hpp"

namespace arcade::puzzle::file {
namespace {

/// Returns the text made printable, trimmed and cut to the maximum length of a title. Control codes
/// are removed first, because they may hide spaces that need trimming.
std::string clean_title(std::string_view text) {
    constexpr std::size_t max_title_length = 80;
    return printable(trim(printable(text)), max_title_length);
}

/// Removes a spreadsheet's quoted cell from the front of `text`, and returns its contents, in which
/// "" stands for one quote. Returns nullopt and leaves `text` unchanged if it does not start with
/// such a cell. Quotes around only a part of a cell belong to the title.
std::optional<std::string> take_quoted_cell(std::string_view& text) {
    std::string cell;
    std::string_view rest = text;
    while (rest.starts_with('"') && contains_any(rest.substr(1), "\"")) {
        rest.remove_prefix(1);
        cell += take_prefix(rest, rest.find('"') + 1);
    }
    const std::size_t next = rest.find_first_not_of(' ');
    const bool ends_cell = next >= rest.size() || contains_any(rest.substr(next, 1), "\t,;#");
    if (cell.empty() || !ends_cell) return std::nullopt;
    text = rest;
    return cell.substr(0, cell.size() - 1);  // Drop the closing quote.
}

/// Returns the text without a spreadsheet's quotes, its comment and the empty cells at either end.
std::string extract_free_text(std::string_view text) {
    take_prefix(text, text.find_first_not_of(separators));
    std::string kept;
    std::size_t length = 0;  // The length of `kept`, not counting any separators at its end.
    std::string_view previous = ",";
    while (!text.empty()) {
        // A # does not start a comment within a word or before a digit: "C# club, week #3".
        const bool starts_word = contains_any(previous, separators);
        if (text.front() == '#' && starts_word && !is_one_digit(text.substr(1, 1))) break;
        const bool starts_cell = contains_any(previous, cell_separators);
        std::optional<std::string> cell;
        if (starts_cell) cell = take_quoted_cell(text);
        if (cell) {
            kept += *cell;
            if (!cell->empty()) length = kept.size();
            previous = " ";
        } else {
            previous = take_prefix(text, 1);
            kept += previous;
            if (!contains_any(previous, separators)) length = kept.size();
        }
    }
    return kept.substr(0, length);
}

}  // namespace

std::string title_from_heading(std::string_view line) {
    return clean_title(extract_free_text(line));
}

std::string title_from_setting(std::string_view line) {
    const SplitLine setting(line);
    // A spreadsheet's quotes may be around the key too, or around the key and the title together.
    if (setting.word.starts_with('"')) return clean_title(SplitLine(extract_free_text(line)).value);
    // In "title: = 62", the = is the start of the title, and not a second separator.
    const bool starts_with_equals =
        setting.separator.ends_with('=') && contains_any(setting.separator, "\t,;:");
    std::string title = starts_with_equals ? "=" : "";
    title += setting.value;
    return clean_title(extract_free_text(title));
}

std::string title_as_value(std::string_view title) {
    std::string text = clean_title(title);
    if (title_from_setting("title: " + text) == text) return text;
    std::ostringstream out;
    out << std::quoted(text, '"', '"');  // A quote is escaped by a second one.
    return out.str();
}

}  // namespace arcade::puzzle::file
