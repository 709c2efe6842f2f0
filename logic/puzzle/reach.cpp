#include "logic/puzzle/reach.hpp"

namespace arcade::puzzle {

Reach reach_of(Operation operation, std::optional<Digit> digit) {
    return {.down = digit.value_or(9),
            .up = operation == Operation::divide ? 0 : 9 - digit.value_or(0)};
}

Reach reach_of(std::span<const Operation> operations, Digit digit) {
    Reach total;
    for (std::size_t move = 0; move < operations.size(); ++move) {
        const Reach one =
            reach_of(operations[move], move == 0 ? std::optional(digit) : std::nullopt);
        total.down += one.down;
        total.up += one.up;
    }
    return total;
}

Reach reach_after(const Position& position, Cell pick) {
    const int moves_used = position.current() ? 1 : 0;  // The first pick is no move.
    return reach_of(position.operations().subspan(moves_used), position.grid()[pick]);
}

bool is_out_of_reach(const Position& position, Cell pick) {
    return position.can_pick(pick) &&
           reach_after(position, pick).room_for(position.target() - position.sum_after(pick)) < 0;
}

}  // namespace arcade::puzzle
