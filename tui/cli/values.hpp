// Reads the values that people type for a setting. Each throws UsageError, saying what it expects.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "logic/base/text.hpp"
#include "tui/storage/dates.hpp"

namespace arcade::cli {

/// Throws a UsageError such as: "ten" is not a whole number.
[[noreturn]] void refuse(std::string_view text, const std::string& expected);

/// The words that a setting takes, each with its meaning.
template <typename Value>
using Words = std::vector<std::pair<std::string, Value>>;

template <typename Value>
std::vector<std::string> spellings(const Words<Value>& words) {
    std::vector<std::string> found;
    for (const auto& [word, value] : words) found.push_back(word);
    return found;
}

template <typename Value>
Value read_word(std::string_view text, const Words<Value>& words) {
    for (const auto& [word, value] : words) {
        if (word == lower(trim(text))) return value;
    }
    refuse(text, listed(spellings(words), "or"));
}

bool read_switch(std::string_view text);
int read_int(std::string_view text);
int read_number(std::string_view text, int least, int most);
std::uint64_t read_seed(std::string_view text);
double read_seconds(std::string_view text);
Date read_date(std::string_view text);

/// A reader for a flag that takes a number in this range.
inline auto number_from(int least, int most) {
    return [=](std::string_view text) { return read_number(text, least, most); };
}

/// A reader for a flag that takes one of these words.
template <typename Value>
auto one_of(const Words<Value>& words) {
    return [words](std::string_view text) { return read_word(text, words); };
}

/// "auto" or "none", which leave a setting to the game.
bool means_unset(std::string_view text);

/// The same reader, for a setting that may be left to the game.
template <typename Reader>
auto or_unset(Reader read) {
    return [read = std::move(read)](std::string_view text) {
        return means_unset(text) ? std::nullopt : std::optional(read(text));
    };
}

}  // namespace arcade::cli
