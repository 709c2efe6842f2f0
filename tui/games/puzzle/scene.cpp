#include "tui/games/puzzle/scene.hpp"

#include <fmt/format.h>

#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

const char* sign(Operation operation) {
    switch (operation) {
        case Operation::add: return "+";
        case Operation::subtract: return "−";
        case Operation::multiply: return "×";
        case Operation::divide: break;
    }
    return "÷";
}

/// The current operation, lit, and after it as many of the coming ones as fit.
View operations_view(const Context& context, const Position& position) {
    if (position.finished()) return {};
    const auto operations = position.coming_operations();
    const std::vector<Operation> coming(operations.begin(), operations.end());
    const View lit = text(fmt::format("► {} ◄", sign(coming.front())), style::selected);
    if (usable_scale(context, context.zoom) > 0) {
        const auto make = [=](Extent room) {
            Views signs{boxed(
                row({space(), big(context, {sign(coming.front()), style::accent}, context.zoom),
                     space()}),
                style::accent, "Now")};
            for (const Operation operation : std::span(coming).subspan(1)) {
                signs.insert(signs.end(), {text("  "), big(context, {sign(operation), style::plain},
                                                           context.zoom - 1)});
                if (row(signs).need(room.width).least.width > room.width)
                    signs.resize(signs.size() - 2);
            }
            return row(signs);
        };
        const int height = 3 + 2 * context.zoom;
        return fitted({{0, height}, {unlimited, height}}, make);
    }
    const auto make = [=](Extent room) {
        Views rows{context.borders ? text("Operation", style::dim) : View(), lit};
        for (const Operation operation : std::span(coming).subspan(1)) {
            if (column(rows).need(room.width).least.height < room.height)
                rows.push_back(text(sign(operation)));
        }
        rows.push_back(gap(unlimited));
        return column(rows);
    };
    const int width = context.borders ? 9 : 6;
    return fitted({{width, 2}, {width, 1 + static_cast<int>(coming.size())}}, make);
}

Style gap_style(const Position& position) {
    return position.outcome() == Outcome::under ? style::plain : style_of(position.outcome());
}

View sum_line(const Position& position) {
    return text({{"Sum "},
                 {std::to_string(position.sum()), style::strong},
                 {", "},
                 {words::gap(position.sum(), position.target()), gap_style(position)}});
}

View moves_line(const Position& position) {
    return text({{"Moves left "}, {std::to_string(position.moves_left()), style::accent}});
}

/// To the right of the board.
View side_view(const Context& context, const Scene& scene) {
    const Position& position = scene.position;
    const View middle = scene.ending.value_or(operations_view(context, position));
    if (!context.art) return middle;
    const View figures =
        row({figure(context, "Target", position.target(), style::warm), space(2 + 3 * context.zoom),
             figure(context, "Sum", position.sum(), style::strong), space(2 + 3 * context.zoom),
             figure(context, "Moves left", position.moves_left(), style::accent)});
    const View top = context.zoom > 0 ? figures : moves_line(position);
    const bool is_listening = position.current() && !position.finished();
    return column({scene.ending && context.zoom == 0 ? View() : top, gap(context.zoom), middle,
                   gap(context.zoom), bird(context, scene.speech, is_listening)});
}

}  // namespace

View scene_view(const Context& context, BoardView& board, const Scene& scene) {
    const View side = side_view(context, scene);
    const View target = text({{"Target "}, {std::to_string(scene.position.target()), style::warm}});
    const auto make = [=, &board](Extent room) {
        const Need beside = side.need(room.width);
        const int rows_of_text = 2;  // The target above the board, and the sum below it.
        const Extent for_board{room.width - beside.least.width - 1, room.height - rows_of_text};
        const View grid = board.view(context, scene.position, scene.marks, for_board);
        const View right_side = wide(beside.least.width + 4 * context.zoom, side);
        if (context.art)
            return row({column({target, grid, sum_line(scene.position)}),
                        space(3 + 2 * context.zoom), right_side});
        const View both = row({grid, space(3), right_side});
        const View top = across({}, target, right(moves_line(scene.position)));
        return column(
            {wide(both.need(room.width).most.width, top), both, sum_line(scene.position)});
    };
    const int least_height = std::max(side.need(unlimited).least.height, 5);
    return column(
        {fitted({{0, least_height}, {unlimited, unlimited}}, make), paragraph(scene.caption, 2)});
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
