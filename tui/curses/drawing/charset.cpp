#include "tui/curses/drawing/charset.hpp"

#include <cwchar>

#include "logic/base/unicode.hpp"

namespace arcade::curses {
namespace {

// Under each character is its stand-in.
constexpr std::u32string_view unicode = U"─│┌┐└┘├┤┬┴┼━·•●○«»›‹►◄▲▼←→↑↓×÷−♪♫♣♦♥♠█■▒◆★✓▪┃╭╮╰╯";
constexpr std::u32string_view as_text = U"-|+++++++++=.**o[]><><^v<>^v*/-~~CDHS##:**vo|++++";
constexpr std::u32string_view on_console = U"─│┌┐└┘├┤┬┴┼·«»▲▼←→↑↓×÷█■▒";
static_assert(unicode.size() == as_text.size());

}  // namespace

char32_t drawable(char32_t character, Charset charset) {
    if (is_control(character)) return '?';
    if (character < 0x80) return character;
    const std::size_t corner = std::u32string_view(U"╭╮╰╯").find(character);
    if (charset == Charset::console && corner != std::u32string_view::npos) return U"┌┐└┘"[corner];
    const std::size_t at = unicode.find(character);
    const bool is_ours = at != std::u32string_view::npos;
    const bool console_lacks_it =
        is_ours && on_console.find(character) == std::u32string_view::npos;
    if (charset == Charset::ascii || (charset == Charset::console && console_lacks_it))
        return is_ours ? as_text[at] : '?';
    return wcwidth(static_cast<wchar_t>(character)) < 0 ? '?' : character;
}

bool is_ornament(char32_t character) {
    const bool is_line_or_block = character >= U'─' && character <= U'▟';
    return is_line_or_block ||
           std::u32string_view(U" ·●○■").find(character) != std::u32string_view::npos;
}

}  // namespace arcade::curses
