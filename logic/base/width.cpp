#include "logic/base/width.hpp"

#include <algorithm>
#include <clocale>
#include <cwchar>

#include "logic/base/unicode.hpp"

namespace arcade {

int width_of(char32_t character) {
    if (character < 0x80) return 1;
    // ncurses places characters by wcwidth(), so this must too. wcwidth() knows only the
    // characters of the thread's locale, so the thread uses a UTF-8 locale for this one call.
    static auto* const utf8_locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    auto* const previous_locale = uselocale(utf8_locale);
    const int width = wcwidth(static_cast<wchar_t>(character));
    uselocale(previous_locale);
    // wcwidth() returns -1 for an unknown character, which a terminal draws as one placeholder.
    return width < 0 ? 1 : width;
}

int width_of(std::string_view text) {
    int width = 0;
    for (const char32_t character : from_utf8(text)) width += width_of(character);
    return width;
}

std::size_t count_fitting(std::u32string_view text, int width) {
    std::size_t count = 0;
    for (; count < text.size(); ++count) {
        width -= width_of(text[count]);
        if (width < 0) break;
    }
    return count;
}

std::string shorten(std::string_view text, int width) {
    if (width_of(text) <= width) return std::string(text);
    const std::u32string characters = from_utf8(text);
    constexpr int ellipsis_width = 3;
    const std::size_t kept = count_fitting(characters, width - ellipsis_width);
    return to_utf8(characters.substr(0, kept)) + repeat(".", std::min(width, ellipsis_width));
}

std::string repeat(std::string_view text, int times) {
    std::string result;
    for (; times > 0; --times) result += text;
    return result;
}

}  // namespace arcade
