#include "tui/curses/frame.hpp"

#include "tui/session/robots.hpp"

namespace arcade::curses {
namespace {

using Body = robot::Body;

Spans robot_status(const robot::Status& status) {
    if (status.body == Body::none) return {{" Finch off ", style::dim}};
    const std::string trouble = robot_trouble(status);
    if (status.body == Body::simulated) {
        return {{" ○ Simulated Finch "},
                {trouble.empty() ? "" : "(USB: " + trouble + ") ", style::warm}};
    }
    if (trouble.empty()) return {{" ● ", style::good}, {"Finch on USB "}};
    return {{" ● ", style::warm}, {"Finch on USB: "}, {trouble + ' ', style::warm}};
}

/// Returns the column after it.
int draw_hint(const Canvas& line, int x, const KeyHint& hint, const Frame& frame) {
    const int end = line.text({x, 0}, {{hint.keys, style::accent}, {' ' + hint.does}});
    if (hint.key != 0) {
        line.part({x, 0, end - x, 1}).on_click([press = frame.press, key = hint.key] {
            press(key);
        });
    }
    return end;
}

void draw_title_line(const Canvas& line, const Screen& screen) {
    line.text({0, 0}, repeat("─", line.width()), style::dim);
    int x = line.text({1, 0}, " Finch Arcade ", style::warm);
    if (!screen.title().empty()) {
        x = line.text({x, 0}, {{"› ", style::dim}, {screen.title() + ' ', style::strong}});
    }
    if (screen.subtitle().empty()) return;
    const Canvas rest = line.part({x + 1, 0, line.width() - x - 2, 1});
    const std::string subtitle = ' ' + screen.subtitle() + ' ';
    rest.text({std::max(rest.width() - rest.measure(subtitle), 0), 0}, subtitle, style::dim);
}

void draw_status_line(const Canvas& line, const Frame& frame) {
    line.text({0, 0}, repeat("─", line.width()), style::dim);
    line.text({1, 0}, robot_status(frame.finch.status()));
    const robot::OutputLimits limits = frame.finch.limits();
    const int x = draw_hint(line, line.width() - 29,
                            {" b", limits.quiet ? "buzzer off " : "buzzer on  ", 'b'}, frame);
    draw_hint(line, x, {" w", limits.still ? "wheels off " : "wheels on  ", 'w'}, frame);
}

void draw_keys(const Canvas& line, const Frame& frame) {
    KeyHints hints = frame.top.keys();
    hints.push_back({"?", "help", '?'});
    int width = 0;
    for (const KeyHint& hint : hints) width += line.measure(hint.keys + ' ' + hint.does);
    const int gaps = static_cast<int>(hints.size()) - 1;
    const int gap = width + 3 * gaps < line.width() ? 3 : 2;
    int x = (line.width() - width - gap * gaps) / 2;
    for (const KeyHint& hint : hints) x = draw_hint(line, x, hint, frame) + gap;
}

}  // namespace

Canvas draw_frame(const Canvas& window, const Frame& frame) {
    const int width = window.width();
    const int height = window.height();
    draw_title_line(window.part({0, 0, width, 1}), frame.titled);
    draw_status_line(window.part({0, height - 2, width, 1}), frame);
    draw_keys(window.part({0, height - 1, width, 1}), frame);
    return window.part({0, 1, width, height - 3});
}

void draw_notice(const Canvas& body, const std::string& notice) {
    const int rows = static_cast<int>(body.wrap(notice, body.width()).size());
    const Canvas strip = body.part({0, std::max(body.height() - rows, 0), body.width(), rows});
    strip.fill();
    strip.paragraph(0, notice, style::warm);
}

Deadline frame_due(const robot::Status& status, Time now) {
    if (status.pose.silent_at > now) return status.pose.silent_at;
    return {};
}

void draw_too_small(const Canvas& window) {
    const std::string size = std::to_string(least_window.x) + 'x' + std::to_string(least_window.y);
    for (const std::string& message :
         {"This window is too small. Make it " + size + " or more, and play on.", "Need " + size,
          size}) {
        const int rows = static_cast<int>(window.wrap(message, window.width()).size());
        if (rows > window.height() && message != size) continue;
        window.paragraph(std::max(window.height() - rows, 0) / 2, message, style::strong);
        return;
    }
}

}  // namespace arcade::curses
