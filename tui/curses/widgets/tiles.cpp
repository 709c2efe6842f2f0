#include "tui/curses/widgets/tiles.hpp"

namespace arcade::curses {
namespace {

/// Returns `words` on a chip that has the size and colour of a button.
View button_face(const Context& context, const View& words, Highlight highlight) {
    const int margin = context.has_art ? context.size({1, 4, 7}) : 0;
    const View tall = min_size({0, context.size({1, 1, 3})}, padded(words, margin));
    return chip(context, tall, highlight == Highlight::on ? shade::blue : shade::light_tile,
                highlight);
}

}  // namespace

View tile(const Context& context, const View& view, Shade background, Highlight highlight) {
    if (context.has_tiles) return painted(view, background);
    if (highlight == Highlight::off) return view;
    return view.with_drawing([view](const Canvas& canvas) {
        canvas.fill({.reverse = true});
        view.draw(canvas);
    });
}

View chip(const Context& context, const View& view, Shade background, Highlight highlight) {
    if (!context.has_borders) {
        const View face = context.has_tiles ? padded(view, 1) : row({text("["), view, text("]")});
        return tile(context, face, background, highlight);
    }
    if (!context.has_tiles)
        return boxed(tile(context, padded(view, 1), background, highlight),
                     highlight == Highlight::on ? style::accent : style::dim);
    const Extent size = view.size_range(unlimited).least;
    return min_size({size.width + 4, size.height + 2}, {}).with_drawing([=](const Canvas& canvas) {
        // Leave half a row unpainted at the top and at the bottom.
        canvas.paint({0, 1, canvas.width(), 2 * canvas.height() - 2}, background);
        view.draw(canvas);
    });
}

View card_tile(const Context& context, const View& view, Extent size, Shade background) {
    if (context.has_tiles) return painted(min_size(size, padded(view, 1)), background);
    return min_size(size, boxed(view, style::dim));
}

View button(const Context& context, const std::string& words, Highlight highlight,
            const Action& click, const Action& hover) {
    const View name = selectable(text(words, style::strong), highlight == Highlight::on);
    return clickable(button_face(context, name, highlight), click, hover);
}

View default_button(const Context& context, const std::string& words, const Action& click) {
    return clickable(button_face(context, text(words, style::strong), Highlight::on), click);
}

View tab_row(const Context& context, const std::vector<std::string>& names, int chosen, Focus focus,
             const std::function<void(int)>& choose) {
    const bool has_focus = focus == Focus::here;
    Views parts;
    for (int index = 0; index < std::ssize(names); ++index) {
        const bool is_chosen = index == chosen;
        const View name = selectable(text(names[index], is_chosen ? style::strong : style::dim),
                                     is_chosen && has_focus);
        const Shade chosen_background = has_focus ? shade::white : shade::blue;
        const View face =
            tile(context, padded(name, context.has_art ? context.size({2, 3, 4}) : 1),
                 is_chosen ? chosen_background : shade::dark_tile, highlight_if(is_chosen));
        parts.push_back(clickable(face, [choose, index] { choose(index); }));
    }
    return row(parts);
}

Span block(const Context& context, Shade background, const Span& fallback) {
    return context.has_tiles ? Span{" ", {.background = background}} : fallback;
}

View bar(const Context& context, int filled, int width, Shade background) {
    Spans cells(filled, block(context, background, {"■", {.foreground = background}}));
    cells.resize(width, block(context, shade::dark_tile, {"·", style::dim}));
    return text(cells);
}

}  // namespace arcade::curses
