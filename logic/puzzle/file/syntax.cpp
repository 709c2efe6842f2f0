#include "logic/puzzle/file/syntax.hpp"

#include <algorithm>

#include "logic/base/text.hpp"

namespace arcade::puzzle::file {
namespace {

/// Returns true if `text`, the part of `line` from a # onwards, starts with a spreadsheet's error
/// value instead of a comment. Error values depend on the spreadsheet's language, so they are
/// recognised by their form: one like "#REF!" anywhere, and one like "###" in a row of digits.
bool is_spreadsheet_error(std::string_view text, std::string_view line) {
    const std::string_view word = take_prefix(text, text.find_first_of(separators));
    const bool is_lone_hash = word == "#" && contains_any(text.substr(0, 1), " \t");
    if (is_lone_hash || contains_any(word, letters) || is_one_digit(word.substr(1, 1)))
        return false;
    if (word.ends_with('!') || word.ends_with('?') || word.starts_with("#N/")) return true;
    const auto is_cell = [](std::string_view next) { return is_digit(next[0]) || next[0] == '#'; };
    const bool has_cells = contains_any(line, cell_separators) || word.starts_with("##");
    return has_cells && line != word && std::ranges::all_of(split(text, separators), is_cell);
}

/// Returns the line without its indent, and without any separators at its end.
std::string_view trim_cells(std::string_view line) {
    return trim(line.substr(0, line.find_last_not_of(separators) + 1));
}

/// Returns the index of the quote that closes the cell whose opening quote is at index `opening`.
/// Returns nullopt if the quote at `opening` does not enclose a whole cell.
std::optional<std::size_t> closing_quote(std::string_view text, std::size_t opening) {
    if (opening > 0 && !contains_any(text.substr(opening - 1, 1), cell_separators))
        return std::nullopt;
    std::size_t closing = text.find('"', opening + 1);
    while (closing < text.size() && text.substr(closing, 2) == R"("")")
        closing = text.find('"', closing + 2);
    if (closing >= text.size()) return std::nullopt;
    const bool ends_cell =
        closing + 1 == text.size() || contains_any(text.substr(closing + 1, 1), "\t,;\n");
    return ends_cell ? std::optional(closing) : std::nullopt;
}

}  // namespace

std::optional<Key> parse_key(std::string_view word) {
    const auto* const found = std::ranges::find(key_names, lower(word));
    if (found == key_names.end()) return std::nullopt;
    return static_cast<Key>(found - key_names.begin());
}

std::optional<Operation> parse_operation(char32_t sign) {
    if (sign == '+') return Operation::add;
    if (sign == '-' || sign == U'−' || sign == U'–') return Operation::subtract;
    if (sign == '*' || sign == 'x' || sign == 'X' || sign == U'×') return Operation::multiply;
    if (sign == '/' || sign == U'÷') return Operation::divide;
    return std::nullopt;
}

std::string remove_characters(std::string_view text, std::string_view characters) {
    std::string kept;
    for (const std::string_view piece : split(text, characters)) kept += piece;
    return kept;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view stops = text.starts_with('#') ? "\n" : "\n\"";
    std::size_t end = text.find_first_of(stops);
    while (end < text.size() && text[end] == '"')
        end = text.find_first_of(stops, closing_quote(text, end).value_or(end) + 1);
    const std::string_view line = take_prefix(text, end);
    take_prefix(text, 1);  // Drop the newline.
    return line;
}

std::string strip_line(std::string_view line) {
    // If a line has quotes, the commas outside them become semicolons, so "3,0" stays one cell.
    const char comma = contains_any(line, "\"") && !contains_any(line, ";") ? ';' : ',';
    std::string unquoted;
    bool in_quotes = false;
    for (const char character : line) {
        if (character == '"') {
            in_quotes = !in_quotes;
        } else if (character == ',' && !in_quotes) {
            unquoted += comma;
        } else {
            unquoted += character;
        }
    }
    const std::string_view text = trim_cells(unquoted);
    const std::size_t hash_index = text.find('#');
    const bool has_comment =
        hash_index < text.size() && !is_spreadsheet_error(text.substr(hash_index), text);
    return std::string(has_comment ? trim_cells(text.substr(0, hash_index)) : text);
}

SplitLine::SplitLine(std::string_view line) {
    take_prefix(line, line.find_first_not_of(separators));
    word = take_prefix(line, line.find_first_of(key_separators));
    separator = take_prefix(line, line.find_first_not_of(key_separators));
    value = line;
}

std::vector<std::string_view> split_cells(std::string_view line) {
    std::string_view delimiters = " \t";
    if (contains_any(line, ",;")) delimiters = contains_any(line, ";") ? ";" : ",";
    std::vector<std::string_view> cells;
    while (!line.empty()) {
        const std::string_view cell = take_prefix(line, line.find_first_of(delimiters));
        cells.push_back(trim(cell));
        const std::string_view gap = take_prefix(line, line.find_first_not_of(delimiters));
        // Two commas, semicolons or tabs in a row enclose an empty cell. Two spaces do not.
        if (std::ranges::count(gap, delimiters.back()) > 1) cells.emplace_back();
    }
    return cells;
}

}  // namespace arcade::puzzle::file
