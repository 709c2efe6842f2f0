#include "logic/puzzle/file/messages.hpp"

#include "logic/base/text.hpp"

namespace arcade::puzzle {

std::string size_rule() {
    return "a board has 1 to " + std::to_string(max_side) +
           " rows and columns, and two cells or more";
}

std::string moves_rule() {
    return "moves run from 1 to " + std::to_string(max_moves);
}

std::string target_rule(Size size) {
    return "the target runs from 0 to " + std::to_string(max_target(size)) + " on a board of " +
           counted(size.cells(), "cell");
}

std::string explain_illegal_pick(const Position& position, Cell cell) {
    const Size size = position.grid().size;
    const Cell last{.row = size.rows - 1, .column = size.columns - 1};
    switch (position.check_pick(cell).value()) {
        case PickError::no_moves_left: return "no moves are left";
        case PickError::off_the_board:
            return name(cell) + " is off the board, which runs from a1 to " + name(last);
        case PickError::is_current:
            return name(cell) + " is A: pick another cell in its row or column";
        case PickError::not_in_row_or_column: break;
    }
    return name(cell) + " is not in the row or column of " + name(position.current().value());
}

std::string too_many_played(int moves) {
    return "more is played than " + counted(moves, "move") + " allow";
}

std::string no_target_to_choose() {
    return "every solution ends on the starting sum, so there is no target to choose; "
           "change the digits or the operations, or give a target";
}

}  // namespace arcade::puzzle
