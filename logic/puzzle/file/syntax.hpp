// One line of a board file: its separators, quotes and comment, and the key that it may set.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle::file {

enum class Key {
    format,
    title,
    target,
    moves,
    operations,
    grid,
    played,
    plan,
    helped,
    attempt,
    given
};
inline constexpr std::array key_names{
    "format", "title", "target", "moves",   "operations", "grid",
    "played", "plan",  "helped", "attempt", "given"};  // In the same order.

/// Of either case.
std::optional<Key> parse_key(std::string_view word);
std::optional<Operation> parse_operation(char32_t sign);

constexpr std::string_view format_name = "finch-arcade puzzle";
/// Format 2 adds the keys `attempt` and `given`.
constexpr int format_version = 2;

/// Between digits, operations or cells.
constexpr std::string_view separators = " \t,;";
/// Between a key and its value.
constexpr std::string_view key_separators = " \t,;:=";
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

constexpr bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

constexpr bool is_one_digit(std::string_view text) {
    return text.size() == 1 && is_digit(text.front());
}

/// Whether the text has any of the characters.
constexpr bool has_any(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

/// Takes the first `count` bytes off the text, or all if there are fewer.
constexpr std::string_view take(std::string_view& text, std::size_t count) {
    const std::string_view front = text.substr(0, count);
    text.remove_prefix(front.size());
    return front;
}

std::string without(std::string_view text, std::string_view characters);

/// Takes the first line off the text. A line break within a spreadsheet's quoted cell does not end
/// it.
std::string_view take_line(std::string_view& text);

/// The line without its quotes, its comment, its indent and the empty cells at its end.
std::string strip_line(std::string_view line);

/// A line cut after its first word. "target = 62" has the word "target" and the value "62".
struct Setting {
    explicit Setting(std::string_view line);

    std::string_view word;
    std::string_view separator;
    std::string_view value;
};

/// Cuts a stripped line at its semicolons, or else its commas, or else its spaces and tabs.
/// "3,0;7,0" has two cells, and "3,,9" has three, of which one is empty.
std::vector<std::string_view> split_cells(std::string_view line);

}  // namespace arcade::puzzle::file
