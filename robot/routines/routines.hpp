// The Finch's repertoire. A show is data: timed steps for the buzzer, the wheels and the beak.
#pragma once

#include <string_view>
#include <vector>

#include "logic/base/colour.hpp"
#include "logic/duel/sign.hpp"
#include "robot/clock.hpp"

namespace arcade::robot {

struct Note {
    int hz;  ///< 0 is a rest.
    Milliseconds length;
};

/// A turn on the spot: the only motion that can be written, as the Finch cannot see a desk's edge.
struct Swing {
    int speed;  ///< Up to 255. Above 0 is clockwise, and 0 is a pause.
    Milliseconds length;
};

struct Flash {
    Colour colour;
    Milliseconds length;
};

/// The three run side by side, for 2 s at most. The swings go as far one way as the other.
struct Show {
    std::vector<Note> tune;
    std::vector<Swing> motion;
    std::vector<Flash> lights;
};

/// A picture for the 5x5 display of a Finch 2.0.
struct Icon {
    std::string_view dots;  ///< Row by row, with # for a lit one. Empty is all dark.
    bool operator==(const Icon&) const = default;
};
Icon icon_for(duel::Sign sign);

/// What there is to act out. Winning and losing are the Finch's own.
enum class Act {
    wins,
    loses,
    ties,
    wins_again,
    loses_again,
    higher,
    lower,
    cheers,
    nods,
    groans,
    finale,
    countdown,
    drum_roll,  ///< The countdown at match point.
    match_point,
    signature,  ///< One for each Finch of the ladder.
    beak_test,
    buzzer_test,
    wheels_test
};

/// Every way of acting it out.
const std::vector<Show>& shows_for(Act act);

}  // namespace arcade::robot
