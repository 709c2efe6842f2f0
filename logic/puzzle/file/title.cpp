#include "logic/puzzle/file/title.hpp"

#include <iomanip>
#include <optional>
#include <sstream>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "logic/puzzle/file/syntax.hpp"

namespace arcade::puzzle::file {
namespace {

/// Control codes go first, as they may hide spaces that need trimming.
std::string clean(std::string_view text) {
    constexpr std::size_t max_title_length = 80;
    return printable(trim(printable(text)), max_title_length);
}

/// Takes a spreadsheet's quoted cell, in which "" is one quote, off the front of the text.
/// Quotes around only a part of a cell belong to the title, so those are left.
std::optional<std::string> take_quoted_cell(std::string_view& text) {
    std::string cell;
    std::string_view rest = text;
    while (rest.starts_with('"') && has_any(rest.substr(1), "\"")) {
        rest.remove_prefix(1);
        cell += take(rest, rest.find('"') + 1);
    }
    const std::size_t next = rest.find_first_not_of(' ');
    if (cell.empty() || (next < rest.size() && !has_any(rest.substr(next, 1), "\t,;#"))) return {};
    text = rest;
    return cell.substr(0, cell.size() - 1);  // Without the closing quote.
}

/// The text without a spreadsheet's quotes, its comment and the empty cells at either end.
std::string free_text(std::string_view text) {
    take(text, text.find_first_not_of(separators));
    std::string kept;
    std::size_t length = 0;  // Of `kept` up to the last thing that was not a separator.
    std::string_view previous = ",";
    while (!text.empty()) {
        // A # is no comment within a word or before a digit: "C# club, week #3".
        const bool starts_word = has_any(previous, separators);
        if (text.front() == '#' && starts_word && !is_one_digit(text.substr(1, 1))) break;
        const bool starts_cell = has_any(previous, "\t,;");
        if (const auto cell = starts_cell ? take_quoted_cell(text) : std::nullopt) {
            kept += *cell;
            if (!cell->empty()) length = kept.size();
            previous = " ";
        } else {
            previous = take(text, 1);
            kept += previous;
            if (!has_any(previous, separators)) length = kept.size();
        }
    }
    return kept.substr(0, length);
}

}  // namespace

std::string title_from_heading(std::string_view line) {
    return clean(free_text(line));
}

std::string title_from_setting(std::string_view line) {
    const Setting setting(line);
    // A spreadsheet's quotes may be around the key too, or around the key and the title together.
    if (setting.word.starts_with('"')) return clean(Setting(free_text(line)).value);
    const bool has_sign = setting.separator.ends_with('=') && has_any(setting.separator, "\t,;:");
    std::string title = has_sign ? "=" : "";
    title += setting.value;
    return clean(free_text(title));
}

std::string title_as_value(std::string_view title) {
    std::string text = clean(title);
    if (title_from_setting("title: " + text) == text) return text;
    std::ostringstream out;
    out << std::quoted(text, '"', '"');  // A quote is escaped by a second one.
    return out.str();
}

}  // namespace arcade::puzzle::file
