// Estimates how far the board's sum can still rise or fall, which is called its "reach". The rule
// is simple enough for a player to check in their head: a move changes one digit, a digit can rise
// only to 9 and fall only to 0, and dividing never makes a digit larger.
#pragma once

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// Upper limits on how far one or more moves can change the board's sum, in each direction.
struct Reach {
    /// An upper limit on how much one or more moves can subtract from the board's sum. It is never
    /// negative.
    int max_decrease = 0;
    /// An upper limit on how much one or more moves can add to the board's sum.
    int max_increase = 0;

    /// Returns the distance from `change` to the nearer of the two limits. For example, if the sum
    /// can rise by 10 or fall by 20, a change of +7 gives 3. A negative result means that the moves
    /// cannot change the board's sum by that much.
    int slack_for(int change) const {
        return std::min(max_increase - change, max_decrease + change);
    }

    bool operator==(const Reach&) const = default;
};

/// Returns upper limits on how far the board's sum can rise and fall in one move that applies
/// `operation` (+ - * /) to a cell holding `digit`. If `digit` is nullopt, allows for any digit.
Reach reach_of(Operation operation, std::optional<Digit> digit);

/// Returns limits on how far the board's sum can rise, and how far it can fall, over several moves
/// in total. `operations` holds the operation (+ - * /) of each move, in order. `first_digit` is
/// the digit in the cell that the first move changes. Later moves are assumed to be able to change
/// any digit, so a real game may fall short of the limits.
Reach reach_of(std::span<const Operation> operations, Digit first_digit);

/// Returns upper limits on how far the board's sum can rise and fall in the moves that would remain
/// after picking the cell `pick` in `position`. The pick must be legal.
Reach reach_after(const Position& position, Cell pick);

/// Returns true if `pick` is a dead end: a legal pick after which the target is farther away than
/// the remaining moves can reach. A result of false does not promise that the target can be hit.
bool is_dead_end(const Position& position, Cell pick);

}  // namespace arcade::puzzle
