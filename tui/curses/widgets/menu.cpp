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
        selected_ = (selected_ + step->x + step->y + size()) % size();
    } else if (pressed == key::home || pressed == key::end) {
        selected_ = pressed == key::home ? 0 : size() - 1;
    } else if (is_pick(pressed)) {
        pick(selected_);
    } else if (pressed != 0 && keyed != items_.end()) {
        pick(static_cast<int>(keyed - items_.begin()));
    } else {
        return false;
    }
    return true;
}

void Menu::select(const std::string& label) {
    const auto found = std::ranges::find(items_, label, &MenuItem::label);
    if (found != items_.end()) selected_ = static_cast<int>(found - items_.begin());
}

void Menu::draw_list(const Canvas& canvas) {
    first_shown_ = scroll_to(selected_, first_shown_, canvas.height(), size());
    const int end = std::min(size(), first_shown_ + canvas.height());
    for (int index = first_shown_; index < end; ++index) {
        const Canvas row = canvas.part({0, index - first_shown_, canvas.width(), 1});
        const bool selected = index == selected_;
        const Style style = selected ? style::selected : style::plain;
        row.fill(style);
        row.text({0, 0}, (selected ? " ► " : "   ") + key_and_label(items_[index]), style);
        if (!items_[index].detail.empty()) {
            row.text_before({row.width() - 1, 0}, items_[index].detail,
                            selected ? style : style::dim);
        }
        row.on_click([this, index] { pick(index); });
    }
    if (first_shown_ > 0) canvas.text({0, 0}, "▲", style::accent);
    if (end < size()) canvas.text({0, canvas.height() - 1}, "▼", style::accent);
}

void Menu::draw_buttons(const Canvas& canvas) {
    int width = 0;
    for (const MenuItem& item : items_)
        width = std::max(width, canvas.measure(key_and_label(item)) + 8);
    const Canvas row = canvas.middle(size() * (width + 1) - 1, 3);
    for (int index = 0; index < size(); ++index) {
        draw_button(row.part({index * (width + 1), 0, width, 3}), key_and_label(items_[index]),
                    index == selected_, [this, index] { pick(index); });
    }
}

void Menu::pick(int index) {
    selected_ = index;
    const Action action = items_[index].action;  // A copy, as it may replace this very menu.
    action();
}

void draw_button(const Canvas& canvas, const std::string& label, bool selected, Action action) {
    const Canvas inside = canvas.box(selected ? style::accent : style::dim);
    inside.centred(0, selected ? "► " + label + " ◄" : label,
                   selected ? style::accent : style::plain);
    canvas.on_click(std::move(action));
}

int scroll_to(int wanted, int first, int shown, int count) {
    return std::clamp(std::clamp(first, wanted - shown + 1, wanted), 0, std::max(count - shown, 0));
}

}  // namespace arcade::curses
