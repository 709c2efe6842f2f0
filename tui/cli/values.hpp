// Parses the values that people type for a setting. A "reader" is a function that takes the text
// and returns its value. If the text is invalid, it throws a UsageError that says what it expected.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "logic/base/text.hpp"
#include "tui/storage/dates.hpp"

namespace arcade::cli {

/// Rejects an invalid value, by throwing a UsageError that reads `"TEXT" is not EXPECTED`. For
/// example: "ten" is not a whole number.
[[noreturn]] void refuse(std::string_view text, const std::string& expected);

/// One word that a setting accepts, and the value that the word stands for.
template <typename Value>
struct Keyword {
    /// Makes a keyword: when the user types `word`, the setting gets the value `meaning`.
    Keyword(std::string_view word, Value meaning) : spelling(word), value(std::move(meaning)) {}

    /// The word as the user types it, in lower case, such as "hard".
    std::string spelling;
    /// The value that the setting gets when the user types this word.
    Value value;
};

/// All the words that one setting accepts, in the order in which help lists them.
template <typename Value>
using Keywords = std::vector<Keyword<Value>>;

/// Returns the spelling of each keyword, in order, without the values.
template <typename Value>
std::vector<std::string> spellings(const Keywords<Value>& keywords) {
    std::vector<std::string> words;
    for (const Keyword<Value>& keyword : keywords) words.push_back(keyword.spelling);
    return words;
}

/// Returns the value of the keyword that `text` spells, ignoring case and surrounding spaces.
/// Throws a UsageError that lists the keywords if none matches.
template <typename Value>
Value read_word(std::string_view text, const Keywords<Value>& keywords) {
    for (const Keyword<Value>& keyword : keywords) {
        if (keyword.spelling == lower(trim(text))) return keyword.value;
    }
    refuse(text, listed(spellings(keywords), "or"));
}

/// Parses "true" or "false", ignoring case. Throws UsageError for any other text.
bool read_switch(std::string_view text);

/// Parses a decimal whole number, which may have a sign and surrounding spaces. Throws UsageError
/// for any other text. A number too large for an int is returned as INT_MAX or -INT_MAX.
int read_int(std::string_view text);

/// Parses a whole number from `min` to `max` inclusive. Throws UsageError for any other text.
int read_number(std::string_view text, int min, int max);

/// Parses a random seed, which is any unsigned 64-bit number. Throws UsageError for other text.
std::uint64_t read_seed(std::string_view text);

/// Parses a number of seconds from 0 to 1,000,000, which may have a fraction. Throws UsageError for
/// any other text.
double read_seconds(std::string_view text);

/// Parses a date in the form YYYY-MM-DD. Throws UsageError for any other text.
Date read_date(std::string_view text);

/// Returns a function that parses a whole number from `min` to `max` inclusive, for use as a flag's
/// reader. That function throws UsageError for any other text.
inline auto number_from(int min, int max) {
    return [=](std::string_view text) { return read_number(text, min, max); };
}

/// Returns a function that parses a flag's text by looking it up in `keywords`. That function
/// returns the matching keyword's value, or throws UsageError if none matches. It ignores the
/// text's case and any surrounding spaces. The keywords must be spelled in lower case.
template <typename Value>
auto one_of(const Keywords<Value>& keywords) {
    return [keywords](std::string_view text) { return read_word(text, keywords); };
}

/// Returns true if the text is "auto" or "none", ignoring case and surrounding spaces. Either word
/// leaves an optional setting without a value, so that the program chooses one.
bool means_unset(std::string_view text);

/// Wraps the parsing function `read`, for a setting that is optional. The wrapper returns nullopt
/// for "auto" or "none", and passes any other text to `read`.
template <typename Reader>
auto or_unset(Reader read) {
    return [read = std::move(read)](std::string_view text) {
        return means_unset(text) ? std::nullopt : std::optional(read(text));
    };
}

}  // namespace arcade::cli
