#include "tui/curses/frame.hpp"

#include "tui/session/robots.hpp"

namespace arcade::curses {
namespace {

constexpr std::size_t max_bottom_line_keys = 5;
/// The size of a view that is one row high, and takes all the available width.
constexpr SizeRange full_width_line{.least = {0, 1}, .most = {unlimited, 1}};

/// Returns the width of each side margin. It depends only on the window, so that the frame is the
/// same on every screen.
int side_margin(int window_width) {
    return window_width >= usual_window.width ? 2 : 0;
}

/// Returns several wordings of the robot's status, from the longest to the shortest.
std::vector<Spans> robot_status_wordings(const Context& context) {
    const robot::Status& status = context.finch;
    if (status.body == robot::Body::none) return {{{"Finch off", style::dim}}};
    const std::string trouble = robot_trouble(status);
    const bool is_real = status.body == robot::Body::real;
    const Span dot =
        is_real ? Span{"● ", trouble.empty() ? style::good : style::warm} : Span{"○ ", style::dim};
    const Span robot_label = is_real ? Span{robot_name(status)} : Span{"simulated", style::dim};
    if (!trouble.empty()) {
        const std::string located_trouble = robot_short_name(status) + ": " + trouble;
        return {{dot,
                 robot_label,
                 {is_real ? ": " + trouble : " (" + located_trouble + ')', style::warm}},
                {{located_trouble, style::warm}},
                {{trouble.substr(0, trouble.find(',')), style::warm}}};
    }
    // If there is no room to draw the bird, the status gives the colour of its beak instead.
    if (context.has_art || status.pose.beak == colours::off) return {{dot, robot_label}, {dot}};
    const Span light{"● ", {.colour = status.pose.beak}};
    return {{light, {name(status.pose.beak) + " beak", style::dim}}, {light}};
}

int width_needed(const View& view) {
    return view.size_range(unlimited).least.width;
}

/// Returns the right end of the bottom line: the switches, and the longest wording of the robot's
/// status that fits in `width`. If none fits, returns the shortest wording without the switches.
View robot_corner(const Context& context, const Shortcuts& switches, int width) {
    View corner;
    for (const Spans& words : robot_status_wordings(context)) {
        Views parts;
        for (const Shortcut& toggle : switches)
            parts.insert(
                parts.end(),
                {clickable(text(toggle.description, {Tone::warm}), toggle.action), text("  ")});
        parts.push_back(text(words));
        corner = row(parts);
        if (width_needed(corner) <= width) break;
    }
    return width_needed(corner) <= width ? corner : text(robot_status_wordings(context).back());
}

/// Returns a shortcut as the bottom line shows it, such as "? help". Clicking it runs its action.
View shortcut_view(const Shortcut& shortcut) {
    const View words =
        text({{shortcut.key_name(), style::accent}, {' ' + shortcut.description, style::dim}});
    return shortcut.action ? clickable(words, shortcut.action) : words;
}

}  // namespace

View title_line(const std::string& title, const std::string& subtitle) {
    const auto make = [=](Extent room) {
        const int width = room.width - 2 * side_margin(room.width) - 2;
        Spans names{{"Finch Arcade", style::warm}};
        if (!title.empty())
            names.insert(names.end(), {{" › ", style::dim}, {title, style::strong}});
        if (!title.empty() && width_of(names) + width_of(subtitle) > width)
            names = {{shorten(title, std::max(width / 2 + 2, width - width_of(subtitle))),
                      style::strong}};
        const View subtitle_view = text(shorten(subtitle, width - width_of(names)), style::dim);
        return padded(row({text(names), space(unlimited), subtitle_view}), side_margin(room.width));
    };
    return made_to_fit(full_width_line, make);
}

View bottom_line(const Context& context, Shortcuts shortcuts, const Shortcuts& switches) {
    std::erase_if(shortcuts, [](const Shortcut& shortcut) { return !shortcut.on_bottom_line; });
    const View last = shortcut_view(shortcuts.back());
    shortcuts.resize(std::min(shortcuts.size(), max_bottom_line_keys) - 1);
    const auto make = [=](Extent room) {
        int spare = room.width - 2 * side_margin(room.width) - width_needed(last) - 2;
        const View corner = robot_corner(context, switches, spare);
        spare -= width_needed(corner);
        Views parts;
        for (const Shortcut& shortcut : shortcuts) {
            spare -= width_needed(shortcut_view(shortcut)) + 2;
            if (spare >= 0)
                parts.insert(parts.end(), {shortcut_view(shortcut), text("  "), space()});
        }
        parts.insert(parts.end(), {last, text("  "), space(unlimited), corner});
        return padded(row(parts), side_margin(room.width));
    };
    return made_to_fit(full_width_line, make);
}

View framed(Extent window, const View& top_line, const View& body, const View& last_line) {
    const View empty_row = window.height >= min_height_for_borders ? text("") : View();
    return column({top_line, empty_row,
                   padded(max_size({unlimited, unlimited}, body), side_margin(window.width)),
                   empty_row, last_line});
}

View dialog_box(const Context& context, const std::string& title, const View& contents) {
    if (!context.has_borders) return max_size({unlimited, unlimited}, contents);
    const View inside = column({gap(), padded(row({space(2), contents, space(2)}), 1), gap()});
    return boxed(inside, style::dim, title);
}

View too_small(Extent window, Extent required) {
    const std::string size = std::to_string(required.width) + 'x' + std::to_string(required.height);
    View message = paragraph(
        {{"This window is too small. Make it " + size + " or more, and play on.", style::strong}});
    if (window.can_contain(message.size_range(window.width).least)) return message;
    return text(size, style::strong);
}

}  // namespace arcade::curses
