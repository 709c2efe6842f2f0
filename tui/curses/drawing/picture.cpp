#include "tui/curses/drawing/picture.hpp"

namespace arcade::curses {

const Hotspot* Picture::hotspot_at(Point point) const {
    const Hotspot* found = nullptr;
    for (const Hotspot& spot : hotspots) {
        if (spot.area.contains(point)) found = &spot;
    }
    return found;
}

}  // namespace arcade::curses
