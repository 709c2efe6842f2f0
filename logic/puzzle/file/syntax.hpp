// One line of a board file: its separators, quotes and comment, and the key that it may set.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcade::puzzle::file {

enum class Key { format, title, target, moves, operations, grid, played, plan, helped };

/// Of either case.
std::optional<Key> parse_key(std::string_view word);

constexpr std::string_view format_name = "finch-arcade puzzle";
constexpr int format_version = 1;

/// Between digits, operations or cells.
constexpr std::string_view separators = " \t,;";
/// Between a key and its value.
constexpr std::string_view key_separators = " \t,;:=";

constexpr bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/// Whether the text has any of the characters.
constexpr bool has_any(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

/// The line without its quotes, its comment, its indent and the empty cells at its end.
std::string strip_line(std::string_view line);

/// A line cut after its first word. "target = 62" has the word "target" and the value "62".
struct Setting {
    explicit Setting(std::string_view line);

    std::string_view word;
    std::string_view separator;
    std::string_view value;
};

/// The cells of a stripped line, with the empty ones: "3,,9" has three, and "3 , 9" has two.
std::vector<std::string_view> split_cells(std::string_view line);

}  // namespace arcade::puzzle::file
