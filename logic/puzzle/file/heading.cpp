#include "logic/puzzle/file/heading.hpp"

#include <algorithm>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"

namespace arcade::puzzle::file {
namespace {

bool is_operations(std::string_view text) {
    const auto is_sign = [](char32_t sign) { return parse_operation(sign).has_value(); };
    return !text.empty() && std::ranges::all_of(from_utf8(without(text, separators)), is_sign);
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
        case Key::operations:
            return !has_any(without(value, "x"), letters) || has_any(first_word, "+*/");
        case Key::grid: return !has_any(value, letters);
        case Key::played:
        case Key::plan: return value.empty() || parse_cell(first_word).has_value();
        case Key::helped: return value == "yes" || value == "no";
        case Key::attempt:
        case Key::given: break;
    }
    return false;
}

std::optional<std::pair<Key, int>> setting_in_sentence(std::string_view line) {
    const std::string text = lower(line.substr(0, line.find_last_not_of(".!") + 1));
    std::vector<std::string_view> words = split(text, std::string(key_separators) + "*_");
    if (!words.empty() && (words.front() == "the" || words.front() == "-"))
        words.erase(words.begin());
    const bool has_verb =
        words.size() == 3 && (words[1] == "is" || words[1] == "are" || words[1] == "of");
    if (has_verb) words.erase(words.begin() + 1);
    if (words.size() != 2) return {};
    const bool is_turned_round = words[1] == "moves";
    if (is_turned_round) std::swap(words[0], words[1]);
    // Anything plainer is an ordinary key, which may not be repeated.
    if (!has_verb && !is_turned_round && !has_any(text.substr(0, 1), "*_-")) return {};
    const auto key = parse_key(words[0]);
    const auto number = parse_int(words[1]);
    if (!number || (key != Key::target && key != Key::moves)) return {};
    return std::pair(key.value(), *number);
}

std::optional<std::string> setting_error(const Setting& setting) {
    const std::string word = lower(setting.word);
    if (word == "operations" && lower(setting.value).starts_with("are ") &&
        has_any(setting.value, "+-*/"))
        return R"(list the operations with no other words, as in "operations: + x")";
    // A rule such as * * * repeats one sign, and a list of operations does not.
    if (is_operations(word) && is_operations(trim(without(setting.value, word))))
        return "operations need a key";
    if (word.empty() || is_digit(word.front()) || is_operations(word)) return {};
    std::string unknown = "unknown key " + quote(setting.word);
    const auto suggest = [&](auto key) { return unknown + ": did you mean " + quote(key) + '?'; };
    for (const char* key : {"target", "moves"}) {
        if (parse_int(setting.value) && is_one_typo_from(word, key)) return suggest(key);
    }
    if (parse_int(setting.value) && has_any(setting.separator, ":=")) return unknown;
    // The name may have several words, if a : or = ends it. The X of "Planet X" is only a letter.
    const std::string_view value = setting.value.substr(setting.value.find_first_of(":=") + 1);
    const bool is_letter = setting.separator == " " && lower(setting.value) == "x";
    if (is_letter || !is_operations(value)) return {};
    return suggest("operations");
}

bool is_mostly_digits(std::string_view line) {
    const auto words = split(line, separators);
    if (2 * std::ranges::count_if(words, is_one_digit) > std::ssize(words)) return true;
    // A heading may have many digits too, but after a word: "Week 12, 2025".
    if (lower(line).find_first_not_of(letters) >= 2) return false;
    const std::string marks = without(line, separators);
    return has_any(marks, "#") || 2 * std::ranges::count_if(marks, is_digit) >= std::ssize(marks);
}

int count_column_letters(std::string_view line) {
    const std::string labels = lower(without(line, separators));
    if (!has_any(line, separators) || !letters.starts_with(labels)) return 0;
    return static_cast<int>(labels.size());
}

}  // namespace arcade::puzzle::file
