#include "tui/games/puzzle/screens/help.hpp"

#include <algorithm>

#include "tui/games/puzzle/screens/cell_view.hpp"

namespace arcade::puzzle {

using namespace curses;

std::string how_to_play() {
    return "Make all the digits add up to the target after the last move. If you finish over it, "
           "you lose.\n\n"
           "Pick any cell to start. Then pick another in its row or column. The first digit "
           "changes "
           "to the result in brackets, and you move to the second cell. A ! is a dead end: after "
           "it, you cannot hit the target. Other cells may be dead ends too. Undo is free until "
           "the game ends.\n\n"
           "  6 × 3 = 18, so 8     3 − 7 is 13 − 7, so 6\n"
           "  7 ÷ 2 gives 3        ÷ 0 does nothing";
}

View example_board(const Context& context) {
    const Grid one_row{.size = {.rows = 1, .columns = 3}, .digits = {2, 3, 8}};
    const Puzzle example{
        .grid = one_row, .target = 21, .operations = {Operation::add, Operation::add}};
    const Cell first_pick{.row = 0, .column = 0};
    const int max_cell_height = context.size({3, 7, 10});
    const auto layouts = grid_layouts(context);
    const GridLayout layout = *std::ranges::find_if(
        layouts, [&](const GridLayout& candidate) { return candidate.pitch.y <= max_cell_height; });
    const Rect past_last_cell = layout.cell_area(one_row.size.rows, one_row.size.columns);
    const Extent size{past_last_cell.x, past_last_cell.y};
    return {SizeRange{size, size}, [=](const Canvas& canvas) {
                draw_cells(canvas, context, layout, Position(example, {first_pick}),
                           {.size = example.grid.size, .shows_dead_ends = true});
            }};
}

}  // namespace arcade::puzzle
