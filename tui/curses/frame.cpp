#include "tui/curses/frame.hpp"

#include "tui/session/robots.hpp"

namespace arcade::curses {
namespace {

constexpr std::size_t most_keys = 5;

/// The frame depends on the window alone, so that it is the same on every screen.
int margin(int window_width) {
    return window_width >= usual_window.width ? 2 : 0;
}

/// Ways to say it, the fullest first.
std::vector<Spans> robot_status(const Context& context) {
    const robot::Status& status = context.finch;
    if (status.body == robot::Body::none) return {{{"Finch off", style::dim}}};
    const std::string trouble = robot_trouble(status);
    const bool is_real = status.body == robot::Body::real;
    const Span dot =
        is_real ? Span{"● ", trouble.empty() ? style::good : style::warm} : Span{"○ ", style::dim};
    const Span who = is_real ? Span{robot_name(status)} : Span{"simulated", style::dim};
    if (!trouble.empty()) {
        const std::string placed = robot_place(status) + ": " + trouble;
        return {{dot, who, {is_real ? ": " + trouble : " (" + placed + ')', style::warm}},
                {{placed, style::warm}},
                {{trouble.substr(0, trouble.find(',')), style::warm}}};
    }
    // With no bird on screen, this is where its colour is named.
    if (context.art || status.pose.beak == colours::off) return {{dot, who}, {dot}};
    const Span light{"● ", {.colour = status.pose.beak}};
    return {{light, {name(status.pose.beak) + " beak", style::dim}}, {light}};
}

int width_needed(const View& view) {
    return view.need(unlimited).least.width;
}

/// The fullest that fits.
View robot_corner(const Context& context, const Shortcuts& switches, int width) {
    View corner;
    for (const Spans& words : robot_status(context)) {
        Views parts;
        for (const Shortcut& one : switches)
            parts.insert(parts.end(),
                         {clickable(text(one.does, {Tone::warm}), one.action), text("  ")});
        parts.push_back(text(words));
        corner = row(parts);
        if (width_needed(corner) <= width) break;
    }
    return width_needed(corner) <= width ? corner : text(robot_status(context).back());
}

View hint(const Shortcut& shortcut) {
    const View words =
        text({{shortcut.key_name(), style::accent}, {' ' + shortcut.does, style::dim}});
    return shortcut.action ? clickable(words, shortcut.action) : words;
}

}  // namespace

View title_line(const std::string& title, const std::string& subtitle) {
    const auto make = [=](Extent room) {
        const int width = room.width - 2 * margin(room.width) - 2;
        Spans names{{"Finch Arcade", style::warm}};
        if (!title.empty())
            names.insert(names.end(), {{" › ", style::dim}, {title, style::strong}});
        if (!title.empty() && width_of(names) + width_of(subtitle) > width)
            names = {{shorten(title, std::max(width / 2 + 2, width - width_of(subtitle))),
                      style::strong}};
        const View about = text(shorten(subtitle, width - width_of(names)), style::dim);
        return padded(row({text(names), space(unlimited), about}), margin(room.width));
    };
    return made_to_fit({{0, 1}, {unlimited, 1}}, make);
}

View bottom_line(const Context& context, Shortcuts shortcuts, const Shortcuts& switches) {
    std::erase_if(shortcuts, [](const Shortcut& shortcut) { return !shortcut.on_bottom_line; });
    const View last = hint(shortcuts.back());
    shortcuts.resize(std::min(shortcuts.size(), most_keys) - 1);
    const auto make = [=](Extent room) {
        int spare = room.width - 2 * margin(room.width) - width_needed(last) - 2;
        const View corner = robot_corner(context, switches, spare);
        spare -= width_needed(corner);
        Views parts;
        for (const Shortcut& shortcut : shortcuts) {
            spare -= width_needed(hint(shortcut)) + 2;
            if (spare >= 0) parts.insert(parts.end(), {hint(shortcut), text("  "), space()});
        }
        parts.insert(parts.end(), {last, text("  "), space(unlimited), corner});
        return padded(row(parts), margin(room.width));
    };
    return made_to_fit({{0, 1}, {unlimited, 1}}, make);
}

View framed(Extent window, const View& top_line, const View& body, const View& last_line) {
    const View empty_row = window.height >= least_height_for_borders ? text("") : View();
    return column({top_line, empty_row,
                   padded(max_size({unlimited, unlimited}, body), margin(window.width)), empty_row,
                   last_line});
}

View dialog_box(const Context& context, const std::string& title, const View& contents) {
    if (!context.borders) return max_size({unlimited, unlimited}, contents);
    const View inside = column({gap(), padded(row({space(2), contents, space(2)}), 1), gap()});
    return boxed(inside, style::dim, title);
}

View too_small(Extent window, Extent least) {
    const std::string size = std::to_string(least.width) + 'x' + std::to_string(least.height);
    View message = paragraph(
        {{"This window is too small. Make it " + size + " or more, and play on.", style::strong}});
    if (window.holds(message.need(window.width).least)) return message;
    return text(size, style::strong);
}

}  // namespace arcade::curses
