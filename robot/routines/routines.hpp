// What the Finch does to act out each event in a game, such as winning a round. A "routine" is one
// way to act out an event. It is a list of timed steps for the buzzer, the wheels and the beak.
#pragma once

#include <string_view>
#include <vector>

#include "logic/base/colour.hpp"
#include "logic/duel/sign.hpp"
#include "robot/clock.hpp"

namespace arcade::robot {

/// One step of a routine's tune.
struct Note {
    int hz;               ///< The pitch in hertz, or 0 for a rest (a silence).
    Milliseconds length;  ///< The time from the start of this note to the start of the next.
};

/// One step of a routine's motion: a turn on the spot, or a pause. There is deliberately no way to
/// write a step that drives forward, because the Finch cannot see the edge of a desk.
struct Swing {
    /// The wheel speed, from -255 to 255. A positive speed rotates the robot clockwise, and a
    /// negative speed anticlockwise. A speed of 0 is a pause.
    int speed;
    Milliseconds length;  ///< How long the turn or the pause lasts.
};

/// One step of a routine's lights: the beak shows a colour for a time.
struct Flash {
    Colour colour;
    Milliseconds length;  ///< How long the beak shows the colour.
};

/// A short performance by the robot. Its tune, motion and lights play at the same time, and last
/// at most 2 s. Any of the three may be empty.
struct Routine {
    /// The notes that the buzzer plays, in order.
    std::vector<Note> tune;
    /// The robot's movements, in order. Each one rotates the robot on the spot, or is a pause. The
    /// left and right rotations must cancel out, so that the robot ends up facing the way it
    /// started.
    std::vector<Swing> motion;
    /// The colours that the beak flashes, in order, before it settles on a steady colour.
    std::vector<Flash> lights;
};

/// A picture for the 5x5 display of a Finch 2.0.
struct Icon {
    /// One character for each of the 25 LEDs, row by row, with '#' for an LED that is lit. An empty
    /// string leaves the whole display dark.
    std::string_view dots;
    bool operator==(const Icon&) const = default;
};

/// Returns the picture of a rock, a sheet of paper or a pair of scissors.
Icon icon_for(duel::Sign sign);

/// An event that the Finch can act out. Winning and losing are from the Finch's point of view.
enum class GameEvent {
    wins,         ///< The Finch has won a round of a duel.
    loses,        ///< The Finch has lost a round of a duel.
    ties,         ///< A round of a duel was tied.
    wins_again,   ///< The Finch has won three rounds in a row.
    loses_again,  ///< The Finch has lost three rounds in a row.
    higher,       ///< The secret number is higher than the player's guess.
    lower,        ///< The secret number is lower than the player's guess.
    cheers,       ///< The player has guessed the number or hit the puzzle's target.
    nods,         ///< The result was middling, such as a puzzle that ended under its target.
    groans,       ///< The player went over the puzzle's target, or beat the Finch in a match.
    finale,       ///< A match or a series of games is over.
    countdown,    ///< The choices in a duel are about to be revealed.
    drum_roll,    ///< The choices are about to be revealed, and it is match point.
    match_point,  ///< The next round could decide the match.
    signature,    ///< One of the duel's rivals introduces itself. Each has its own routine.
    beak_test,    ///< `robot check` is testing the beak.
    buzzer_test,  ///< `robot check` is testing the buzzer.
    wheels_test   ///< `robot check` is testing the wheels.
};

/// Returns the different ways in which the Finch can act out `game_event`, such as a win. Each one
/// is a complete performance of lights, notes and movement, so the caller chooses one. The list is
/// never empty, and stays valid until the program ends.
const std::vector<Routine>& routines_for(GameEvent game_event);

}  // namespace arcade::robot
