#include "tui/games/puzzle/screens/scene.hpp"

#include <fmt/format.h>

#include "tui/curses/widgets/bird.hpp"
#include "tui/curses/widgets/menu.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

constexpr Sizes least_board_width{46, 70, 100};
constexpr Sizes side_width{24, 38, 56};

const char* sign(Operation operation) {
    switch (operation) {
        case Operation::add: return "+";
        case Operation::subtract: return "−";
        case Operation::multiply: return "×";
        case Operation::divide: break;
    }
    return "÷";
}

View present_operation(const Context& context, const std::string& now) {
    if (!context.has_tiles) {
        if (usable_scale(context, context.zoom) == 0)
            return text("► " + now + " ◄", style::selected);
        return boxed(padded(big(context, {now, style::accent}, context.zoom), 1), style::accent);
    }
    const View face = big(context, {now, {.bold = true, .ink = shade::black}}, context.zoom);
    return chip(context, padded(face, 2 + context.zoom), shade::amber);
}

/// The present operation, and beside it the coming ones.
View operations_view(const Context& context, const Position& position) {
    if (position.finished()) return {};
    const auto coming = position.coming_operations();
    const std::size_t in_a_row = context.art ? 7 : 6;
    Views rows;
    for (std::size_t first = 1; first < coming.size(); first += in_a_row) {
        Spans signs;
        for (const Operation operation :
             coming.subspan(first, std::min(in_a_row, coming.size() - first))) {
            if (!signs.empty()) signs.push_back({" "});
            const bool is_tile = context.has_tiles && context.zoom > 0;
            signs.push_back(is_tile ? Span{fmt::format(" {} ", sign(operation)),
                                           {.bold = true, .paper = shade::light_tile}}
                                    : Span{sign(operation), style::strong});
        }
        rows.push_back(text(signs));
    }
    if (const auto more = position.moves_left() - std::ssize(coming); more > 0)
        rows.push_back(text(fmt::format("and {} more", more), style::dim));

    const View now = present_operation(context, sign(coming.front()));
    const View then = text(rows.empty() ? "" : "then", style::dim);
    if (!context.art)
        return flush_left({row({text("Now ", style::dim), now}), then, flush_left(rows)});
    const int height = std::max<int>(now.need(unlimited).least.height, rows.size());
    const auto titled = [=](const View& title, const View& view) {
        return flush_left({title, min_size({0, height}, view)});
    };
    return row({titled(text(" Now", style::dim), now), text("  "), titled(then, flush_left(rows))});
}

/// Where a sum lies on the gauge. The sum began near one end, and the target is near the other.
struct GaugeScale {
    int width;
    int starting_sum;
    int target;

    int place_of(int sum) const {
        const int goal = starting_sum <= target ? width * 3 / 4 : width / 4;
        const int reach = std::max(std::abs(starting_sum - target) * 5 / 4, 10);
        // Rounded away from the goal, so that only the target itself lands there.
        const int steps = (std::abs(sum - target) * (width * 3 / 4) + reach - 1) / reach;
        return std::clamp(goal + (sum < target ? -steps : steps), 0, width - 1);
    }
};

/// Thick as far as the sum, and red past the target. A paler part is what the next move changes.
Spans gauge_cells(const Context& context, GaugeScale scale, int sum, int next_sum) {
    constexpr Shade sky = 117;
    const int goal = scale.place_of(scale.target);
    const int now = scale.place_of(sum);
    const int next = scale.place_of(next_sum);
    Spans cells;
    for (int x = 0; x < scale.width; ++x) {
        Span cell{x <= now ? "━" : "─", {x <= now ? Tone::accent : Tone::dim}};
        if (x > goal) cell.style = {Tone::bad};
        if (x > std::min(now, next) && x <= std::max(now, next))
            cell = context.has_tiles ? Span{"━", {.ink = sky}} : Span{"·", style::accent};
        cells.push_back(x == goal ? Span{"┃", style::warm} : cell);
    }
    return cells;
}

View gauge(const Context& context, const Position& position, int starting_sum, int next_sum) {
    const auto make = [=](Extent room) {
        constexpr int narrowest = 8;
        if (room.width < narrowest) return View();
        return text(gauge_cells(context, {room.width, starting_sum, position.target()},
                                position.sum(), next_sum));
    };
    return made_to_fit({{0, 1}, {unlimited, 1}}, make);
}

View sum_line(const Context& context, const Scene& scene, const Position& position) {
    const View sum =
        figure(context.at_zoom(context.zoom / 2), "Sum", position.sum(), style::strong);
    if (scene.ending) return left(sum);
    const auto cursor = scene.marks.cursor;
    const int next_sum =
        cursor && position.has_preview(*cursor) ? position.sum_after(*cursor) : position.sum();
    const bool is_settled = position.finished() || position.outcome() == Outcome::over;
    return row(
        {sum, text("  "), gauge(context, position, scene.puzzle.grid.sum(), next_sum), text("  "),
         text(words::standing(position), is_settled ? style_of(position.outcome()) : style::dim)});
}

/// In a big window: the latest picks that fit, each with the sum that it left.
View moves_so_far(const Scene& scene) {
    Views lines;
    Position position(scene.puzzle);
    for (const Cell cell : scene.played) {
        position.pick(cell);
        const std::string which = lines.empty() ? "start" : std::to_string(lines.size());
        lines.push_back(text({{fmt::format("{:>5}  ", which), style::dim},
                              {fmt::format("{:4} {}", name(cell), position.sum())}}));
    }
    const auto make = [=](Extent room) {
        if (lines.empty() || room.height < 2) return View();
        Views shown(lines.end() - std::min<int>(lines.size(), room.height - 1), lines.end());
        shown.insert(shown.begin(), text("Your moves", style::dim));
        shown.push_back(gap(unlimited));
        return left(flush_left(shown));
    };
    return made_to_fit({.most = {unlimited, unlimited}}, make);
}

View side_view(const Context& context, const Scene& scene, const Position& position) {
    const View moves = right(figure(context, "Moves left", position.moves_left(), style::accent));
    if (!context.art)
        return min_width(
            14, column({moves, gap(), left(operations_view(context, position)), gap(unlimited)}));
    const Bird look{.is_listening = position.current() && !position.finished(), .scale = {1, 1, 2}};
    return min_width(
        context.size(side_width),
        column({moves, gap(), left(operations_view(context, position)), gap(context.zoom),
                context.zoom > 0 ? moves_so_far(scene) : gap(unlimited),
                speaking_bird(context, scene.speech, look)}));
}

}  // namespace

View scene_view(const Context& context, BoardView& board, const Scene& scene) {
    const Position position(scene.puzzle, scene.played);
    const View side = scene.ending ? *scene.ending : side_view(context, scene, position);
    const View target = figure(context, "Target", position.target(), style::warm);
    // Whatever is under the board starts where its cells do, past the row numbers.
    const View indent = space(3);
    const View sum = row({indent, sum_line(context, scene, position), space()});
    const View caption =
        left(row({indent, paragraph(scene.caption, context.art ? 2 : 1, Align::left)}));

    const auto make = [=, &board](Extent room) {
        const Extent side_size = side.need(room.width).least;
        const int margins = context.art ? 2 : 0;
        const int board_room = room.width - margins - side_size.width - 1;
        const int least_width = std::min(context.size(least_board_width), board_room);
        const int caption_rows = std::max(
            caption.need(least_width + 1 + side_size.width).least.height, scene.ending ? 0 : 2);
        const int other_rows =
            target.need(unlimited).least.height + sum.need(unlimited).least.height;
        const View grid = board.view(context, position, scene.marks,
                                     {board_room, room.height - other_rows - caption_rows});
        const Extent grid_size = grid.need(unlimited).least;

        const int width = std::max(grid_size.width, least_width);
        const int apart =
            std::min(context.size(large_space) + 1, room.width - margins - width - side_size.width);
        const View field = column({target, gap(), grid, gap(), sum});
        const View both =
            row({min_width(width, field), min_width(apart, {}),
                 scene.ending ? side : max_height(grid_size.height + other_rows + 2, side)});
        return min_width(width + apart + side_size.width,
                         column({gap(), both, gap(),
                                 max_height(caption_rows, column({caption, gap(unlimited)}))}));
    };
    return made_to_fit({{0, 4}, {unlimited, unlimited}}, make);
}

Style style_of(Outcome outcome) {
    switch (outcome) {
        case Outcome::exact: return style::good;
        case Outcome::under: return style::warm;
        case Outcome::over: break;
    }
    return style::bad;
}

Spans explain_pick(const Position& position, Cell cell) {
    if (!position.can_pick(cell)) return {{words::explain(position, BadPick{cell}), style::dim}};
    if (!position.current())
        return {{name(cell) + ": start here? Aim to end with the sum on the target."}};
    const int change = position.sum_after(cell) - position.sum();
    const std::string effect = change == 0
                                   ? fmt::format("stays {}", position.sum())
                                   : fmt::format("goes {} {}, to {}", change > 0 ? "up" : "down",
                                                 std::abs(change), position.sum_after(cell));
    return {{words::calculation(position, cell, sign(position.operations().front())) + ", so "},
            {name(*position.current()), style::warm},
            {change == 0 ? " stays " : " becomes "},
            {std::to_string(position.preview(cell)), style::accent},
            {". The sum " + effect + '.'}};
}

}  // namespace arcade::puzzle
