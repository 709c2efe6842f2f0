#include "tui/games/puzzle/screens/help.hpp"

#include <algorithm>

#include "tui/games/puzzle/screens/cell_view.hpp"

namespace arcade::puzzle {

using namespace curses;

std::string how_to_play() {
    return "Make the digits add up to the target. Under it earns less, and over it you lose.\n\n"
           "Pick any cell as A. Each move picks a B in A's row or column, which shows what A would "
           "become. B is the new A. After a pick marked !, the moves left cannot reach the target. "
           "Taking back is free until the game ends.\n\n"
           "  6 × 3 = 18, so 8     3 − 7 wraps round to 6\n"
           "  7 ÷ 2 gives 3        ÷ 0 does nothing";
}

View example_board(const Context& context) {
    const Grid one_row{{1, 3}, {2, 3, 8}};
    const Puzzle example{
        .grid = one_row, .target = 21, .operations = {Operation::add, Operation::add}};
    const auto layouts = grid_layouts(context);
    const GridLayout layout = *std::ranges::find_if(layouts, [&](const GridLayout& one) {
        return one.pitch.y <= context.size({3, 7, 10});
    });
    const Rect end = layout.cell_area(1, 3);
    const Extent size{end.x, end.y};
    return {SizeRange{size, size}, [=](const Canvas& canvas) {
                draw_cells(canvas, context, layout, Position(example, {{0, 0}}),
                           {.size = example.grid.size, .marks_reach = true});
            }};
}

}  // namespace arcade::puzzle
