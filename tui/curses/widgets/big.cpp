#include "tui/curses/widgets/big.hpp"

#include "logic/base/unicode.hpp"

namespace arcade::curses {
namespace {

/// The three rows of block characters that draw one big letter at scale 1.
using BigLetter = std::array<std::u32string_view, 3>;

/// Returns the big form of a character, or a blank if the character has none.
const BigLetter& big_letter(char32_t character) {
    // clang-format off
    static const std::map<char32_t, BigLetter> letters{
        {' ', {U"   ", U"   ", U"   "}},        {'!', {U"█", U"▀", U"▀"}},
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

/// Returns the block that fills the given halves of a cell. At least one half must be filled.
const char* block_character(bool upper, bool lower) {
    if (upper && lower) return "█";
    return upper ? "▀" : "▄";
}

/// Returns how many columns and rows the bitmap takes at this scale.
Extent extent_of(const Bitmap& bitmap, int scale) {
    return {static_cast<int>(bitmap.front().size()) * scale,
            (static_cast<int>(bitmap.size()) * scale + 1) / 2};
}

/// Draws the bitmap as block characters in one style. Unlike painting, this works with the
/// terminal's default colour.
void write_blocks(const Canvas& canvas, Point corner, const Bitmap& bitmap, int scale,
                  Style style) {
    const auto is_set = [&](int x, int y) {
        return y / scale < std::ssize(bitmap) && bitmap[y / scale][x / scale] != '.';
    };
    const Extent size = extent_of(bitmap, scale);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const bool upper = is_set(x, 2 * y);
            const bool lower = is_set(x, 2 * y + 1);
            if (upper || lower)
                canvas.write({corner.x + x, corner.y / 2 + y}, block_character(upper, lower),
                             style);
        }
    }
}

void paint_bitmap(const Canvas& canvas, Point corner, const Bitmap& bitmap, const Palette& palette,
                  int scale) {
    for (int y = 0; y < std::ssize(bitmap); ++y) {
        for (int x = 0; x < std::ssize(bitmap[y]); ++x) {
            const auto entry = palette.find(bitmap[y][x]);
            if (entry != palette.end())
                canvas.paint({corner.x + x * scale, corner.y + y * scale, scale, scale},
                             entry->second);
        }
    }
}

/// Returns the words in big letters, as a bitmap in which each pixel of a letter is a '#'.
Bitmap bitmap_of_text(const std::string& words) {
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

}  // namespace

View sprite(const Context& context, const Bitmap& bitmap, const Palette& palette, int scale,
            const View& fallback) {
    if (!context.has_tiles || scale == 0) return fallback;
    const Extent size = extent_of(bitmap, scale);
    return {SizeRange{size, size},
            [=](const Canvas& canvas) { paint_bitmap(canvas, {}, bitmap, palette, scale); }};
}

int usable_scale(const Context& context, int scale) {
    return context.charset == Charset::unicode ? scale : scale / 2 * 2;
}

void write_big(const Canvas& canvas, const Context& context, Point corner, const Span& words,
               int scale) {
    const Bitmap bitmap = bitmap_of_text(words.text);
    if (!context.has_tiles) return write_blocks(canvas, corner, bitmap, scale, words.style);
    Style style = words.style;
    style.background = canvas.background();
    paint_bitmap(canvas, corner, bitmap, {{'#', colour_pair_of(style).foreground}}, scale);
}

View big_text(const Context& context, const Span& words, int scale) {
    scale = usable_scale(context, scale);
    if (scale == 0) return text({words});
    const Extent size = extent_of(bitmap_of_text(words.text), scale);
    return {SizeRange{size, size},
            [=](const Canvas& canvas) { write_big(canvas, context, {}, words, scale); }};
}

View banner(const Context& context, const Span& words) {
    if (!context.has_art) return {};
    if (usable_scale(context, context.size(art_scale)) > 0)
        return big_text(context, words, context.size(art_scale));
    std::string spaced = " ";
    for (const char letter : words.text) spaced += {letter, ' '};
    const View border_line = text(std::string(spaced.size() + 2, '='), words.style);
    return column({border_line, text(spaced, words.style), border_line});
}

View labelled_number(const Context& context, const std::string& title, int number, int largest,
                     Style style) {
    const int scale = usable_scale(context, std::min(context.zoom, 1));
    const auto digits = [&](int value) {
        return big_text(context, {std::to_string(value), style}, scale);
    };
    return row(
        {text(title + (scale > 0 ? "  " : " ")),
         min_width(digits(largest).size_range(unlimited).least.width, left(digits(number)))});
}

}  // namespace arcade::curses
