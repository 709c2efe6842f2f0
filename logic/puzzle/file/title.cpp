#include "logic/puzzle/file/title.hpp"

#include <algorithm>
#include <iomanip>
#include <optional>
#include <sstream>

#include "logic/puzzle/file/syntax.hpp"
#include "logic/text.hpp"
#include "logic/unicode.hpp"

namespace arcade::puzzle::file {
namespace {

/// Control codes go first, as they may hide spaces that need trimming.
std::string clean(std::string_view text) {
    constexpr std::size_t max_title_length = 80;
    return printable(trim(printable(text)), max_title_length);
}

bool is_one_of(char character, std::string_view characters) {
    return characters.find(character) != std::string_view::npos;
}

/// Takes a spreadsheet's quoted cell, in which "" is one quote, off the front of the text.
/// Quotes around only a part of a cell belong to the title, so those are left.
std::optional<std::string> take_quoted_cell(std::string_view& text) {
    if (!text.starts_with('"')) return {};
    std::string cell;
    for (std::size_t at = 1; at < text.size(); ++at) {
        if (text.substr(at, 2) == R"("")") {
            ++at;
        } else if (text[at] == '"') {
            const std::size_t next = text.find_first_not_of(' ', at + 1);
            if (next < text.size() && !is_one_of(text[next], "\t,;#")) return {};
            text.remove_prefix(at + 1);
            return cell;
        }
        cell += text[at];
    }
    return {};
}

/// A # starts a comment only at the start of a word and not before a digit: "C# club, week #3".
bool starts_comment(std::string_view text, char previous) {
    const bool before_digit = text.size() > 1 && is_digit(text[1]);
    return text.starts_with('#') && is_one_of(previous, separators) && !before_digit;
}

/// The text without a spreadsheet's quotes, its comment and the empty cells at either end.
std::string free_text(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    std::string kept;
    std::size_t length = 0;  // Of `kept` up to the last thing that was not a separator.
    char previous = ',';
    while (!text.empty() && !starts_comment(text, previous)) {
        const bool starts_cell = is_one_of(previous, "\t,;");
        if (const auto cell = starts_cell ? take_quoted_cell(text) : std::nullopt) {
            kept += *cell;
            if (!cell->empty()) length = kept.size();
            previous = ' ';
        } else {
            previous = text.front();
            text.remove_prefix(1);
            kept += previous;
            if (!is_one_of(previous, separators)) length = kept.size();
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
    return clean(free_text(setting.value));
}

std::string title_as_value(std::string_view title) {
    std::string text = clean(title);
    if (title_from_setting("title: " + text) == text) return text;
    std::ostringstream out;
    out << std::quoted(text, '"', '"');  // A quote is escaped by a second one.
    return out.str();
}

}  // namespace arcade::puzzle::file
