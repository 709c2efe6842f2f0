#include "logic/base/text.hpp"

#include <algorithm>
#include <charconv>
#include <limits>

namespace arcade {

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n\v\f";
    const auto first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) return {};
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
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
    if (text.empty() || text.find_first_not_of("0123456789") != std::string_view::npos) return {};
    int value = std::numeric_limits<int>::max();  // from_chars leaves this alone on overflow.
    std::from_chars(text.data(), text.data() + text.size(), value);
    return negative ? -value : value;
}

std::string counted(long long count, std::string_view one, std::string_view many) {
    std::string text = std::to_string(count) + ' ';
    if (count == 1) return text.append(one);
    return many.empty() ? text.append(one) + 's' : text.append(many);
}

std::string join(const std::vector<std::string>& items, std::string_view separator) {
    std::string text;
    for (const std::string& item : items) {
        if (&item != &items.front()) text += separator;
        text += item;
    }
    return text;
}

std::string listed(const std::vector<std::string>& items, std::string_view conjunction) {
    if (items.size() < 2) return join(items, "");
    return join({items.begin(), items.end() - 1}, ", ") + ' ' + std::string(conjunction) + ' ' +
           items.back();
}

bool is_one_typo_from(std::string_view word, std::string_view meant) {
    const std::size_t same_start = std::ranges::mismatch(word, meant).in1 - word.begin();
    word.remove_prefix(same_start);
    meant.remove_prefix(same_start);
    while (!word.empty() && meant.ends_with(word.back())) {
        word.remove_suffix(1);
        meant.remove_suffix(1);
    }
    if (word.size() == 2 && meant.size() == 2) return word[0] == meant[1] && word[1] == meant[0];
    return word.size() <= 1 && meant.size() <= 1;
}

}  // namespace arcade
