// The Finch on screen. Its beak, wheels and notes mirror what the robot is being told, and its face
// and pose show how it feels about that.
#pragma once

#include "tui/curses/widgets/big.hpp"

namespace arcade::curses {

/// What sets one bird apart from another.
struct Plumage {
    Shade body = 250;
    Shade breast = 254;
    Shade wing = 32;
    Shade trim = 0;
    Bitmap trimmings;  ///< Laid over the top of the drawing. Each t is a pixel of the trim.
    std::string hat;   ///< For the bird in ASCII: four characters, for the top of its head.
};

struct Bird {
    Plumage plumage;
    bool is_listening = false;  ///< While the player is in the middle of something.
    Sizes scale = art_scale;
    int speech_width = 24;
    int speech_lines = 2;  ///< Room is kept for so many, so that nothing jumps when it speaks.
};

/// Nothing, if there is no room for art.
View bird(const Context& context, const Bird& look = {});
/// Its head alone, at rest.
View portrait(const Context& context, const Plumage& plumage);
/// The whole bird, under a bubble.
View speaking_bird(const Context& context, const std::string& words, const Bird& look = {});

}  // namespace arcade::curses
