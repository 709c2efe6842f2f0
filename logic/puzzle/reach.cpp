#include "logic/puzzle/reach.hpp"

namespace arcade::puzzle {

Reach reach_of(Operation operation, std::optional<Digit> digit) {
    const int highest_digit = digit.value_or(max_digit);
    const int lowest_digit = digit.value_or(0);
    const bool can_rise = operation != Operation::divide;
    return {.max_decrease = highest_digit, .max_increase = can_rise ? max_digit - lowest_digit : 0};
}

Reach reach_of(std::span<const Operation> operations, Digit first_digit) {
    Reach total;
    for (std::size_t move = 0; move < operations.size(); ++move) {
        const std::optional<Digit> digit = move == 0 ? std::optional(first_digit) : std::nullopt;
        const Reach move_reach = reach_of(operations[move], digit);
        total.max_decrease += move_reach.max_decrease;
        total.max_increase += move_reach.max_increase;
    }
    return total;
}

Reach reach_after(const Position& position, Cell pick) {
    const int moves_used = position.current() ? 1 : 0;  // The first pick is not a move.
    return reach_of(position.operations().subspan(moves_used), position.grid()[pick]);
}

bool is_dead_end(const Position& position, Cell pick) {
    if (!position.can_pick(pick)) return false;
    const int needed_change = position.target() - position.sum_after(pick);
    return reach_after(position, pick).slack_for(needed_change) < 0;
}

}  // namespace arcade::puzzle
