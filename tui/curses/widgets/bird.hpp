// The Finch as it is drawn on screen. Its beak, wheels and musical notes copy the commands that the
// robot is being sent, and its face and pose show its mood.
#pragma once

#include "tui/curses/widgets/big.hpp"

namespace arcade::curses {

/// The colours and accessories of a bird on screen, which make each opponent look different.
struct BirdAppearance {
    /// The colour of the bird's head and back, in xterm's 256-colour palette. 250 is light grey.
    Shade body = 250;
    Shade breast = 254;  ///< The colour of the bird's breast.
    /// The colour of the wing and tail, in xterm's 256-colour palette. 32 is blue.
    Shade wing = 32;
    /// The colour of the bird's accessory, such as a hat, as a number in xterm's 256-colour
    /// palette. The default, 0, means that no colour is set.
    Shade accessory_colour = 0;
    /// An accessory, such as a hat, that is drawn over the bird's pixel art from its top left
    /// corner. Each 't' in the bitmap is a pixel in `accessory_colour`.
    Bitmap accessory;
    /// Four characters that replace the top of the bird's head in ASCII art, or empty for no hat.
    std::string hat;
};

/// How to draw the Finch on screen: its colours, its size, and the size of its speech bubble.
struct BirdOptions {
    /// The bird's colours, and any accessory such as a hat.
    BirdAppearance appearance;
    /// True to draw the bird in its listening pose. Screens set this while the player is part of
    /// the way through entering an answer or a move. If there is no Finch, real or simulated, the
    /// bird is drawn asleep instead.
    bool is_listening = false;
    /// How many columns wide one pixel of the bird is, in a small, a medium and a large window. It
    /// has no effect on a bird that is drawn in ASCII art.
    SizeByZoom scale = art_scale;
    /// The width of the speech bubble in columns, including its border.
    int speech_width = 24;
    /// How many lines of speech to keep room for, so that nothing moves when the bird speaks.
    int speech_lines = 2;
};

/// Returns a view of the whole Finch, or an empty view if there is no room for artwork.
View bird(const Context& context, const BirdOptions& options = {});
/// Returns a view of only the bird's head, at rest, or an empty view if there is no room for
/// artwork.
View portrait(const Context& context, const BirdAppearance& appearance);
/// Returns a view of the Finch saying `words` in a speech bubble above it, or an empty view if
/// there is no room for artwork. The bubble is left out if `words` is empty, or if the program is
/// running with no robot at all, not even a simulated one.
View speaking_bird(const Context& context, const std::string& words,
                   const BirdOptions& options = {});

}  // namespace arcade::curses
