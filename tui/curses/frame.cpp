#include "tui/curses/frame.hpp"

#include "tui/session/robots.hpp"

namespace arcade::curses {
namespace {

/// A line across, of one column at least.
View rule(int most = unlimited) {
    return {Need{{1, 1}, {most, 1}}, [](const Canvas& canvas) {
                canvas.write({}, repeat("─", canvas.width()), style::dim);
            }};
}

Spans robot_status(const robot::Status& status) {
    if (status.body == robot::Body::none) return {{" Finch off ", style::dim}};
    const std::string trouble = robot_trouble(status);
    if (status.body == robot::Body::simulated) {
        return {{" ○ Simulated Finch "},
                {trouble.empty() ? "" : "(USB: " + trouble + ") ", style::warm}};
    }
    if (trouble.empty()) return {{" ● ", style::good}, {"Finch on USB "}};
    return {{" ● ", style::warm}, {"Finch on USB: "}, {trouble + ' ', style::warm}};
}

std::string keys_of(const Shortcut& shortcut) {
    if (!shortcut.keys.empty()) return shortcut.keys;
    switch (shortcut.key) {
        case key::enter: return "Enter";
        case key::escape: return "Esc";
        default: return {static_cast<char>(shortcut.key)};
    }
}

View hint(const Shortcut& shortcut) {
    const View words = text({{keys_of(shortcut), style::accent}, {' ' + shortcut.does}});
    return shortcut.action ? clickable(words, shortcut.action) : words;
}

}  // namespace

View title_line(const std::string& title, const std::string& subtitle) {
    Spans names{{" Finch Arcade ", style::warm}};
    if (!title.empty())
        names.insert(names.end(), {{"› ", style::dim}, {title + ' ', style::strong}});
    const auto make = [=](Extent room) {
        const int spare = room.width - width_of(names) - 5;
        const std::string shown = subtitle.empty() ? "" : ' ' + shorten(subtitle, spare) + ' ';
        return row({rule(1), text(names), rule(), text(shown, style::dim), rule(1)});
    };
    return fitted({{0, 1}, {unlimited, 1}}, make);
}

View status_line(const robot::Status& status, const Shortcuts& switches) {
    Views parts{rule(1), text(robot_status(status)), rule()};
    for (const Shortcut& shortcut : switches)
        parts.insert(parts.end(), {space(), hint(shortcut), space()});
    parts.push_back(rule(1));
    return row(parts);
}

View key_line(Shortcuts shortcuts) {
    std::erase_if(shortcuts, [](const Shortcut& shortcut) { return shortcut.does.empty(); });
    const auto make = [shortcuts](Extent room) {
        const View last = hint(shortcuts.back());
        int spare = room.width - last.need(room.width).least.width;
        Views hints;
        for (const Shortcut& shortcut : std::span(shortcuts).first(shortcuts.size() - 1)) {
            const View next = hint(shortcut);
            spare -= next.need(room.width).least.width + 2;
            if (spare >= 0) hints.insert(hints.end(), {next, space(3)});
        }
        hints.push_back(last);
        return row(hints);
    };
    return fitted({{0, 1}, {unlimited, 1}}, make);
}

View dialog_box(const std::string& title, const View& contents) {
    const View padded =
        column({gap(), row({text(" "), space(), contents, space(), text(" ")}), gap()});
    // The outer spaces keep the backdrop from touching the border.
    const View box = row({text(" "), boxed(padded, style::accent, title), text(" ")});
    return {[box](int width) { return box.need(width); },
            [box](const Canvas& canvas) {
                canvas.fill();
                box.draw(canvas);
            }};
}

View too_small(Extent window, Extent least) {
    const std::string size = std::to_string(least.width) + 'x' + std::to_string(least.height);
    View message = paragraph(
        {{"This window is too small. Make it " + size + " or more, and play on.", style::strong}});
    if (window.holds(message.need(window.width).least)) return message;
    return text(size, style::strong);
}

}  // namespace arcade::curses
