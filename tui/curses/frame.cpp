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

/// Ways to say it, the fullest first.
std::vector<Spans> robot_status(const Context& context) {
    const robot::Status& status = context.finch;
    if (status.body == robot::Body::none) return {{{"Finch off", style::dim}}};
    const std::string trouble = robot_trouble(status);
    const bool is_real = status.body == robot::Body::real;
    const Span dot = is_real ? Span{"● ", trouble.empty() ? style::good : style::warm} : Span{"○ "};
    const Span who{is_real ? robot_name(status) : "Simulated Finch"};
    if (!trouble.empty()) {
        const std::string placed = robot_place(status) + ": " + trouble;
        return {{dot, who, {is_real ? ": " + trouble : " (" + placed + ')', style::warm}},
                {{placed, style::warm}},
                {{trouble.substr(0, trouble.find(',')), style::warm}}};
    }
    // With no bird on screen, this is where its colour is named.
    if (context.art || status.pose.beak == colours::off) return {{dot, who}};
    const Span beak{name(status.pose.beak) + " beak", {.colour = status.pose.beak}};
    return {{dot, who, {", "}, beak}, {dot, beak}};
}

View hint(const Shortcut& shortcut) {
    const View words = text({{shortcut.key_name(), style::accent}, {' ' + shortcut.does}});
    return shortcut.action ? clickable(words, shortcut.action) : words;
}

}  // namespace

View title_line(const std::string& title, const std::string& subtitle) {
    const auto make = [=](Extent room) {
        const int margins = width_of("─  ─  ─");
        Spans names{{" Finch Arcade ", style::warm}};
        if (!title.empty())
            names.insert(names.end(), {{"› ", style::dim}, {title + ' ', style::strong}});
        const bool is_tight = width_of(names) + width_of(subtitle) + margins > room.width;
        if (is_tight && !title.empty())
            names = {{' ' + shorten(title, room.width / 2 + 1) + ' ', style::strong}};
        const int spare = room.width - width_of(names) - margins + 2;
        const std::string shown = subtitle.empty() ? "" : ' ' + shorten(subtitle, spare) + ' ';
        return row({rule(1), text(names), rule(), text(shown, style::dim), rule(1)});
    };
    return made_to_fit({{0, 1}, {unlimited, 1}}, make);
}

View status_line(const Context& context, const Shortcuts& switches) {
    const auto make = [=](Extent room) {
        View line;
        for (const Spans& words : robot_status(context)) {
            Views parts{rule(1), space(), text(words), space(), rule()};
            for (const Shortcut& shortcut : switches)
                parts.insert(parts.end(), {space(), hint(shortcut), space()});
            line = row(parts);
            // The tightest way goes without the spaces, if it has to.
            if (line.need(room.width).least.width + 2 * std::ssize(switches) + 2 <= room.width)
                break;
        }
        return line;
    };
    return made_to_fit({{0, 1}, {unlimited, 1}}, make);
}

View key_line(Shortcuts shortcuts) {
    std::erase_if(shortcuts, [](const Shortcut& shortcut) { return !shortcut.on_bottom_line; });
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
    return made_to_fit({{0, 1}, {unlimited, 1}}, make);
}

View dialog_box(const Context& context, const std::string& title, const View& contents) {
    const View padded =
        column({gap(), row({text(" "), space(), contents, space(), text(" ")}), gap()});
    // The outer spaces keep the backdrop from touching the border.
    View box = row({text(" "), boxed(padded, style::accent, title), text(" ")});
    if (!context.borders) box = max_size({unlimited, unlimited}, contents);
    return box.drawn_by([box](const Canvas& canvas) {
        canvas.fill();
        box.draw(canvas);
    });
}

View too_small(Extent window, Extent least) {
    const std::string size = std::to_string(least.width) + 'x' + std::to_string(least.height);
    View message = paragraph(
        {{"This window is too small. Make it " + size + " or more, and play on.", style::strong}});
    if (window.holds(message.need(window.width).least)) return message;
    return text(size, style::strong);
}

}  // namespace arcade::curses
