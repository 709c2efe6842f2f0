#include "logic/base/text.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace arcade {

std::string_view trim(std::string_view text) {
    constexpr std::string_view white_space = " \t\r\n\v\f";
    const auto first = text.find_first_not_of(white_space);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(white_space) - first + 1);
}

std::string lower(std::string_view text) {
    std::string result(text);
    for (char& letter : result) {
        if (letter >= 'A' && letter <= 'Z') letter += 'a' - 'A';
    }
    return result;
}

std::string capitalised(std::string text) {
    if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] += 'A' - 'a';
    return text;
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const auto length = std::min(text.find_first_of(separators), text.size());
        if (length > 0) pieces.push_back(text.substr(0, length));
        text.remove_prefix(std::min(length + 1, text.size()));
    }
    return pieces;
}

std::optional<int> parse_int(std::string_view text) {
    text = trim(text);
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) text.remove_prefix(1);
    const bool is_all_digits = text.find_first_not_of("0123456789") == std::string_view::npos;
    if (text.empty() || !is_all_digits) return {};
    // If the number is too large for an int, from_chars leaves `value` unchanged.
    int value = std::numeric_limits<int>::max();
    std::from_chars(text.data(), text.data() + text.size(), value);
    return negative ? -value : value;
}

std::string counted(long long count, std::string_view singular, std::string_view plural) {
    std::string text = std::to_string(count) + ' ';
    if (count == 1) return text.append(singular);
    return plural.empty() ? text.append(singular) + 's' : text.append(plural);
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
    std::string text;
    for (const std::string& item : items) {
        const bool is_first = &item == &items.front();
        if (!is_first) text += separator;
        text += item;
    }
    return text;
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
    if (items.size() < 2) return join(items, "");
    const std::vector<std::string> all_but_last(items.begin(), items.end() - 1);
    return join(all_but_last, ", ") + ' ' + std::string(conjunction) + ' ' + items.back();
}

bool is_one_typo_from(std::string_view typed, std::string_view intended) {
    // Remove the letters that the two words share at the start and at the end.
    const std::size_t common_prefix_length =
        std::ranges::mismatch(typed, intended).in1 - typed.begin();
    typed.remove_prefix(common_prefix_length);
    intended.remove_prefix(common_prefix_length);
    while (!typed.empty() && intended.ends_with(typed.back())) {
        typed.remove_suffix(1);
        intended.remove_suffix(1);
    }
    // Only the difference remains. A typo leaves two swapped letters, or at most one in each word.
    if (typed.size() == 2 && intended.size() == 2)
        return typed[0] == intended[1] && typed[1] == intended[0];
    return typed.size() <= 1 && intended.size() <= 1;
}

}  // namespace arcade
