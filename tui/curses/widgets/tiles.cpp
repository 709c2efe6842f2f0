#include "tui/curses/widgets/tiles.hpp"

namespace arcade::curses {

View tile(const Context& context, const View& view, Shade paper, bool is_lit) {
    if (context.has_tiles) return painted(view, paper);
    if (!is_lit) return view;
    return view.drawn_by([view](const Canvas& canvas) {
        canvas.fill({.reverse = true});
        view.draw(canvas);
    });
}

View chip(const Context& context, const View& view, Shade paper, bool is_lit) {
    if (!context.borders) {
        const View face = context.has_tiles ? padded(view, 1) : row({text("["), view, text("]")});
        return tile(context, face, paper, is_lit);
    }
    if (!context.has_tiles)
        return boxed(tile(context, padded(view, 1), paper, is_lit),
                     is_lit ? style::accent : style::dim);
    const Extent size = view.need(unlimited).least;
    return min_size({size.width + 4, size.height + 2}, {}).drawn_by([=](const Canvas& canvas) {
        canvas.paint({0, 1, canvas.width(), 2 * canvas.height() - 2}, paper);
        view.draw(canvas);
    });
}

View plate(const Context& context, const View& view, Extent size, Shade paper) {
    if (context.has_tiles) return painted(min_size(size, padded(view, 1)), paper);
    return min_size(size, boxed(view, style::dim));
}

View button(const Context& context, const std::string& words, bool selected, const Action& click,
            const Action& hover) {
    const int margin = context.art ? context.size({1, 4, 7}) : 0;
    const View face = padded(selectable(text(words, style::strong), selected), margin);
    const View tall = min_size({0, context.size({1, 1, 3})}, face);
    return clickable(chip(context, tall, selected ? shade::blue : shade::light_tile, selected),
                     click, hover);
}

View segments(const Context& context, const std::vector<std::string>& names, int chosen,
              bool has_focus, const std::function<void(int)>& choose) {
    Views parts;
    for (int at = 0; at < std::ssize(names); ++at) {
        const bool is_chosen = at == chosen;
        const View name = selectable(text(names[at], is_chosen ? style::strong : style::dim),
                                     is_chosen && has_focus);
        const Shade lit = has_focus ? shade::white : shade::blue;
        const View face = tile(context, padded(name, context.art ? context.size({2, 3, 4}) : 1),
                               is_chosen ? lit : shade::dark_tile, is_chosen);
        parts.push_back(clickable(face, [choose, at] { choose(at); }));
    }
    return row(parts);
}

Span block(const Context& context, Shade paper, const Span& mark) {
    return context.has_tiles ? Span{" ", {.paper = paper}} : mark;
}

View bar(const Context& context, int filled, int width, Shade paper) {
    Spans cells(filled, block(context, paper, {"■", {.ink = paper}}));
    cells.resize(width, block(context, shade::dark_tile, {"·", style::dim}));
    return text(cells);
}

}  // namespace arcade::curses
