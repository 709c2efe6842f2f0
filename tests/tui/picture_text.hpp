// Turns a drawn Picture into plain text, so that a test can search it or compare it.
#pragma once

#include <string>

#include "logic/base/unicode.hpp"
#include "tui/curses/drawing/picture.hpp"

namespace arcade::test {

/// Returns the picture's characters as UTF-8, with one line for each row. Styles, trailing
/// spaces and the dimmed screen behind a dialog are left out.
inline std::string text_of(const curses::Picture& picture) {
    std::u32string lines;
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            const curses::Glyph glyph =
                picture.is_behind_dialog({x, y}) ? curses::Glyph{} : picture.at({x, y});
            for (const char32_t character : glyph.characters) {
                if (character != 0) lines += character;
            }
        }
        lines.erase(lines.find_last_not_of(' ') + 1);
        lines += '\n';
    }
    return to_utf8(lines);
}

}  // namespace arcade::test
