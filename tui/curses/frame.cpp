#include "tui/curses/frame.hpp"

#include "logic/base/unicode.hpp"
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
    if (status.robot_kind == robot::RobotKind::none) return {{{"Finch off", style::dim}}};
    const std::string trouble = robot_trouble(status);
    const bool is_real = status.robot_kind == robot::RobotKind::real;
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

/// Returns the glyph in faint greys, as it looks behind a dialog. Half of a double-width character
/// could be covered by the dialog, so such a character becomes a space.
Glyph dimmed(Glyph glyph) {
    constexpr Shade faint_background = 235;
    constexpr Shade faint_foreground = 239;
    const char32_t character = glyph.characters.front();
    if (character == 0 || width_of(character) > 1) glyph.characters = {U' '};
    if (glyph == Glyph{}) return glyph;
    const bool is_pixel = character == U'▀' || character == U'▄';
    glyph.style = {.foreground = is_pixel ? faint_background : faint_foreground,
                   .background = glyph.style.background == 0 ? Shade{0} : faint_background};
    return glyph;
}

}  // namespace

View title_line(const std::string& title, const std::string& subtitle, TitlePriority priority) {
    const auto make = [=](Extent room) {
        const int margin = side_margin(room.width);
        const int width_for_names = room.width - 2 * margin - width_of(subtitle) - 2;
        Spans names{{"Finch Arcade", style::warm}};
        if (!title.empty()) {
            names.insert(names.end(), {{" › ", style::dim}, {title, style::strong}});
            if (width_of(names) > width_for_names) names = {{title, style::strong}};
        }
        const View subtitle_view = label(subtitle, style::dim);
        if (width_of(names) <= width_for_names)
            return padded(row({text(names), space(unlimited), text(subtitle, style::dim)}), margin);
        return padded(priority == TitlePriority::title ? left(text(names)) : right(subtitle_view),
                      margin);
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
    const View box = padded(boxed(inside, {Tone::accent}, title), 1);
    return box.with_drawing([box](const Canvas& canvas) {
        canvas.mark_as_dialog();
        box.draw(canvas);
    });
}

void draw_behind_dialog(Picture& picture, const Picture& behind) {
    for (int y = 0; y < picture.size.height; ++y) {
        for (int x = 0; x < picture.size.width; ++x) {
            if (picture.is_behind_dialog({x, y})) picture.at({x, y}) = dimmed(behind.at({x, y}));
        }
    }
}

View too_small(Extent window, Extent required) {
    const std::string size = std::to_string(required.width) + 'x' + std::to_string(required.height);
    View message = paragraph(
        {{"This window is too small. Enlarge it to at least " + size + '.', style::strong}});
    if (window.can_contain(message.size_range(window.width).least)) return message;
    return text(size, style::strong);
}

}  // namespace arcade::curses
