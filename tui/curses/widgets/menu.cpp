#include "tui/curses/widgets/menu.hpp"

#include <algorithm>

namespace arcade::curses {
namespace {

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
    Spans start{{" "}};
    if (std::ranges::any_of(items_, &MenuItem::key))
        start.push_back({(item.key == 0 ? ' ' : static_cast<char>(item.key)) + std::string("  "),
                         style::accent});
    int label_width = 0;  // The details line up.
    for (const MenuItem& other : items_) {
        if (!other.detail.empty()) label_width = std::max(label_width, width_of(other.label) + 2);
    }
    const View name = selectable(label(item.label, {.bold = selected}), selected);
    const View words =
        item.detail.empty()
            ? name
            : row({min_width(label_width, left(name)), label(item.detail, style::dim)});
    const View end = item.control ? item.control() : text({item.mark});
    const View line = max_size({unlimited, 1}, row({text(start), left(words), end, text(" ")}));
    return standing_for(index,
                        keep_rows(1, selected ? tile(context, line, shade::blue, true) : line));
}

View Menu::standing_for(int index, const View& view) {
    return clickable(
        view, [this, index] { pick(index); }, [this, index] { select(index); });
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
    if (on_pick && !items_[index].control) on_pick();
    if (action) action();
}

MenuItem spinner(const std::string& title, const std::function<std::string()>& value,
                 const std::function<void(int)>& change) {
    const auto control = [=] {
        return row({clickable(text(" ‹ ", style::accent), [change] { change(-1); }),
                    text(value() + " ›", style::accent)});
    };
    return {.label = title, .action = [change] { change(1); }, .control = control};
}

}  // namespace arcade::curses
