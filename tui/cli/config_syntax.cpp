#include "tui/cli/config_syntax.hpp"

#include <algorithm>
#include <cstring>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/errors.hpp"

namespace arcade::cli {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
constexpr std::size_t longest_name = 100;

[[noreturn]] void refuse_line(std::string_view line, const std::string& cause) {
    throw UsageError(printable(trim(line), 40) + ": " + cause);
}

bool is_quote(char character) {
    return character == '"' || character == '\'';
}

/// The first of these characters that is not in quotes, or else the end of the text. A quote in the
/// middle of a word, as in O'Neill, opens nothing.
std::size_t find_unquoted(std::string_view text, std::string_view characters) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (characters.find(text[at]) != nowhere) return at;
        const bool starts_word =
            at == 0 || std::string_view("= \t[,").find(text[at - 1]) != nowhere;
        if (is_quote(text[at]) && starts_word) at = text.find(text[at], at + 1);
        if (at == nowhere) refuse_line(text, "the closing quote is missing");
    }
    return text.size();
}

std::string unquoted(std::string_view text) {
    text = trim(text);
    const bool is_quoted =
        text.size() >= 2 && is_quote(text.front()) && text.back() == text.front();
    return std::string(is_quoted ? text.substr(1, text.size() - 2) : text);
}

/// A list's items, with a space between each and the next.
std::string items_of(std::string_view list) {
    std::vector<std::string> items;
    while (!list.empty()) {
        const std::size_t end = find_unquoted(list, ", \t");
        if (end > 0) items.push_back(unquoted(list.substr(0, end)));
        list.remove_prefix(std::min(end + 1, list.size()));
    }
    return join(items, " ");
}

/// TOML has forms that we lack. Read as plain text, they would mean something else.
std::string read_value(std::string_view value, std::string_view line) {
    if (value.starts_with('{'))
        refuse_line(line, "an inline table cannot be read: use a [section]");
    if (value.starts_with(R"(""")") || value.starts_with("'''")) {
        refuse_line(line, "text in triple quotes cannot be read: use one pair, on one line");
    }
    if (value.starts_with('"') && value.find('\\') != nowhere) {
        refuse_line(line,
                    "an escape cannot be read: type the character itself, in 'single quotes'");
    }
    if (value.starts_with('[') && value.ends_with(']'))
        return items_of(value.substr(1, value.size() - 2));
    return !value.empty() && is_quote(value.front()) ? items_of(value) : std::string(value);
}

/// Whether the line opens a list and does not close it, like `secrets = [8,`.
bool goes_on(std::string_view line) {
    const std::size_t equals = line.find('=');
    if (equals == nowhere) return false;
    const std::string_view value = trim(line.substr(equals + 1));
    return value.starts_with('[') && value.find(']') == nowhere;
}

/// A word processor curls the quotes around a value. An apostrophe within it is left as it is.
std::string with_straight_quotes(std::string line) {
    const std::size_t opening =
        line.find_first_not_of("= \t", std::min(line.find('='), line.size()));
    for (const auto& [left, right] :
         {std::pair{"“", "”"}, {"”", "”"}, {"„", "“"}, {"‘", "’"}, {"’", "’"}}) {
        if (opening == nowhere || line.find(left, opening) != opening) continue;
        const bool is_single = right == std::string_view("’");
        const std::size_t closing = is_single ? line.rfind(right) : line.find(right, opening + 1);
        if (closing == nowhere || closing == opening)
            refuse_line(line, "the closing quote is missing");
        const char straight = is_single ? '\'' : '"';
        line.replace(closing, std::strlen(right), 1, straight);
        return line.replace(opening, std::strlen(left), 1, straight);
    }
    return line;
}

/// A # starts a comment, and so does a ; unless it is within a word or follows a digit.
std::string_view without_comment(std::string_view line) {
    for (std::size_t at = 0; at < line.size(); ++at) {
        at += find_unquoted(line.substr(at), "#;");
        if (at == 0 || at == line.size() || line[at] == '#') return line.substr(0, at);
        const bool follows_space = trim(line.substr(at - 1, 1)).empty();
        const bool ends_word =
            trim(line.substr(at + 1, 1)).empty() && !parse_int(line.substr(at - 1, 1));
        if (follows_space || ends_word) return line.substr(0, at);
    }
    return line;
}

/// Without comments or empty lines, and with each list on one line.
std::vector<std::string> lines_of(std::string_view text) {
    if (text.starts_with("\xef\xbb\xbf")) text.remove_prefix(3);  // A byte-order mark.
    std::vector<std::string> lines;
    for (const std::string_view whole : split(text, "\r\n")) {
        if (trim(whole).starts_with('#') || trim(whole).starts_with(';')) continue;
        const std::string straight = with_straight_quotes(std::string(trim(whole)));
        const std::string line(trim(without_comment(straight)));
        if (line.empty()) continue;
        // A line with an = in it is the next setting, so an open list never swallows that.
        if (!lines.empty() && goes_on(lines.back()) && line.find('=') == nowhere) {
            lines.back() += ' ' + line;
        } else {
            lines.push_back(line);
        }
    }
    return lines;
}

}  // namespace

std::vector<ConfigEntry> read_entries(std::string_view text) {
    std::vector<ConfigEntry> entries;
    std::string prefix;  // The section's name and a dot.
    for (const std::string_view line : lines_of(text)) {
        const bool is_section = line.starts_with('[');
        if (is_section ? !line.ends_with(']') : goes_on(line))
            refuse_line(line, "the ] is missing");
        const std::size_t equals = line.find('=');
        const std::string name =
            unquoted(is_section ? line.substr(1, line.size() - 2) : line.substr(0, equals));
        if (std::ranges::count(name, '.') > 2)
            refuse_line(line, "sections cannot be nested this deep");
        // Each key under a section gets a copy of its name.
        if (name.size() > longest_name) refuse_line(line, "no section or key has a name this long");
        if (is_section) {
            prefix = lower(name) == "default" ? "" : name + '.';
        } else if (equals == nowhere) {
            entries.push_back({prefix + name, "true"});
        } else {
            entries.push_back({prefix + name, read_value(trim(line.substr(equals + 1)), line)});
        }
    }
    return entries;
}

}  // namespace arcade::cli
