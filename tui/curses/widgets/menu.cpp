#include "tui/curses/widgets/menu.hpp"

#include <algorithm>

namespace arcade::curses {
namespace {

constexpr Sizes button_margin{1, 5, 9};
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

View Menu::list() {
    Views rows;
    for (int index = 0; index < size(); ++index) rows.push_back(list_row(index));
    return scroller_.view(column(rows), selected_);
}

View Menu::list_row(int index) {
    const MenuItem& item = items_[index];
    const bool selected = index == selected_;
    const bool others_have_keys = std::ranges::any_of(items_, &MenuItem::key);
    const std::string indent = item.key == 0 && others_have_keys ? "   " : "";
    const Style style = selected ? style::selected : style::plain;
    const std::string words = (selected ? " ► " : "   ") + indent + key_and_label(item) + ' ';
    const View control = item.control ? item.control(selected) : View();
    const auto draw = [=](const Canvas& canvas) {
        canvas.fill(style);
        if (selected) canvas.place_cursor({width_of(" ► "), 0});
        const bool detail_fits = width_of(words + item.detail) < canvas.width();
        const View detail = detail_fits ? text(item.detail, selected ? style : style::dim) : View();
        row({left(label(words, style)), detail, control, text(" ", style)}).draw(canvas);
    };
    return clickable(
        {Need{{0, 1}, {unlimited, 1}}, draw}, [this, index] { pick(index); },
        [this, index] { select(index); });
}

View Menu::buttons(const Context& context) {
    Views views;
    for (int index = 0; index < size(); ++index) {
        if (index > 0) views.push_back(space(context.size(small_space)));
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
    const auto control = [=](bool selected) {
        const Style style = selected ? style::selected : style::accent;
        return row(
            {clickable(text(" ‹ ", style), [change] { change(-1); }), text(value() + " ›", style)});
    };
    return {.label = title, .action = [change] { change(1); }, .control = control};
}

View button(const Context& context, const std::string& words, bool selected, const Action& click,
            const Action& hover) {
    if (!context.borders) {
        const View face =
            selected ? text("►" + words + "◄", style::selected) : text('[' + words + ']');
        return clickable(selectable(face, selected), click, hover);
    }
    const View face =
        selected ? text("► " + words + " ◄", style::accent) : text("  " + words + "  ");
    const View margin = space(context.size(button_margin));
    const View padded = column({gap(context.size(button_padding)),
                                row({margin, selectable(face, selected), margin}),
                                gap(context.size(button_padding))});
    return clickable(boxed(padded, selected ? style::accent : style::dim), click, hover);
}

}  // namespace arcade::curses
