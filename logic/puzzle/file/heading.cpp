#include "logic/puzzle/file/heading.hpp"

#include <algorithm>

#include "logic/puzzle/grid.hpp"
#include "logic/text.hpp"

namespace arcade::puzzle::file {
namespace {

constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

/// A typo adds, drops or changes a letter, or swaps two neighbours.
bool is_one_typo_from(std::string_view word, std::string_view key) {
    while (!word.empty() && key.starts_with(word.front())) {
        word.remove_prefix(1);
        key.remove_prefix(1);
    }
    while (!word.empty() && key.ends_with(word.back())) {
        word.remove_suffix(1);
        key.remove_suffix(1);
    }
    if (word.size() == 2 && key.size() == 2) return word[0] == key[1] && word[1] == key[0];
    return word.size() <= 1 && key.size() <= 1;
}

}  // namespace

bool sets_key(const Setting& setting, Key key) {
    if (has_any(setting.separator, "\t,;:=")) return true;
    // Only a space follows the word, as in a sentence, so the value has to decide.
    const std::string value = lower(setting.value);
    const std::string_view first_word = Setting(value).word;
    switch (key) {
        case Key::format: return value.starts_with("finch");
        // Anything can be a title, so only the capitals tell "Title fight" from "title Fight".
        case Key::title: return setting.word != "Title" || !has_any(value.substr(0, 1), letters);
        case Key::target:
        case Key::moves: return !has_any(value, letters) || is_digit(value.front());
        case Key::operations: {
            constexpr std::string_view letters_but_x = "abcdefghijklmnopqrstuvwyz";
            return !has_any(value, letters_but_x) || has_any(first_word, "+*/");
        }
        case Key::grid: return !has_any(value, letters);
        case Key::played:
        case Key::plan: return value.empty() || parse_cell(first_word).has_value();
        case Key::helped: return value == "yes" || value == "no";
    }
    return false;
}

std::optional<std::string_view> misspelt_key(const Setting& setting) {
    if (!parse_int(setting.value)) return {};
    for (const std::string_view key : {"target", "moves"}) {
        if (is_one_typo_from(lower(setting.word), key)) return key;
    }
    return {};
}

bool sets_word_to_number(const Setting& setting) {
    const bool has_name = !setting.word.empty() && !is_digit(setting.word.front());
    return has_name && has_any(setting.separator, ":=") && parse_int(setting.value).has_value();
}

bool is_mostly_digits(std::string_view line) {
    const auto words = split(line, separators);
    std::size_t lone_digits = 0;
    std::size_t digits = 0;
    std::size_t length = 0;
    for (const std::string_view word : words) {
        if (word.size() == 1 && is_digit(word.front())) ++lone_digits;
        digits += std::ranges::count_if(word, is_digit);
        length += word.size();
    }
    if (2 * lone_digits > words.size()) return true;
    // A heading may have many digits too, but after a word: "Week 12, 2025".
    const bool starts_with_word = lower(line).find_first_not_of(letters) >= 2;
    return !starts_with_word && 2 * digits >= length;
}

int count_column_letters(std::string_view line) {
    std::string labels;
    for (const std::string_view word : split(line, separators)) labels += lower(word);
    if (!has_any(line, separators) || !letters.starts_with(labels)) return 0;
    return static_cast<int>(labels.size());
}

}  // namespace arcade::puzzle::file
