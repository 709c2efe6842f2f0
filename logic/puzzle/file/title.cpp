#include "logic/puzzle/file/title.hpp"

#include <algorithm>
#include <optional>

#include "logic/puzzle/file/syntax.hpp"
#include "logic/text.hpp"
#include "logic/unicode.hpp"

namespace arcade::puzzle::file {
namespace {

constexpr std::size_t max_title_length = 80;
constexpr std::string_view cell_ends = "\t,;";

std::string clean(std::string_view text) {
    return printable(trim(printable(text)), max_title_length);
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
            if (next < text.size() && !has_any(text.substr(next, 1), "\t,;#")) return {};
            text.remove_prefix(at + 1);
            return cell;
        }
        cell += text[at];
    }
    return {};
}

/// A # starts a comment only at the start of a word and not before a digit: "C# club, week #3".
bool starts_comment(std::string_view text, char previous) {
    return text.starts_with('#') && !has_any(text.substr(1, 1), digits) &&
           has_any({&previous, 1}, separators);
}

/// The text without a spreadsheet's quotes, its comment and the empty cells at either end.
std::string free_text(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(separators), text.size()));
    std::string kept;
    std::size_t length = 0;  // Of `kept` up to the last thing that was not a separator.
    char previous = ',';
    while (!text.empty() && !starts_comment(text, previous)) {
        const bool starts_cell = has_any({&previous, 1}, cell_ends);
        if (const auto cell = starts_cell ? take_quoted_cell(text) : std::nullopt) {
            kept += *cell;
            if (!cell->empty()) length = kept.size();
            previous = ' ';
        } else {
            previous = text.front();
            text.remove_prefix(1);
            kept += previous;
            if (!has_any({&previous, 1}, separators)) length = kept.size();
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
    std::string quoted = "\"";
    for (const char character : text) quoted.append(character == '"' ? 2 : 1, character);
    return quoted + '"';
}

}  // namespace arcade::puzzle::file
