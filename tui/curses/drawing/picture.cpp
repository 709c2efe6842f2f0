#include "tui/curses/drawing/picture.hpp"

#include "logic/base/unicode.hpp"

namespace arcade::curses {

const Hotspot* Picture::hotspot_at(Point point) const {
    const Hotspot* found = nullptr;
    for (const Hotspot& spot : hotspots) {
        if (spot.area.contains(point)) found = &spot;
    }
    return found;
}

std::string Picture::text() const {
    std::u32string lines;
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            for (const char32_t character : at({x, y}).characters) {
                if (character != 0) lines += character;
            }
        }
        lines.erase(lines.find_last_not_of(' ') + 1);
        lines += '\n';
    }
    return to_utf8(lines);
}

}  // namespace arcade::curses
