#include "logic/puzzle/file/syntax.hpp"

#include <algorithm>

#include "logic/base/text.hpp"

namespace arcade::puzzle::file {
namespace {

/// Whether text that starts with # is what a spreadsheet shows in place of a number. Those differ
/// with its language, so they are told by their form: "#REF!" anywhere, and "###" in a row.
bool is_failed_cell(std::string_view text, std::string_view line) {
    const std::string_view word = take(text, text.find_first_of(separators));
    const bool is_lone_mark = word == "#" && has_any(text.substr(0, 1), " \t");
    if (is_lone_mark || has_any(word, letters) || is_one_digit(word.substr(1, 1))) return false;
    if (word.ends_with('!') || word.ends_with('?') || word.starts_with("#N/")) return true;
    const auto is_cell = [](std::string_view next) { return is_digit(next[0]) || next[0] == '#'; };
    const bool has_cells = has_any(line, "\t,;") || word.starts_with("##");
    return has_cells && line != word && std::ranges::all_of(split(text, separators), is_cell);
}

std::string_view trim_cells(std::string_view line) {
    return trim(line.substr(0, line.find_last_not_of(separators) + 1));
}

/// Where the quoted cell that opens here closes. Nothing, if this quote is only a part of some
/// text.
std::optional<std::size_t> closing_quote(std::string_view text, std::size_t opening) {
    if (opening > 0 && !has_any(text.substr(opening - 1, 1), "\t,;")) return {};
    std::size_t at = text.find('"', opening + 1);
    while (at < text.size() && text.substr(at, 2) == R"("")") at = text.find('"', at + 2);
    if (at >= text.size()) return {};
    const bool ends_cell = at + 1 == text.size() || has_any(text.substr(at + 1, 1), "\t,;\n");
    return ends_cell ? std::optional(at) : std::nullopt;
}

}  // namespace

std::optional<Key> parse_key(std::string_view word) {
    const auto* const found = std::ranges::find(key_names, lower(word));
    if (found == key_names.end()) return {};
    return static_cast<Key>(found - key_names.begin());
}

std::optional<Operation> parse_operation(char32_t sign) {
    if (sign == '+') return Operation::add;
    if (sign == '-' || sign == U'−' || sign == U'–') return Operation::subtract;
    if (sign == '*' || sign == 'x' || sign == 'X' || sign == U'×') return Operation::multiply;
    if (sign == '/' || sign == U'÷') return Operation::divide;
    return {};
}

std::string without(std::string_view text, std::string_view characters) {
    std::string kept;
    for (const std::string_view piece : split(text, characters)) kept += piece;
    return kept;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view stops = text.starts_with('#') ? "\n" : "\n\"";
    std::size_t end = text.find_first_of(stops);
    while (end < text.size() && text[end] == '"')
        end = text.find_first_of(stops, closing_quote(text, end).value_or(end) + 1);
    const std::string_view line = take(text, end);
    take(text, 1);
    return line;
}

std::string strip_line(std::string_view line) {
    // If a line has quotes, the commas outside them become semicolons, so "3,0" stays one cell.
    const char comma = has_any(line, "\"") && !has_any(line, ";") ? ';' : ',';
    std::string unquoted;
    bool in_quotes = false;
    for (const char character : line) {
        if (character == '"') in_quotes = !in_quotes;
        if (character != '"') unquoted += character == ',' && !in_quotes ? comma : character;
    }
    const std::string_view text = trim_cells(unquoted);
    const std::size_t mark = text.find('#');
    const bool has_comment = mark < text.size() && !is_failed_cell(text.substr(mark), text);
    return std::string(has_comment ? trim_cells(text.substr(0, mark)) : text);
}

Setting::Setting(std::string_view line) {
    take(line, line.find_first_not_of(separators));
    word = take(line, line.find_first_of(key_separators));
    separator = take(line, line.find_first_not_of(key_separators));
    value = line;
}

std::vector<std::string_view> split_cells(std::string_view line) {
    std::string_view cuts = " \t";
    if (has_any(line, ",;")) cuts = has_any(line, ";") ? ";" : ",";
    std::vector<std::string_view> found;
    while (!line.empty()) {
        found.push_back(trim(take(line, line.find_first_of(cuts))));
        const std::string_view gap = take(line, line.find_first_not_of(cuts));
        if (std::ranges::count(gap, cuts.back()) > 1) found.emplace_back();
    }
    return found;
}

}  // namespace arcade::puzzle::file
