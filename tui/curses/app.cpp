#include "tui/curses/app.hpp"

#include "logic/events.hpp"
#include "logic/text.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/curses/frame.hpp"

namespace arcade::curses {
namespace {

constexpr Extent least_window{80, 24};
constexpr const char* leave_question = "Leave now? This game will be lost.";

/// The switches on the status line.
Shortcuts switches_for(robot::Finch& finch) {
    const auto [quiet, still] = finch.limits();
    return {{'b', quiet ? "buzzer off" : "buzzer on ",
             [&finch] {
                 finch.set_limits({!finch.limits().quiet, finch.limits().still});
             }},
            {'w', still ? "wheels off" : "wheels on ", [&finch] {
                 finch.set_limits({finch.limits().quiet, !finch.limits().still});
             }}};
}

}  // namespace

App::App(Session& session) : screens_(session) {
    session.warn = [this](const std::string& warning) { screens_.notify(warning); };
}

App::~App() {
    session().warn = complain;
    const bool never_shown = !screens_.notice.text.empty() && !screens_.notice.ends;
    if (never_shown) complain(screens_.notice.text);
}

bool App::is_running() {
    screens_.tidy();
    return !screens_.empty();
}

void App::set_window(Extent size, Charset charset) {
    window_ = size;
    charset_ = charset;
}

bool App::is_too_small() const {
    return !window_.holds(least_window);
}

void App::handle(const Input& input) {
    if (is_too_small()) {
        const auto* pressed = std::get_if<Key>(&input);
        if (pressed != nullptr && *pressed == 'q' && !screens_.at_risk()) screens_.close_all();
        return;
    }
    match(
        input, [&](Key pressed) { press(pressed); }, [&](Click clicked) { click(clicked.at); },
        [&](Pasted pasted) { screens_.top().paste(pasted.character); });
}

void App::press(Key pressed) {
    Screen& screen = screens_.top();
    // Enter and Space do no more than skip. A key that names what it wants gets that as well.
    if (screen.skip_animation() && is_pick(pressed)) return;
    if (pressed == 0 || screen.press(pressed)) return;
    if (pressed == ' ') pressed = key::enter;
    for (const Shortcuts& list : {shortcuts(), switches_for(screens_.finch())}) {
        const auto found = std::ranges::find(list, pressed, &Shortcut::key);
        if (found != list.end()) return found->action();
    }
}

void App::click(Point point) {
    if (screens_.top().skip_animation()) return;
    // Keys that came just before the click may have changed what is under it.
    const Picture picture = draw();
    if (const Hotspot* spot = picture.hotspot_at(point)) spot->action();
}

/// The top screen's own, and then those of every screen, unless it has a use for their keys.
Shortcuts App::shortcuts() {
    Screen& screen = screens_.top();
    Shortcuts all = screen.shortcuts();
    const auto add = [&](Key key, const char* does, const Action& action) {
        if (std::ranges::count(all, key, &Shortcut::key) == 0) all.push_back({key, does, action});
    };
    if (screen.is_dialog()) {
        add('q', "", [this] { go_back(); });
    } else {
        add('q', "quit", [this] { quit(); });
    }
    add(key::escape, "back", [this] { go_back(); });
    add('?', "help", [this, &screen] { show_help(screens_, screen); });
    return all;
}

void App::go_back() {
    Screen& screen = screens_.top();
    if (!screen.at_risk()) return screen.close();
    confirm(screens_, leave_question, "Leave", [&screen] { screen.close(); });
}

void App::quit() {
    if (!screens_.at_risk()) return screens_.close_all();
    confirm(screens_, leave_question, "Leave", [this] { screens_.close_all(); });
}

void App::tick() {
    Screen& screen = screens_.top();
    while (screen.due() && *screen.due() <= screens_.now()) screen.tick();
}

Deadline App::due() {
    // The bird stops singing when its note ends, and nothing else wakes us for that.
    const Time silent_at = screens_.finch().status().pose.silent_at;
    return earliest({screens_.top().due(), screens_.notice.ends,
                     silent_at > screens_.now() ? Deadline(silent_at) : std::nullopt});
}

Picture App::draw() {
    Picture picture(window_);
    const Canvas window(picture);
    if (is_too_small()) {
        screens_.notice.ends.reset();
        too_small(window_, least_window).draw(window);
        return picture;
    }
    const Context context{screens_.now(), charset_, screens_.finch().status()};
    Screen& base = screens_.base();
    Screen& top = screens_.top();
    const View screen = base.view(context);
    const View dialog = top.is_dialog() ? dialog_box(top.title(), top.view(context)) : View();
    const View message = notice();
    std::vector<std::string> details{session().player(), base.subtitle()};
    std::erase(details, "");
    const auto draw_body = [&](const Canvas& body) {
        screen.draw(top.is_dialog() ? body.faded() : body);
        dialog.draw(body);
        const int rows = message.need(body.width()).least.height;
        const Canvas strip = body.part({0, body.height() - rows, body.width(), rows});
        strip.fill();
        message.draw(strip);
    };
    column({title_line(base.title(), join(details, " · ")),
            View(Need{.most = {unlimited, unlimited}}, draw_body),
            status_line(context.finch, switches_for(screens_.finch())), key_line(shortcuts())})
        .draw(window);
    return picture;
}

View App::notice() {
    auto& [words, ends] = screens_.notice;
    if (ends && screens_.now() >= *ends) screens_.notify({});
    if (words.empty()) return {};
    if (!ends) ends = screens_.now() + 2s + 60ms * words.size();
    return paragraph({{words, style::warm}});
}

std::string App::finish() {
    screens_.close_all();
    screens_.tidy();
    std::string lines;
    for (const Spans& line :
         wrap({{screens_.exit_summary()}}, std::max(window_.width, least_window.width))) {
        lines += (line.empty() ? "" : line.front().text) + '\n';
    }
    return lines;
}

}  // namespace arcade::curses
