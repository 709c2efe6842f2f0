#include "tui/curses/drawing/charset.hpp"

#include <cwchar>

#include "logic/base/unicode.hpp"

namespace arcade::curses {
namespace {

// These are the symbols that the screens use. Under each symbol is its substitute in ASCII.
constexpr std::u32string_view unicode_symbols =
    U"─│┌┐└┘├┤┬┴┼━·•●○«»›‹►◄▲▼←→↑↓×÷−♪♫♣♦♥♠█■▒◆★✓▪┃╭╮╰╯";
constexpr std::u32string_view ascii_fallbacks =
    U"-|+++++++++=.**o[]><><^v<>^v*/-~~CDHS##:**vo|++++";
/// The symbols that the Linux console's fonts have.
constexpr std::u32string_view console_symbols = U"─│┌┐└┘├┤┬┴┼·«»▲▼←→↑↓×÷█■▒";
static_assert(unicode_symbols.size() == ascii_fallbacks.size());

}  // namespace

char32_t drawable(char32_t character, Charset charset) {
    if (is_control(character)) return '?';
    if (character < 0x80) return character;
    const std::size_t corner = std::u32string_view(U"╭╮╰╯").find(character);
    if (charset == Charset::console && corner != std::u32string_view::npos) return U"┌┐└┘"[corner];
    const std::size_t index = unicode_symbols.find(character);
    const bool has_substitute = index != std::u32string_view::npos;
    const bool console_lacks_it =
        has_substitute && console_symbols.find(character) == std::u32string_view::npos;
    if (charset == Charset::ascii || (charset == Charset::console && console_lacks_it))
        return has_substitute ? ascii_fallbacks[index] : '?';
    return wcwidth(static_cast<wchar_t>(character)) < 0 ? '?' : character;
}

bool is_ornament(char32_t character) {
    const bool is_line_or_block = character >= U'─' && character <= U'▟';
    return is_line_or_block ||
           std::u32string_view(U" ·●○■").find(character) != std::u32string_view::npos;
}

}  // namespace arcade::curses
