#include "tui/cli/config_syntax.hpp"

#include <algorithm>
#include <array>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/errors.hpp"

namespace arcade::cli {
namespace {

constexpr std::size_t npos = std::string_view::npos;

/// Throws a UsageError that quotes the start of the line, and then gives the cause.
[[noreturn]] void refuse_line(std::string_view line, const std::string& cause) {
    constexpr int max_shown_length = 40;
    throw UsageError(printable(trim(line), max_shown_length) + ": " + cause);
}

bool is_quote(char character) {
    return character == '"' || character == '\'';
}

/// Returns the index of the first of `characters` that is outside quotes, or text.size() if there
/// is none. A quote in the middle of a word, as in O'Neill, does not start a quotation. Throws
/// UsageError if a quotation is never closed.
std::size_t find_unquoted(std::string_view text, std::string_view characters) {
    constexpr std::string_view word_separators = "= \t[,";
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (characters.find(text[index]) != npos) return index;
        const bool starts_word = index == 0 || word_separators.find(text[index - 1]) != npos;
        if (is_quote(text[index]) && starts_word) {
            index = text.find(text[index], index + 1);  // Skip to the closing quote.
            if (index == npos) refuse_line(text, "the closing quote is missing");
        }
    }
    return text.size();
}

/// Returns the text without its surrounding spaces, and without its quotes if it has a pair.
std::string unquoted(std::string_view text) {
    text = trim(text);
    const bool is_quoted =
        text.size() >= 2 && is_quote(text.front()) && text.back() == text.front();
    return std::string(is_quoted ? text.substr(1, text.size() - 2) : text);
}

/// Returns the items of a list without their quotes, separated by single spaces.
std::string flatten_list(std::string_view list) {
    std::vector<std::string> items;
    while (!list.empty()) {
        const std::size_t end = find_unquoted(list, ", \t");
        if (end > 0) items.push_back(unquoted(list.substr(0, end)));
        list.remove_prefix(std::min(end + 1, list.size()));
    }
    return join(items, " ");
}

/// Returns the value to the right of an =, without its quotes or brackets. Throws a UsageError that
/// quotes `line` for TOML syntax that we do not support, which would otherwise be misread as text.
std::string parse_value(std::string_view value, std::string_view line) {
    if (value.starts_with('{'))
        refuse_line(line, "an inline table cannot be read: use a [section]");
    if (value.starts_with(R"(""")") || value.starts_with("'''")) {
        refuse_line(line, "text in triple quotes cannot be read: use one pair, on one line");
    }
    if (value.starts_with('"') && value.find('\\') != npos) {
        refuse_line(line,
                    "an escape cannot be read: type the character itself, in 'single quotes'");
    }
    if (value.starts_with('[') && value.ends_with(']'))
        return flatten_list(value.substr(1, value.size() - 2));
    const bool is_quoted = !value.empty() && is_quote(value.front());
    return is_quoted ? flatten_list(value) : std::string(value);
}

/// Returns true if the line opens a list and does not close it, as `secrets = [8,` does.
bool has_unclosed_list(std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals == npos) return false;
    const std::string_view value = trim(line.substr(equals + 1));
    return value.starts_with('[') && value.find(']') == npos;
}

/// A pair of quotes that a word processor may put around a value, and the plain quote that they
/// stand for.
struct CurlyQuotes {
    std::string_view opening;
    std::string_view closing;
    char straight;
};
constexpr std::array<CurlyQuotes, 5> curly_quote_styles{
    {{"“", "”", '"'}, {"”", "”", '"'}, {"„", "“", '"'}, {"‘", "’", '\''}, {"’", "’", '\''}}};

/// Returns the line with any curly quotes around its value replaced by straight ones. An apostrophe
/// inside the value is left alone. Throws UsageError if the closing quote is missing.
std::string with_straight_quotes(std::string line) {
    const std::size_t equals = std::min(line.find('='), line.size());
    const std::size_t value_start = line.find_first_not_of("= \t", equals);
    if (value_start == npos) return line;
    for (const CurlyQuotes& quotes : curly_quote_styles) {
        if (line.find(quotes.opening, value_start) != value_start) continue;
        // A closing single quote is the same character as an apostrophe, so take the last one.
        const bool is_single = quotes.straight == '\'';
        const std::size_t value_end =
            is_single ? line.rfind(quotes.closing) : line.find(quotes.closing, value_start + 1);
        if (value_end == npos || value_end == value_start)
            refuse_line(line, "the closing quote is missing");
        line.replace(value_end, quotes.closing.size(), 1, quotes.straight);
        line.replace(value_start, quotes.opening.size(), 1, quotes.straight);
        break;
    }
    return line;
}

/// Returns the line up to the start of its comment. Outside quotes, a # always starts a comment. So
/// does a ; unless it is inside a word or straight after a digit, as in the list `8; 9`.
std::string_view without_comment(std::string_view line) {
    for (std::size_t index = 0; index < line.size(); ++index) {
        index += find_unquoted(line.substr(index), "#;");
        if (index == 0 || index == line.size() || line[index] == '#') return line.substr(0, index);

        const std::string_view previous = line.substr(index - 1, 1);
        const std::string_view next = line.substr(index + 1, 1);
        const bool follows_space = trim(previous).empty();
        const bool follows_digit = parse_int(previous).has_value();
        const bool ends_word = trim(next).empty();
        if (follows_space || (ends_word && !follows_digit)) return line.substr(0, index);
    }
    return line;
}

/// Splits the text into lines, and drops comments and empty lines. A list that spans several lines
/// is joined into one.
std::vector<std::string> logical_lines(std::string_view text) {
    std::vector<std::string> lines;
    for (const std::string_view raw_line : split(text, "\n")) {
        const std::string_view trimmed = trim(raw_line);
        if (trimmed.starts_with('#') || trimmed.starts_with(';')) continue;
        const std::string straightened = with_straight_quotes(std::string(trimmed));
        const std::string line(trim(without_comment(straightened)));
        if (line.empty()) continue;
        // A line with an = in it is the next setting, even if the list before it was not closed.
        const bool continues_list =
            !lines.empty() && has_unclosed_list(lines.back()) && line.find('=') == npos;
        if (continues_list) {
            lines.back() += ' ' + line;
        } else {
            lines.push_back(line);
        }
    }
    return lines;
}

/// Returns the name of a section or a key, without its quotes. Throws a UsageError that quotes
/// `line` if the name is too long or has too many dots.
std::string parse_name(std::string_view text, std::string_view line) {
    constexpr int max_dots = 2;  // The deepest key looks like robot.check.watch.
    // Each key gets a copy of its section's name, so a huge name could use a lot of memory.
    constexpr std::size_t max_length = 100;

    std::string name = unquoted(text);
    if (std::ranges::count(name, '.') > max_dots)
        refuse_line(line, "sections cannot be nested this deep");
    if (name.size() > max_length) refuse_line(line, "no section or key has a name this long");
    return name;
}

}  // namespace

std::vector<ConfigEntry> parse_config(std::string_view text) {
    std::vector<ConfigEntry> entries;
    std::string key_prefix;  // This is the current section's name, followed by a dot.
    for (const std::string_view line : logical_lines(text)) {
        const bool is_section = line.starts_with('[');
        const bool lacks_bracket = is_section ? !line.ends_with(']') : has_unclosed_list(line);
        if (lacks_bracket) refuse_line(line, "the ] is missing");
        if (is_section) {
            const std::string section = parse_name(line.substr(1, line.size() - 2), line);
            key_prefix = lower(section) == "default" ? "" : section + '.';
            continue;
        }
        const std::size_t equals = line.find('=');
        const std::string key = key_prefix + parse_name(line.substr(0, equals), line);
        const std::string value =
            equals == npos ? "true" : parse_value(trim(line.substr(equals + 1)), line);
        entries.push_back({.key = key, .value = value});
    }
    return entries;
}

}  // namespace arcade::cli
