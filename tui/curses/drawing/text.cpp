#include "tui/curses/drawing/text.hpp"

#include "logic/base/unicode.hpp"

namespace arcade::curses {
namespace {

/// How many of the characters belong on the first line. A word longer than a line is cut.
std::size_t first_line(std::u32string_view text, int width) {
    text = text.substr(0, text.find('\n'));
    const std::size_t count = count_fitting(text, width);
    if (count == text.size()) return count;
    const std::size_t space = text.rfind(' ', count);
    return space == std::u32string_view::npos ? std::max<std::size_t>(count, 1) : space;
}

}  // namespace

int width_of(const Spans& spans) {
    int width = 0;
    for (const Span& span : spans) width += width_of(span.text);
    return width;
}

std::vector<Spans> wrap(const Spans& spans, int width) {
    std::u32string text;
    std::vector<Style> styles;  // One for each character.
    for (const Span& span : spans) {
        text += from_utf8(span.text);
        styles.resize(text.size(), span.style);
    }
    std::vector<Spans> lines;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t end = at + first_line(std::u32string_view(text).substr(at), width);
        Spans& line = lines.emplace_back();
        while (at < end) {
            const std::size_t start = at;
            while (at < end && styles[at] == styles[start]) ++at;
            line.push_back({to_utf8(text.substr(start, at - start)), styles[start]});
        }
        if (text[at] == ' ' || text[at] == '\n') ++at;
    }
    return lines;
}

}  // namespace arcade::curses
