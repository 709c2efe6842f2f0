#include "tui/curses/widgets/menu.hpp"

#include <algorithm>

namespace arcade::curses {
namespace {

constexpr Sizes button_margin{1, 4, 7};
constexpr Sizes button_padding{0, 0, 1};

std::string key_and_label(const MenuItem& item) {
    return item.key == 0 ? item.label : static_cast<char>(item.key) + ("  " + item.label);
}

}  // namespace

bool Menu::press(Key pressed) {
    const auto keyed = std::ranges::find(items_, pressed, &MenuItem::key);
    if (const auto step = pressed == key::tab ? Point{1, 0} : direction(pressed)) {
        select((selected_ + step->x + step->y + size()) % size());
    } else if (const auto rows = jump(pressed, scroller_.stride())) {
        select(std::clamp(selected_ + *rows, 0, size() - 1));
    } else if (is_pick(pressed)) {
        pick(selected_);
    } else if (pressed != 0 && keyed != items_.end()) {
        pick(static_cast<int>(keyed - items_.begin()));
    } else {
        return false;
    }
    return true;
}

void Menu::select(int index) {
    if (index == selected_) return;
    selected_ = index;
    if (on_select) on_select();
}

void Menu::set_items(std::vector<MenuItem> items) {
    if (items.size() != items_.size()) selected_ = 0;
    items_ = std::move(items);
}

Shortcuts Menu::shortcuts(const std::string& arrows) {
    return {note(arrows, "move"), {key::enter, "pick", [this] { pick(selected_); }}};
}

View Menu::list(const Context& context) {
    Views rows;
    for (int index = 0; index < size(); ++index) rows.push_back(list_row(context, index));
    return scroller_.view(column(rows), selected_);
}

View Menu::spaced_list(const Context& context) {
    const int spaced_height = 2 * size() + 1;
    const View tight = list(context);
    const auto draw = [=, this](const Canvas& canvas) {
        if (canvas.height() < spaced_height) return tight.draw(canvas);
        if (context.has_tiles) canvas.paint({0, 4 * selected_ + 1, canvas.width(), 4}, shade::blue);
        for (int index = 0; index < size(); ++index)
            list_row(context, index).draw(canvas.part({0, 2 * index + 1, canvas.width(), 1}));
    };
    return max_height(spaced_height, tight).drawn_by(draw);
}

View Menu::list_row(const Context& context, int index) {
    const MenuItem& item = items_[index];
    const bool selected = index == selected_;
    // On a tile, text finds its own colours. Without one, the whole row is reversed.
    const bool is_reversed = selected && !context.has_tiles;
    const auto styled = [=](Style usual) { return is_reversed ? style::selected : usual; };

    Spans start{{context.has_tiles ? " " : "  ", styled({})}};
    if (is_reversed) start.front().text = "► ";
    if (std::ranges::any_of(items_, &MenuItem::key))
        start.push_back({(item.key == 0 ? ' ' : static_cast<char>(item.key)) + std::string("  "),
                         styled(style::accent)});
    int label_width = 0;  // The details line up.
    for (const MenuItem& other : items_) {
        if (!other.detail.empty()) label_width = std::max(label_width, width_of(other.label) + 2);
    }
    const View name = label(item.label, styled({.bold = selected}));
    const View words =
        item.detail.empty()
            ? name
            : row({min_width(label_width, left(name)), label(item.detail, styled(style::dim))});
    const View end =
        item.control ? item.control(is_reversed) : text(item.mark.text, styled(item.mark.style));
    const auto draw = [=](const Canvas& canvas) {
        if (selected) canvas.fill(is_reversed ? style::selected : Style{.paper = shade::blue});
        if (selected) canvas.place_cursor({width_of(start), 0});
        row({text(start), left(words), end, text(" ", styled({}))}).draw(canvas);
    };
    return clickable(
        {Need{{0, 1}, {unlimited, 1}}, draw}, [this, index] { pick(index); },
        [this, index] { select(index); });
}

View Menu::buttons(const Context& context) {
    Views views;
    for (int index = 0; index < size(); ++index) {
        if (index > 0) views.push_back(space(context.size(small_space) + 1));
        views.push_back(button(
            context, key_and_label(items_[index]), index == selected_,
            [this, index] { pick(index); }, [this, index] { select(index); }));
    }
    return row(views);
}

void Menu::pick(int index) {
    select(index);
    const Action action = items_[index].action;  // A copy, as it may replace this very menu.
    action();
}

MenuItem spinner(const std::string& title, const std::function<std::string()>& value,
                 const std::function<void(int)>& change) {
    const auto control = [=](bool is_reversed) {
        const Style style = is_reversed ? style::selected : style::accent;
        return row(
            {clickable(text(" ‹ ", style), [change] { change(-1); }), text(value() + " ›", style)});
    };
    return {.label = title, .action = [change] { change(1); }, .control = control};
}

View chip(const Context& context, const View& words, Shade paper) {
    if (!context.borders) return painted(words, paper);
    const Extent size = words.need(unlimited).least;
    return min_size({size.width, size.height + 2}, {}).drawn_by([=](const Canvas& canvas) {
        canvas.paint({0, 1, canvas.width(), 2 * canvas.height() - 2}, paper);
        words.draw(canvas);
    });
}

View button(const Context& context, const std::string& words, bool selected, const Action& click,
            const Action& hover) {
    if (context.has_tiles) {
        const View face = padded(selectable(text(words, style::strong), selected),
                                 context.borders ? context.size(button_margin) + 2 : 1);
        const View tall = min_size({0, 1 + 2 * context.size(button_padding)}, face);
        return clickable(chip(context, tall, selected ? shade::blue : shade::light_tile), click,
                         hover);
    }
    if (!context.borders) {
        const View face =
            selected ? text("►" + words + "◄", style::selected) : text('[' + words + ']');
        return clickable(selectable(face, selected), click, hover);
    }
    const View face =
        selected ? text("► " + words + " ◄", style::accent) : text("  " + words + "  ");
    const View margin = space(context.size(button_margin));
    const View inside = column({gap(context.size(button_padding)),
                                row({margin, selectable(face, selected), margin}),
                                gap(context.size(button_padding))});
    return clickable(boxed(inside, selected ? style::accent : style::dim), click, hover);
}

}  // namespace arcade::curses
