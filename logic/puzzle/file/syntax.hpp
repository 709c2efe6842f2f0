// The low-level syntax of a board file: its keys, separators, quotes and comments. A file may have
// been saved by a spreadsheet, so a "cell" here is one field of a line, as in CSV.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle::file {

/// The settings that a board file can give. A key is the name at the start of a line, such as
/// "target" in "target: 62".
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
    given,
    unaided
};

/// The spelling of each key in a board file, in the same order as the Key enum.
inline constexpr std::array key_names{"format",     "title",   "target", "moves",
                                      "operations", "grid",    "played", "plan",
                                      "helped",     "attempt", "given",  "unaided"};

/// Returns the board file setting that `word` names, such as Key::target for "target". Ignores
/// case. Returns nullopt if no setting has that name.
std::optional<Key> parse_key(std::string_view word);

/// Returns the operation that a character stands for, or nullopt if it stands for none. Accepts
/// + - * / and the usual alternatives, such as x, × and ÷.
std::optional<Operation> parse_operation(char32_t sign);

/// The name that comes before the version number on a board file's `format` line.
constexpr std::string_view format_name = "finch-arcade puzzle";
/// The newest version of the board file format that this program can read and write. Version 2 adds
/// the keys `attempt` and `given`, and version 3 adds `unaided`.
constexpr int format_version = 3;

/// The characters that can separate the items in a list of digits, operations or cell names.
constexpr std::string_view separators = " \t,;";
/// The characters that can separate a key from its value.
constexpr std::string_view key_separators = " \t,;:=";
/// The characters that a spreadsheet can put between the cells of a row when it saves text.
constexpr std::string_view cell_separators = "\t,;";
/// The lower-case ASCII letters, in alphabetical order.
constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

/// Returns true if the character is an ASCII digit.
constexpr bool is_digit(char character) {
    return character >= '0' && character <= '9';
}

/// Returns true if the text consists of exactly one ASCII digit.
constexpr bool is_one_digit(std::string_view text) {
    return text.size() == 1 && is_digit(text.front());
}

/// Returns true if `text` contains at least one of `characters`.
constexpr bool contains_any(std::string_view text, std::string_view characters) {
    return text.find_first_of(characters) != std::string_view::npos;
}

/// Removes the first `count` bytes from `text`, and returns them. Takes the whole text if it is
/// shorter than that.
constexpr std::string_view take_prefix(std::string_view& text, std::size_t count) {
    const std::string_view front = text.substr(0, count);
    text.remove_prefix(front.size());
    return front;
}

/// Returns a copy of `text` with every occurrence of any of `characters` removed.
std::string remove_characters(std::string_view text, std::string_view characters);

/// Removes the first line from `text`, and returns that line without its newline. A newline inside
/// a spreadsheet's quoted cell does not end the line. A comment line, which starts with "#", always
/// ends at the first newline.
std::string_view take_line(std::string_view& text);

/// Returns a line of a board file without its quotation marks, # comment, indent and trailing
/// separators. A spreadsheet error such as #REF! is not treated as a comment.
///
/// If the line has quotes and no semicolons, the commas outside the quotes become semicolons. For
/// example, `"3,0","7,0"` becomes `3,0;7,0`, which still has two fields.
std::string strip_line(std::string_view line);

/// A line of a board file, split into a first word that may be a key, and the value after it. For
/// example, "target = 62" has the word "target", the separator " = " and the value "62".
struct SplitLine {
    /// Splits `line` into its first word, the separator after that word, and the rest. The word
    /// ends at a space, tab, comma, semicolon, colon or equals sign. Any spaces, tabs, commas and
    /// semicolons before the word are skipped. The members point into `line`, which must outlive
    /// them.
    explicit SplitLine(std::string_view line);

    /// The first word of the line, which may be the name of a key.
    std::string_view word;
    /// The spaces and punctuation between the first word and the value, such as ": ".
    std::string_view separator;
    /// The rest of the line, after the first word and its separator.
    std::string_view value;
};

/// Splits a line of a board file into fields, and trims the spaces around each. Quotes and comments
/// must already be removed. The fields point into `line`.
///
/// A line that has a semicolon is split only at semicolons, so "3,0;7,0" gives "3,0" and "7,0". A
/// line with commas but no semicolon is split at commas. Any other line is split at spaces and
/// tabs. Two or more semicolons, commas or tabs in a row give one empty field, as in "3,,9".
std::vector<std::string_view> split_cells(std::string_view line);

}  // namespace arcade::puzzle::file
