#include "tui/curses/widgets/menu.hpp"

#include <algorithm>

namespace arcade::curses {
namespace {

std::string key_and_label(const MenuItem& item) {
    return item.key == 0 ? item.label : static_cast<char>(item.key) + ("  " + item.label);
}

}  // namespace

bool Menu::press(Key pressed) {
    const auto item_with_key = std::ranges::find(items_, pressed, &MenuItem::key);
    const std::optional<Point> step = direction(pressed == key::tab ? key::right : pressed);
    if (step && !has_selection()) {
        select(step->x + step->y > 0 ? 0 : size() - 1);
    } else if (step) {
        select((selected_ + step->x + step->y + size()) % size());
    } else if (const auto rows = jump_distance(pressed, scroller_.page_step())) {
        select(std::clamp(selected_ + *rows, 0, size() - 1));
    } else if (is_enter_or_space(pressed)) {
        pick(selected_);
    } else if (pressed != 0 && item_with_key != items_.end()) {
        pick(static_cast<int>(item_with_key - items_.begin()));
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
    return {key_hint(arrows, "move"), {key::enter, "pick", [this] { pick(selected_); }}};
}

View Menu::list(const Context& context) {
    Views rows;
    for (int index = 0; index < listed_count(); ++index) rows.push_back(list_row(context, index));
    return scroller_.view(column(rows), std::max(std::min(selected_, listed_count() - 1), 0));
}

View Menu::spaced_list(const Context& context) {
    const int spaced_height = 2 * listed_count() + 1;
    const View compact_list = list(context);
    const auto draw = [=, this](const Canvas& canvas) {
        if (canvas.height() < spaced_height) return compact_list.draw(canvas);
        if (context.has_tiles && has_selection() && selected_ < listed_count()) {
            // The highlight covers the selected row, and half of the empty row on each side of it.
            constexpr int pixels_per_item = 4;
            canvas.paint({0, pixels_per_item * selected_ + 1, canvas.width(), pixels_per_item},
                         shade::blue);
        }
        for (int index = 0; index < listed_count(); ++index)
            list_row(context, index).draw(canvas.part({0, 2 * index + 1, canvas.width(), 1}));
    };
    View rows = preferred_height(spaced_height, compact_list).with_drawing(draw);
    if (footer_size_ == 0) return rows;
    return column({rows, gap(), footer(context)});
}

View Menu::footer(const Context& context) {
    Views views;
    for (int index = listed_count(); index < size(); ++index) {
        const MenuItem& item = items_[index];
        const bool selected = index == selected_;
        const View name = selectable(text(item.label, {.bold = selected}), selected);
        const View words =
            padded(row({text(std::string(1, static_cast<char>(item.key)), style::accent),
                        text("  "), name}),
                   1);
        if (!views.empty()) views.push_back(space(context.size(large_space)));
        views.push_back(clickable_item(
            index, selected ? tile(context, words, shade::blue, Highlight::on) : words));
    }
    return left(row(views));
}

View Menu::list_row(const Context& context, int index) {
    const MenuItem& item = items_[index];
    const bool selected = index == selected_;
    Spans start{{" "}};
    if (std::ranges::any_of(items_, &MenuItem::key))
        start.push_back({(item.key == 0 ? ' ' : static_cast<char>(item.key)) + std::string("  "),
                         style::accent});
    int label_width = 0;  // Labels are padded to one width, so that the details line up.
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
    const View face = selected ? tile(context, line, shade::blue, Highlight::on) : line;
    return clickable_item(index, fixed_height(1, face));
}

View Menu::clickable_item(int index, const View& view) {
    return clickable(
        view, [this, index] { pick(index); }, [this, index] { select(index); });
}

View Menu::buttons(const Context& context) {
    Views views;
    for (int index = 0; index < size(); ++index) {
        if (index > 0) views.push_back(space(context.size(button_gap)));
        views.push_back(button(
            context, key_and_label(items_[index]), highlight_if(index == selected_),
            [this, index] { pick(index); }, [this, index] { select(index); }));
    }
    return row(views);
}

void Menu::pick(int index) {
    if (index == no_selection) {
        if (on_pick_nothing) on_pick_nothing();
        return;
    }
    select(index);
    // The action is copied, because running it may replace this menu.
    const Action action = items_[index].action;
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
