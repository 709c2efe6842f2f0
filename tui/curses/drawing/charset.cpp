#include "tui/curses/drawing/charset.hpp"

#include <cwchar>

#include "logic/unicode.hpp"

namespace arcade::curses {
namespace {

// Under each character is its stand-in.
constexpr std::u32string_view unicode = U"─│┌┐└┘├┤┬┴┼━·•●○«»›‹►◄▲▼←→↑↓×÷−♪♫♣♦♥♠█■";
constexpr std::u32string_view as_text = U"-|+++++++++=.**o[]><><^v<>^v*/-dbCDHS##";
static_assert(unicode.size() == as_text.size());

}  // namespace

char32_t drawable(char32_t character, Charset charset) {
    if (is_control(character)) return '?';
    if (character < 0x80) return character;
    if (charset == Charset::unicode)
        return wcwidth(static_cast<wchar_t>(character)) < 0 ? '?' : character;
    const std::size_t at = unicode.find(character);
    return at == std::u32string_view::npos ? '?' : as_text[at];
}

}  // namespace arcade::curses
