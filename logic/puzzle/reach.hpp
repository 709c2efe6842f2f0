// How far the sum can still move, by a rule that a player can check in their head: a move changes
// one digit, which can rise only to 9 and fall only to 0, and dividing never adds.
#pragma once

#include "logic/puzzle/rules.hpp"

namespace arcade::puzzle {

/// The most that some moves can take from the sum, and the most that they can add to it.
struct Reach {
    int down = 0;
    int up = 0;

    /// How far inside it that change lies. Below 0, the change is out of reach.
    int room_for(int change) const { return std::min(up - change, down + change); }
    bool operator==(const Reach&) const = default;
};

/// Of one move, on a digit that may not be known yet.
Reach reach_of(Operation operation, std::optional<Digit> digit);
/// Of these moves, if the first changes that digit.
Reach reach_of(std::span<const Operation> operations, Digit digit);

/// Of the moves that would be left after a legal pick.
Reach reach_after(const Position& position, Cell pick);
/// Whether the pick is legal, and the target is plainly out of reach after it.
bool is_out_of_reach(const Position& position, Cell pick);

}  // namespace arcade::puzzle
