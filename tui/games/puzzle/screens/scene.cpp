#include "tui/games/puzzle/screens/scene.hpp"

#include <fmt/format.h>

#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

constexpr Sizes coming_scale{0, 0, 1};
constexpr Sizes gauge_half_width{6, 14, 22};
constexpr Sizes side_margin{0, 4, 8};
constexpr Sizes space_after_board{3, 5, 7};

const char* sign(Operation operation) {
    switch (operation) {
        case Operation::add: return "+";
        case Operation::subtract: return "−";
        case Operation::multiply: return "×";
        case Operation::divide: break;
    }
    return "÷";
}

/// "3 more", for the operations after the first `shown`.
View more_view(const Context& context, const Position& position, int shown) {
    const int more = position.moves_left() - shown;
    if (more <= 0) return {};
    if (context.borders) return text(std::to_string(more) + " more", style::dim);
    return column({text(std::to_string(more), style::dim), text("more", style::dim)});
}

/// The current operation, and after it as many of the coming ones as fit: along a row if they are
/// big, and else down a column.
View operations_view(const Context& context, const Position& position) {
    if (position.finished()) return {};
    const bool is_big = usable_scale(context, context.zoom) > 0;
    const auto showing = [=](int count) {
        const auto coming = position.coming_operations().first(count);
        const std::string now = sign(coming.front());
        Views parts{context.borders ? text("Operation", style::dim) : View(),
                    text(context.borders ? "► " + now + " ◄" : "►" + now + "◄", style::selected)};
        if (is_big)
            parts = {
                boxed(row({text(" "), big(context, {now, style::accent}, context.zoom), text(" ")}),
                      style::accent, "Now")};
        const View between = is_big ? text("  ") : View();
        for (const Operation operation : coming.subspan(1)) {
            parts.insert(parts.end(),
                         {between, big(context, {sign(operation)}, context.size(coming_scale))});
        }
        parts.insert(parts.end(),
                     {between, more_view(context, position, count), gap(is_big ? 0 : unlimited)});
        return is_big ? row(parts) : column(parts);
    };
    const int most = static_cast<int>(position.coming_operations().size());
    const auto make = [=](Extent room) {
        int count = most;
        while (count > 1 && !room.holds(showing(count).need(room.width).least)) --count;
        return showing(count);
    };
    const Extent least = showing(1).need(unlimited).least;
    const int width = std::max(least.width, 4);
    return made_to_fit(
        {{width, least.height}, is_big ? Extent{unlimited, least.height} : Extent{width, most + 3}},
        make);
}

/// The target is in the middle, and the sum began near one end.
View gauge(const Position& position, int starting_sum, int half_width) {
    const int reach = std::max(std::abs(starting_sum - position.target()) * 5 / 4, 10);
    const int off = position.sum() - position.target();
    // Rounded away from the middle, so that only the target itself lands there.
    const int steps = std::min((std::abs(off) * half_width + reach - 1) / reach, half_width);
    const int place = half_width + (off < 0 ? -steps : steps);
    Spans cells(2 * half_width + 1, {"·", style::dim});
    std::fill_n(cells.begin(), place, Span{"━", {Tone::accent}});
    cells[half_width] = {"│", style::warm};
    cells[place] = {"●", off > 0 ? style::bad : style::accent};
    return text(cells);
}

View sum_line(const Context& context, const Position& position, int starting_sum) {
    const bool is_settled = position.finished() || position.outcome() == Outcome::over;
    View words = text(
        {{"Sum "},
         {std::to_string(position.sum()), style::strong},
         {", "},
         {words::standing(position), is_settled ? style_of(position.outcome()) : style::plain}});
    if (position.finished()) return words;
    return row(
        {words, text(" "), space(), gauge(position, starting_sum, context.size(gauge_half_width))});
}

/// The latest picks, as many as fit.
View trail(const Line& played) {
    const auto make = [played](Extent room) {
        std::string names;
        for (std::size_t left = played.size(); left > 0; --left) {
            const std::string longer = name(played[left - 1]) + ' ' + names;
            if (width_of(longer) + 3 > room.width) return text(".. " + names, style::dim);
            names = longer;
        }
        return text(names, style::dim);
    };
    return made_to_fit({{3, 1}, {unlimited, 1}}, make);
}

View moves_line(const Position& position) {
    return text({{"Moves left "}, {std::to_string(position.moves_left()), style::accent}});
}

/// To the right of the board.
View side_view(const Context& context, const Scene& scene, const Position& position) {
    View middle = scene.ending.value_or(operations_view(context, position));
    if (!context.art) return middle;
    const View apart = space(context.size(large_space));
    View top = scene.ending ? View() : moves_line(position);
    if (context.zoom > 0) {
        top = row({figure(context, "Target", position.target(), style::warm), apart,
                   figure(context, "Sum", position.sum(), style::strong), apart,
                   figure(context, "Moves left", position.moves_left(), style::accent)});
    }
    const bool is_listening = position.current() && !position.finished();
    return column({top, gap(context.zoom), middle, gap(context.zoom),
                   bird(context, scene.speech, is_listening)});
}

}  // namespace

View scene_view(const Context& context, BoardView& board, const Scene& scene) {
    const Position position(scene.puzzle, scene.played);
    BoardView::Marks marks = scene.marks;
    if (has_moves(scene.played)) marks.changed = scene.played[scene.played.size() - 2];
    const View side = side_view(context, scene, position);
    const View target =
        context.zoom > 0 ? View() : figure(context, "Target", position.target(), style::warm);
    const View sum = sum_line(context, position, scene.puzzle.grid.sum());
    const View picks = trail(scene.played);

    const auto make = [=, &board](Extent room) {
        const int side_width = side.need(room.width).least.width;
        // The caption of an ending has the sum and the target, so a small window can spare those.
        const bool is_bare = scene.ending && !context.borders;
        const int rows_of_text = is_bare ? 0 : 2 + (context.art && context.zoom == 0 ? 1 : 0);
        const View grid = board.view(context, position, marks,
                                     {room.width - side_width, room.height - rows_of_text});
        const View beside = max_width(side_width + context.size(side_margin), side);
        const int grid_width = grid.need(room.width).least.width;
        if (context.art)
            return row({column({target, grid, sum, max_width(grid_width, picks)}),
                        space(context.size(space_after_board)), beside});
        if (is_bare) return row({grid, space(3), beside});
        const View top = across(picks, target, right(moves_line(position)));
        return column({max_width(std::max(grid_width + side_width + 3, 48), top),
                       row({grid, space(3), beside}), sum});
    };
    const int least_height = std::max(side.need(unlimited).least.height, 4);
    return column({made_to_fit({{0, least_height}, {unlimited, unlimited}}, make),
                   max_width(100, paragraph(scene.caption, 2))});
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
