#include "tui/curses/widgets/big.hpp"

#include <map>

#include "logic/unicode.hpp"

namespace arcade::curses {
namespace {

constexpr int letter_height = 5;

/// As it looks at scale 1.
using Letter = std::array<std::u32string_view, 3>;

/// A letter that has no big form leaves a gap.
const Letter& big_letter(char32_t character) {
    // clang-format off
    static const std::map<char32_t, Letter> letters{
        {' ', {U" ", U" ", U" "}},              {'!', {U"█", U"▀", U"▀"}},
        {'?', {U"▀▀▀▄", U" ▀▀ ", U" ▀  "}},     {'A', {U"▄▀▀▄", U"█▀▀█", U"▀  ▀"}},
        {'C', {U"▄▀▀▀", U"█   ", U" ▀▀▀"}},     {'D', {U"█▀▀▄", U"█  █", U"▀▀▀ "}},
        {'E', {U"█▀▀▀", U"█▀▀ ", U"▀▀▀▀"}},     {'F', {U"█▀▀▀", U"█▀▀ ", U"▀   "}},
        {'G', {U"▄▀▀▀", U"█ ▀█", U" ▀▀▀"}},     {'H', {U"█  █", U"█▀▀█", U"▀  ▀"}},
        {'I', {U"▀█▀", U" █ ", U"▀▀▀"}},        {'J', {U"  █", U"▄ █", U" ▀ "}},
        {'K', {U"█ ▄▀", U"█▀▄ ", U"▀  ▀"}},     {'L', {U"█   ", U"█   ", U"▀▀▀▀"}},
        {'N', {U"█▄ █", U"█ ▀█", U"▀  ▀"}},     {'O', {U"▄▀▀▄", U"█  █", U" ▀▀ "}},
        {'Q', {U"▄▀▀▄ ", U"█ ▄█ ", U" ▀▀ ▀"}},  {'R', {U"█▀▀▄", U"█▀█ ", U"▀  ▀"}},
        {'S', {U"▄▀▀▀", U" ▀▀▄", U"▀▀▀ "}},     {'T', {U"▀▀█▀▀", U"  █  ", U"  ▀  "}},
        {'U', {U"█  █", U"█  █", U" ▀▀ "}},     {'V', {U"█   █", U"▀▄ ▄▀", U"  ▀  "}},
        {'W', {U"█   █", U"█ █ █", U" ▀ ▀ "}},  {'X', {U"▀▄ ▄▀", U" ▄▀▄ ", U"▀   ▀"}},
        {'Y', {U"▀▄ ▄▀", U"  █  ", U"  ▀  "}},  {'0', {U"█▀█", U"█ █", U"▀▀▀"}},
        {'1', {U"▄█ ", U" █ ", U"▀▀▀"}},        {'2', {U"▀▀█", U"█▀▀", U"▀▀▀"}},
        {'3', {U"▀▀█", U" ▀█", U"▀▀▀"}},        {'4', {U"█ █", U"▀▀█", U"  ▀"}},
        {'5', {U"█▀▀", U"▀▀█", U"▀▀▀"}},        {'6', {U"█▀▀", U"█▀█", U"▀▀▀"}},
        {'7', {U"▀▀█", U"  █", U"  ▀"}},        {'8', {U"█▀█", U"█▀█", U"▀▀▀"}},
        {'9', {U"█▀█", U"▀▀█", U"▀▀▀"}},        {'+', {U"  █  ", U"▀▀█▀▀", U"  ▀  "}},
        {U'−', {U"     ", U"▀▀▀▀▀", U"     "}}, {U'×', {U"▀▄ ▄▀", U" ▄▀▄ ", U"▀   ▀"}},
        {U'÷', {U"  ▀  ", U"▀▀▀▀▀", U"  ▀  "}}, {U'♥', {U"▄█ █▄", U"▀███▀", U"  ▀  "}},
        {U'♦', {U" ▄█▄ ", U"▀███▀", U"  ▀  "}}, {U'♠', {U" ▄█▄ ", U"█████", U"  ▀  "}},
        {U'♣', {U"  ███  ", U"██▀█▀██", U"   ▀   "}}, {'B', {U"█▀▀▄", U"█▀▀▄", U"▀▀▀ "}},
        {'M', {U"█▄ ▄█", U"█ ▀ █", U"▀   ▀"}},  {'P', {U"█▀▀▄", U"█▀▀ ", U"▀   "}},
        {'Z', {U"▀▀▀█", U"▄▀▀ ", U"▀▀▀▀"}},
    };
    // clang-format on
    if (character >= 'a' && character <= 'z') character += 'A' - 'a';
    return letters.at(letters.contains(character) ? character : ' ');
}

Bitmap bitmap_of(const std::string& words) {
    Bitmap bitmap(letter_height);
    for (const char32_t character : from_utf8(words)) {
        for (int y = 0; y < letter_height; ++y) {
            if (!bitmap[y].empty()) bitmap[y] += '.';
            const char32_t half = y % 2 == 0 ? U'▀' : U'▄';
            for (const char32_t cell : big_letter(character)[y / 2])
                bitmap[y] += cell == half || cell == U'█' ? '#' : '.';
        }
    }
    return bitmap;
}

const char* block(bool top, bool bottom) {
    if (top && bottom) return "█";
    return top ? "▀" : "▄";
}

}  // namespace

int usable_scale(const Context& context, int scale) {
    return context.charset == Charset::unicode ? scale : scale / 2 * 2;
}

View pixels(const Bitmap& bitmap, int scale, const std::function<Style(char)>& style_of) {
    const int half_rows = static_cast<int>(bitmap.size()) * scale;
    const Extent size{static_cast<int>(bitmap.front().size()) * scale, (half_rows + 1) / 2};
    const auto draw = [=](const Canvas& canvas) {
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const char top = bitmap[2 * y / scale][x / scale];
                const char bottom =
                    2 * y + 1 < half_rows ? bitmap[(2 * y + 1) / scale][x / scale] : '.';
                if (top == '.' && bottom == '.') continue;
                canvas.write({x, y}, block(top != '.', bottom != '.'),
                             style_of(top != '.' ? top : bottom));
            }
        }
    };
    return {Need{size, size}, draw};
}

View big(const Context& context, const Span& words, int scale) {
    scale = usable_scale(context, scale);
    if (scale == 0) return text({words});
    return pixels(bitmap_of(words.text), scale, [style = words.style](char) { return style; });
}

View banner(const Context& context, const Span& words) {
    if (!context.art) return {};
    if (usable_scale(context, context.size(art_scale)) > 0)
        return big(context, words, context.size(art_scale));
    std::string spaced = " ";
    for (const char letter : words.text) spaced += {letter, ' '};
    const View rule = text(std::string(spaced.size() + 2, '='), words.style);
    return column({rule, text(spaced, words.style), rule});
}

View figure(const Context& context, const std::string& title, long long number, Style style) {
    const Span digits{std::to_string(number), style};
    View small = text({{title + ' '}, digits});
    if (usable_scale(context, context.zoom) == 0) return small;
    return column({small, big(context, digits, context.zoom)});
}

}  // namespace arcade::curses
