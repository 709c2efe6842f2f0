#include "logic/puzzle/file/syntax.hpp"

#include <algorithm>
#include <map>

#include "logic/text.hpp"

namespace arcade::puzzle::file {
namespace {

/// Takes the first `count` bytes off the text, or all if there are fewer.
std::string_view take(std::string_view& text, std::size_t count) {
    const std::string_view front = text.substr(0, count);
    text.remove_prefix(front.size());
    return front;
}

/// Whether the gap between two cells has two separators. Tabs beside a comma are only padding.
bool hides_empty_cell(std::string_view gap) {
    const auto marks = std::ranges::count(gap, ',') + std::ranges::count(gap, ';');
    return (marks > 0 ? marks : std::ranges::count(gap, '\t')) > 1;
}

/// A spreadsheet's failed formula starts with # too. It is kept, so that its row is refused.
std::string_view without_comment(std::string_view line) {
    const std::size_t start = std::min(line.find('#'), line.size());
    for (const std::string_view error :
         {"#DIV/0!", "#N/A", "#NAME?", "#NULL!", "#NUM!", "#REF!", "#VALUE!"}) {
        if (line.substr(start).starts_with(error)) return line;
    }
    return line.substr(0, start);
}

}  // namespace

std::optional<Key> parse_key(std::string_view word) {
    static const std::map<std::string, Key> keys{
        {"format", Key::format},         {"title", Key::title},
        {"target", Key::target},         {"moves", Key::moves},
        {"operations", Key::operations}, {"grid", Key::grid},
        {"played", Key::played},         {"plan", Key::plan},
        {"helped", Key::helped}};
    const auto found = keys.find(lower(word));
    if (found == keys.end()) return {};
    return found->second;
}

std::string strip_line(std::string_view line) {
    std::string text(without_comment(line));
    std::erase(text, '"');
    text.erase(text.find_last_not_of(separators) + 1);
    return std::string(trim(text));
}

Setting::Setting(std::string_view line) {
    take(line, line.find_first_not_of(separators));
    word = take(line, line.find_first_of(key_separators));
    separator = take(line, line.find_first_not_of(key_separators));
    value = line;
}

std::vector<std::string_view> split_cells(std::string_view line) {
    std::vector<std::string_view> found;
    while (!line.empty()) {
        found.push_back(take(line, line.find_first_of(separators)));
        const std::string_view gap = take(line, line.find_first_not_of(separators));
        if (hides_empty_cell(gap)) found.emplace_back();
    }
    return found;
}

}  // namespace arcade::puzzle::file
