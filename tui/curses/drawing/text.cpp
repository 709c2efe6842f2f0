#include "tui/curses/drawing/text.hpp"

#include "logic/base/unicode.hpp"

namespace arcade::curses {
namespace {

/// Returns how many characters belong on the first line. A word longer than a line is split.
std::size_t first_line_length(std::u32string_view text, int width) {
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
    for (std::size_t index = 0; index < text.size();) {
        const std::size_t end =
            index + first_line_length(std::u32string_view(text).substr(index), width);
        Spans& line = lines.emplace_back();
        while (index < end) {
            const std::size_t start = index;
            while (index < end && styles[index] == styles[start]) ++index;
            line.push_back({to_utf8(text.substr(start, index - start)), styles[start]});
        }
        if (text[index] == ' ' || text[index] == '\n') ++index;
    }
    return lines;
}

}  // namespace arcade::curses
