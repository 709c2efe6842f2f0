#include "tui/games/puzzle/scene.hpp"

#include <fmt/format.h>

#include "tui/curses/widgets/bird.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// Room for the moves, seven operations and the Finch.
constexpr int usual_side_height = 17;

const char* sign(Operation operation) {
    switch (operation) {
        case Operation::add: return "+";
        case Operation::subtract: return "−";
        case Operation::multiply: return "×";
        case Operation::divide: break;
    }
    return "÷";
}

/// The current operation, lit, and under it as many of the coming ones as fit.
View operations_view(const Position& position) {
    if (position.finished()) return gap(unlimited);
    const auto make = [position](Extent room) {
        const auto coming = position.coming_operations();
        Views rows{text("Operation", style::dim),
                   text(fmt::format(" ► {} ◄ ", sign(coming.front())), style::selected)};
        for (const Operation operation : coming.subspan(1)) {
            if (std::ssize(rows) < room.height) rows.push_back(text(sign(operation)));
        }
        rows.push_back(gap(unlimited));
        return column(rows);
    };
    return fitted({{9, 2}, {9, unlimited}}, make);
}

View sum_line(const Position& position) {
    const Style style =
        position.outcome() == Outcome::under ? style::plain : style_of(position.outcome());
    return text({{"Sum "},
                 {std::to_string(position.sum()), style::strong},
                 {", "},
                 {words::gap(position.sum(), position.target()), style}});
}

}  // namespace

View scene(const Context& context, BoardView& board, const Position& position,
           const BoardView::Marks& marks, const Span& caption) {
    const View target = text({{"Target "}, {std::to_string(position.target()), style::warm}});
    const View moves =
        text({{"Moves left "}, {std::to_string(position.moves_left()), style::accent}});
    const View side = column({moves, gap(), operations_view(position), bird(context)});
    const auto make = [=, &board](Extent room) {
        const Extent beside = side.need(room.width).least;
        const View grid =
            board.view(position, marks, {room.width - beside.width - 1, room.height - 2});
        const View table = column({target, grid, sum_line(position)});
        const int height =
            std::max(table.need(room.width).least.height, std::min(room.height, usual_side_height));
        return row({table, space(3), sized({beside.width, height}, side)});
    };
    return column({fitted({.most = {unlimited, unlimited}}, make), paragraph({caption}, 2)});
}

Style style_of(Outcome outcome) {
    switch (outcome) {
        case Outcome::exact: return style::good;
        case Outcome::under: return style::warm;
        case Outcome::over: break;
    }
    return style::bad;
}

std::string explain_pick(const Position& position, Cell cell) {
    if (!position.can_pick(cell)) return words::explain(position, BadPick{cell});
    if (!position.current())
        return name(cell) +
               ": start here? Your aim is to end with the sum on the target, not over.";

    return words::arithmetic(position, cell, sign(position.operations().front()));
}

}  // namespace arcade::puzzle
