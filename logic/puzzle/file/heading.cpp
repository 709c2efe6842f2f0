#include "logic/puzzle/file/heading.hpp"

#include <algorithm>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"

namespace arcade::puzzle::file {
namespace {

/// Returns true if the text is not empty, and contains only operation signs and separators.
bool is_operations(std::string_view text) {
    const auto is_sign = [](char32_t sign) { return parse_operation(sign).has_value(); };
    return !text.empty() &&
           std::ranges::all_of(from_utf8(remove_characters(text, separators)), is_sign);
}

/// Returns true if the text is a word that a person might use to turn a setting on or off.
bool is_yes_or_no_in_any_words(std::string_view text) {
    constexpr std::array words{"yes", "no", "true", "false", "on", "off"};
    return std::ranges::count(words, lower(text)) > 0;
}

}  // namespace

bool sets_key(const SplitLine& setting, Key key) {
    if (contains_any(setting.separator, "\t,;:=")) return true;
    // Only a space follows the word, as in a sentence, so the value has to decide.
    const std::string value = lower(setting.value);
    const std::string_view first_word = SplitLine(value).word;
    switch (key) {
        case Key::format: return value.starts_with("finch");
        // Anything can be a title, so only the capitals tell "Title fight" from "title Fight".
        case Key::title:
            return setting.word != "Title" || !contains_any(value.substr(0, 1), letters);
        case Key::target:
        case Key::moves: return !contains_any(value, letters) || is_digit(value.front());
        case Key::operations:
            return !contains_any(remove_characters(value, "x"), letters) ||
                   contains_any(first_word, "+*/");
        case Key::grid: return !contains_any(value, letters);
        case Key::played:
        case Key::plan: return value.empty() || parse_cell(first_word).has_value();
        case Key::helped: return value == "yes" || value == "no";
        case Key::unaided: return is_yes_or_no_in_any_words(value);
        case Key::attempt:
        case Key::given: break;
    }
    return false;
}

std::optional<InformalSetting> parse_informal_setting(std::string_view line) {
    const std::string text = lower(line.substr(0, line.find_last_not_of(".!") + 1));
    std::vector<std::string_view> words = split(text, std::string(key_separators) + "*_");
    if (!words.empty() && (words.front() == "the" || words.front() == "-"))
        words.erase(words.begin());
    const bool has_verb =
        words.size() == 3 && (words[1] == "is" || words[1] == "are" || words[1] == "of");
    if (has_verb) words.erase(words.begin() + 1);
    if (words.size() != 2) return std::nullopt;
    const bool has_number_first = words[1] == "moves";
    if (has_number_first) std::swap(words[0], words[1]);
    // A plain "target 62" is left to be read as an ordinary key, which may not be repeated.
    const bool starts_with_markdown = contains_any(text.substr(0, 1), "*_-");
    if (!has_verb && !has_number_first && !starts_with_markdown) return std::nullopt;
    const auto key = parse_key(words[0]);
    const auto number = parse_int(words[1]);
    if (!number || (key != Key::target && key != Key::moves)) return std::nullopt;
    return InformalSetting{.key = key.value(), .value = *number};
}

std::optional<std::string> setting_error(const SplitLine& setting) {
    const std::string word = lower(setting.word);
    const bool is_sentence = word == "operations" && lower(setting.value).starts_with("are ");
    if (is_sentence && contains_any(setting.value, "+-*/"))
        return R"(list the operations with no other words, as in "operations: + x")";
    // A divider such as * * * repeats one sign, so only different signs count as operations.
    if (is_operations(word) && is_operations(trim(remove_characters(setting.value, word))))
        return "operations need a key";
    if (word.empty() || is_digit(word.front()) || is_operations(word)) return std::nullopt;
    std::string unknown = "unknown key " + quote(setting.word);
    const auto suggest = [&](auto key) { return unknown + ": did you mean " + quote(key) + '?'; };
    for (const char* key : {"target", "moves"}) {
        if (parse_int(setting.value) && is_one_typo_from(word, key)) return suggest(key);
    }
    if (is_yes_or_no_in_any_words(setting.value) && is_one_typo_from(word, "unaided"))
        return suggest("unaided");
    if (parse_int(setting.value) && contains_any(setting.separator, ":=")) return unknown;
    // The name may have several words, if a : or = ends it. The X of "Planet X" is only a letter.
    const std::string_view value = setting.value.substr(setting.value.find_first_of(":=") + 1);
    const bool is_letter = setting.separator == " " && lower(setting.value) == "x";
    if (is_letter || !is_operations(value)) return std::nullopt;
    return suggest("operations");
}

bool is_mostly_digits(std::string_view line) {
    const auto words = split(line, separators);
    const auto single_digits = std::ranges::count_if(words, is_one_digit);
    if (2 * single_digits > std::ssize(words)) return true;
    // A heading may have many digits too, but after a word: "Week 12, 2025".
    if (lower(line).find_first_not_of(letters) >= 2) return false;
    const std::string characters = remove_characters(line, separators);
    const bool is_half_digits =
        2 * std::ranges::count_if(characters, is_digit) >= std::ssize(characters);
    return contains_any(characters, "#") || is_half_digits;
}

int count_column_letters(std::string_view line) {
    const std::string labels = lower(remove_characters(line, separators));
    if (!contains_any(line, separators) || !letters.starts_with(labels)) return 0;
    return static_cast<int>(labels.size());
}

}  // namespace arcade::puzzle::file
