#include "tui/games/puzzle/scene.hpp"

#include <fmt/format.h>

#include "tui/curses/screen.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
using namespace curses;
namespace {

constexpr int side_width = bird_size.x + 1;
/// A margin and the target above the board. The sum, a gap and the caption below it.
constexpr int rows_above = 2;
constexpr int rows_below = 3;

const char* sign(Operation operation) {
    return std::array{"+", "−", "×", "÷"}[static_cast<int>(operation)];
}

void draw_side(const Canvas& side, const Position& position, const robot::Status& finch) {
    side.centred(0, {{"Moves left "}, {std::to_string(position.moves_left()), style::accent}});
    const int bird_row = side.height() - bird_size.y;
    draw_bird(side, {1, bird_row}, finch);
    if (position.finished()) return;

    side.centred(2, "Operation", style::dim);
    const auto coming = position.coming_operations();
    side.centred(3, fmt::format(" ► {} ◄ ", sign(coming.front())), style::selected);
    for (int at = 1; at < std::ssize(coming) && 3 + at < bird_row - 1; ++at)
        side.centred(3 + at, sign(coming[at]));
}

}  // namespace

void draw_scene(const Canvas& body, BoardView& board, const Position& position,
                const BoardView::Marks& marks, const Span& caption, const robot::Status& finch) {
    const Point room{body.width() - side_width - 1, body.height() - rows_above - rows_below};
    const Point grid = BoardView::extent(position.grid().size, room);
    const int width = std::max(grid.x, 30);
    const int height = std::max(grid.y + rows_above + rows_below, stage_size.y - 1);
    const Canvas area = body.middle(width + 2 + side_width, height);

    const Canvas table = area.part({0, 1, width + 1, height - 3}).middle(width + 1, grid.y + 2);
    const Canvas over_cells = table.part({3, 0, width - 3, table.height()});
    over_cells.centred(0, {{"Target "}, {std::to_string(position.target()), style::warm}});
    board.draw(table.part({(width - grid.x) / 2, 1, grid.x, grid.y}), position, marks);
    const std::array gap_styles{style::good, style::plain, style::bad};
    over_cells.centred(grid.y + 1, {{"Sum "},
                                    {std::to_string(position.sum()), style::strong},
                                    {", "},
                                    {words::gap(position.sum(), position.target()),
                                     gap_styles[static_cast<int>(position.outcome())]}});
    draw_side(area.part({width + 1, 1, side_width, height - 3}), position, finch);
    body.middle(body.width(), height).centred(height - 1, {caption});
}

std::string explain_pick(const Position& position, Cell cell) {
    if (!position.can_pick(cell)) return words::explain(position, BadPick{cell});
    if (!position.current())
        return name(cell) +
               ": start here? Your aim is to end with the sum on the target, not over.";

    const int a = position.grid()[*position.current()];
    const int b = position.grid()[cell];
    const Operation operation = position.operations().front();
    const int result = calculate(a, operation, b);
    std::string gives = result < 0 ? "wraps round" : fmt::format("= {}", result);
    if (operation == Operation::divide && b == 0) gives = "does nothing";
    return fmt::format("{}: {} {} {} {}, so {} {} {} and the sum {}", name(cell), a,
                       sign(operation), b, gives, name(*position.current()),
                       position.preview(cell) == a ? "stays" : "becomes", position.preview(cell),
                       position.sum_after(cell));
}

}  // namespace arcade::puzzle
