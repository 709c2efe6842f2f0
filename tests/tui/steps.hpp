// Named key sequences for Arcade::press(), so that a test reads as a list of what the player does.
#pragma once

#include <string>

namespace arcade::test::steps {

/// On the title screen or in a puzzle, opens a puzzle of medium difficulty.
inline const std::string open_a_medium_puzzle = "p 4";

/// On the title screen, starts a duel, plays one round, and returns to the title screen.
inline const std::string play_a_duel_and_leave = "d r r wait Esc Esc";

/// In a new puzzle, picks a1 and then b1, which makes one move.
inline const std::string make_the_first_move = "Enter l Enter";

/// In a puzzle, asks for a hint and takes the suggested pick, twice.
inline const std::string follow_two_hints = "H Enter H Enter";

/// Returns the keys that save the current puzzle under `name`, which must not contain a space.
inline std::string save_as(const std::string& name) {
    return "s " + name + " Enter";
}

/// Returns the keys that start a classic guessing game from the title screen, make one wrong guess,
/// and give up.
inline std::string guess_once_and_give_up(int guess) {
    return "g 2 " + std::to_string(guess) + " Enter Esc y";
}

}  // namespace arcade::test::steps
