#include "logic/puzzle/file/heading.hpp"

#include <algorithm>
#include <utility>

#include "logic/text.hpp"

namespace arcade::puzzle::file {
namespace {

constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyz";

bool is_among(std::string_view word, std::string_view words) {
    return std::ranges::count(split(words), word) > 0;
}

/// An x may be a times sign.
bool is_letter_but_x(char character) {
    return character >= 'a' && character <= 'z' && character != 'x';
}

bool is_number_word(std::string_view word) {
    return word.ends_with("teen") ||
           is_among(word.substr(0, word.find('-')),
                    "zero one two three four five six seven eight nine ten eleven twelve twenty "
                    "thirty forty fifty sixty seventy eighty ninety");
}

/// Whether the value is a try, however poor, at one for this key, and not the rest of a sentence.
bool suits(Key key, const Setting& setting) {
    const std::string value = lower(setting.value);
    const Setting words(value);
    const bool wordless = !has_any(value, letters);
    switch (key) {
        case Key::format: return wordless || value.starts_with("finch");
        case Key::title: return setting.is_explicit();
        case Key::target:
        case Key::moves:
            return wordless || has_any(words.word, digits) || is_number_word(words.word) ||
                   parse_int(words.value);
        case Key::operations:
            return has_any(words.word, "+*/") || std::ranges::none_of(value, is_letter_but_x) ||
                   is_among(words.word, "x plus minus times add subtract multiply divide mixed");
        case Key::grid: return wordless;
        case Key::played:
        case Key::plan:
            return value.empty() || (has_any(words.word, letters) && has_any(words.word, digits));
        case Key::helped: break;
    }
    return is_among(value, "yes no");
}

/// Whether so many slips turn one word into the other. A slip adds, drops or changes a letter, or
/// swaps two.
bool within_slips(std::string_view one, std::string_view other, int slips) {
    const auto same = std::ranges::mismatch(one, other).in1 - one.begin();
    one.remove_prefix(same);
    other.remove_prefix(same);
    if (one.empty() || other.empty()) return std::cmp_less_equal(one.size() + other.size(), slips);
    if (slips == 0) return false;
    const auto skip = [&](int in_one, int in_other) {
        return within_slips(one.substr(in_one), other.substr(in_other), slips - 1);
    };
    const bool swapped = one.substr(1).starts_with(other[0]) && other.substr(1).starts_with(one[0]);
    return skip(1, 0) || skip(0, 1) || skip(1, 1) || (swapped && skip(2, 2));
}

bool is_near(std::string_view word, Key key) {
    if (key == Key::target && is_among(word, "goal sum total")) return true;
    if (key == Key::moves && is_among(word, "turns steps")) return true;
    if (key == Key::operations && is_among(word, "ops operators")) return true;
    // Two slips would reach too many real words from a short key, or with another first letter.
    const std::string_view name = key_names[static_cast<int>(key)];
    return within_slips(word, name, name.size() > 5 && word.starts_with(name[0]) ? 2 : 1);
}

}  // namespace

bool means_key(const Setting& setting, Key key) {
    if (setting.is_explicit()) return true;
    if (key != Key::title) return suits(key, setting);
    // Anything can be a title, so only the capitals tell "Title fight" from "title Fight".
    return setting.word != "Title" || !has_any(setting.value.substr(0, 1), letters);
}

bool resembles_row(std::string_view line) {
    const auto words = split(line, separators);
    std::size_t lone_digits = 0;
    std::size_t all_digits = 0;
    std::size_t length = 0;
    for (const std::string_view word : words) {
        const auto count = std::ranges::count_if(word, is_digit);
        if (count == 1 && word.size() == 1) ++lone_digits;
        all_digits += count;
        length += word.size();
    }
    if (2 * lone_digits > words.size()) return true;
    // A date is mostly digits too, but has a word before it: "Week 12, 2025".
    const bool starts_with_word = lower(line).find_first_not_of(letters) > 3;
    return !starts_with_word && 2 * all_digits >= length;
}

std::optional<Key> intended_key(const Setting& setting) {
    const std::string word = lower(setting.word);
    if (setting.separator.empty()) {  // Perhaps it is the separator that is missing: "target62".
        const std::size_t end = word.find_first_not_of(letters);
        if (end == std::string::npos || has_any(word.substr(end), letters)) return {};
        return parse_key(word.substr(0, end));
    }
    for (std::size_t index = 0; index < key_names.size(); ++index) {
        const auto key = static_cast<Key>(index);
        // Losing one of these would change the puzzle, so a colon is evidence enough.
        const bool vital = key == Key::target || key == Key::moves || key == Key::operations;
        const bool is_set = (vital && has_any(setting.separator, ":=")) || suits(key, setting);
        if (is_set && is_near(word, key)) return key;
    }
    return {};
}

std::optional<std::string_view> name_set_to_number(std::string_view line) {
    const std::size_t joint = line.find_last_of("\t,;:=");
    if (joint == std::string_view::npos || !parse_int(line.substr(joint + 1))) return {};
    const std::string_view name = line.substr(0, line.find_last_not_of(key_separators, joint) + 1);
    const auto words = split(name, key_separators);
    // Several words are a heading, unless a key is among them: "Number of moves: 4".
    const auto is_key = [](std::string_view word) { return parse_key(word).has_value(); };
    if ((words.size() == 1 && !is_digit(words[0][0])) || std::ranges::any_of(words, is_key))
        return name;
    return {};
}

int column_letters(std::string_view line) {
    std::string labels;
    for (const std::string_view word : split(line, separators)) labels += lower(word);
    if (!has_any(line, separators) || !letters.starts_with(labels)) return 0;
    return static_cast<int>(labels.size());
}

}  // namespace arcade::puzzle::file
