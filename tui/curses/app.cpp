#include "tui/curses/app.hpp"

#include "logic/base/match.hpp"
#include "logic/base/text.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/curses/frame.hpp"

namespace arcade::curses {
namespace {

constexpr Extent least_window = details.back().least_window;
constexpr Duration double_click_time = 500ms;

/// The keys that switch the sound and the wheels, each named for how it stands. One that is not as
/// usual is listed on the bottom line.
Shortcuts switches_for(Robots& robots) {
    robot::Finch& finch = robots.finch();
    const bool is_simulated = finch.status().body == robot::Body::simulated;
    const bool audible = robots.is_audible();
    const bool still = finch.limits().still;
    Shortcut sound{'b', std::string(is_simulated ? "sound " : "buzzer ") + (audible ? "on" : "off"),
                   [&robots, audible] { robots.set_audible(!audible); }};
    Shortcut wheels{'w', still ? "wheels off" : "wheels on", [&finch, still] {
                        finch.set_limits({.quiet = finch.limits().quiet, .still = !still});
                    }};
    sound.on_bottom_line = audible == is_simulated;
    wheels.on_bottom_line = still;
    return {sound, wheels};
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

void App::set_window(Extent size, Charset charset, bool has_256_colours) {
    window_ = size;
    has_tiles_ = has_256_colours && charset == Charset::unicode;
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
        [&](Hover hovered) { hover(hovered.at); },
        [&](Pasted pasted) { screens_.top().paste(pasted.character); });
}

void App::dismiss_notice() {
    if (screens_.notice.ends) screens_.notify({});
}

void App::press(Key pressed) {
    dismiss_notice();
    if (!is_pick(pressed)) screens_.stop_ignoring_picks();
    const bool skipped = screens_.top().skip_animation();
    if (!is_running() || (is_pick(pressed) && screens_.is_ignoring_picks())) return;
    // For Caps Lock: a capital with no meaning of its own acts as its small letter.
    const bool is_capital = pressed >= 'A' && pressed <= 'Z';
    if (offer(pressed) || (is_capital && offer(pressed - 'A' + 'a'))) return;
    if (skipped || !screens_.notice.text.empty()) return;
    screens_.notice = {"That key does nothing here. ? lists the keys.", screens_.now() + 3s};
}

bool App::offer(Key pressed) {
    if (pressed == 0) return false;
    if (screens_.top().press(pressed)) return true;
    if (pressed == ' ') pressed = key::enter;
    for (const Shortcuts& list : {shortcuts(), switches_for(session().robots())}) {
        const auto found = std::ranges::find(list, pressed, &Shortcut::key);
        if (found == list.end()) continue;
        found->action();
        return true;
    }
    return false;
}

void App::click(Point point) {
    if (screens_.top().skip_animation() || screens_.is_ignoring_picks()) return;
    // The second click of a double click is not for whatever the first one opened.
    if (point == opening_click_ && screens_.now() < opened_at_ + double_click_time) return;
    // Keys that came just before the click may have changed what is under it.
    const Picture picture = show();
    dismiss_notice();
    const Hotspot* spot = picture.hotspot_at(point);
    if (spot == nullptr) return;
    const Screen* before = &screens_.top();
    spot->click();
    if (before == &screens_.top() && !before->closed()) return;
    opening_click_ = point;
    opened_at_ = screens_.now();
}

void App::hover(Point point) {
    const Picture picture = show();
    const Hotspot* spot = picture.hotspot_at(point);
    if (spot != nullptr && spot->hover) spot->hover();
}

Shortcuts App::shortcuts() {
    Screen& screen = screens_.top();
    Shortcuts all = screen.shortcuts();
    const auto add = [&](const Shortcut& shortcut) {
        if (std::ranges::count(all, shortcut.key, &Shortcut::key) == 0) all.push_back(shortcut);
    };
    Shortcuts switches;
    const bool to_shell = screens_.leaving_exits();
    const bool lists_q = to_shell && !screen.is_dialog() && !screen.is_typing();
    if (!screen.is_typing()) {
        const Shortcut quit{'q', to_shell ? "quit" : "leave",
                            [this, &screen, to_shell] { leave(screen, to_shell); }};
        add(lists_q ? quit : unlisted(quit));
        switches = switches_for(session().robots());
    }
    const Shortcut back{key::escape, "back", [this, &screen] { leave(screen, false); }};
    add(lists_q ? unlisted(back) : back);
    Shortcuts for_help = all;
    for_help.insert(for_help.end(), switches.begin(), switches.end());
    add({'?', "help", [this, &screen, for_help] { show_help(screens_, screen, for_help); }});
    return all;
}

/// The screen may not be on top, as Help offers the shortcuts of the one under it.
void App::leave(Screen& screen, bool and_exit) {
    const auto close = [this, &screen, and_exit] {
        screen.close();
        if (and_exit) screens_.close_all();
    };
    confirm_if(screen.at_risk(), screens_, "Leave now? Your place will be lost.", "Leave", close);
}

void App::tick() {
    // One step only, so that a screen with a lot to work out never holds up a key.
    const Deadline due = screens_.top().due();
    if (due && *due <= screens_.now()) screens_.top().tick();
}

Deadline App::due() {
    // The bird stops singing when its note ends, and nothing else wakes us for that.
    const Time silent_at = screens_.finch().status().pose.silent_at;
    return earliest({screens_.top().due(), screens_.notice.ends,
                     silent_at > screens_.now() ? Deadline(silent_at) : std::nullopt});
}

Picture App::show() {
    Picture picture = draw();
    for (const Action& keep : picture.when_shown) keep();
    return picture;
}

Picture App::draw() {
    if (is_too_small()) {
        Picture picture(window_);
        picture.when_shown.emplace_back([this] { screens_.notice.ends.reset(); });
        too_small(window_, least_window).draw(Canvas(picture));
        return picture;
    }
    std::optional<Picture> best;
    for (const Detail& detail : details) {
        if (!window_.holds(detail.least_window)) continue;
        Picture tried(window_);
        tried.has_art = detail.art;
        whole_view({detail, screens_.now(), charset_, has_tiles_, screens_.finch().status()})
            .draw(Canvas(tried));
        if (!best || best->overflowed || (!tried.overflowed && tried.hidden < best->hidden))
            best = std::move(tried);
        if (!best->overflowed && best->hidden == 0) break;
    }
    draw_notice(Canvas(best.value()));
    return std::move(best.value());
}

View App::whole_view(const Context& context) {
    const Screen& base = screens_.base();
    Screen& top = screens_.top();
    const View body =
        top.is_boxed() ? dialog_box(context, top.title(), top.view(context)) : top.view(context);
    const bool is_titled_by_box = top.is_boxed() && context.borders;
    std::vector<std::string> about{shorten(session().player(), 16), base.subtitle()};
    std::erase(about, "");
    Shortcuts switches = switches_for(session().robots());
    std::erase_if(switches, [](const Shortcut& one) { return !one.on_bottom_line; });
    return framed(window_,
                  title_line(is_titled_by_box ? base.title() : top.title(), join(about, " · ")),
                  body, bottom_line(context, shortcuts(), switches));
}

/// It takes the place of the bottom line, and of more if it needs the room.
void App::draw_notice(const Canvas& window) {
    const auto& [words, ends] = screens_.notice;
    if (words.empty()) return;
    if (ends && screens_.now() >= *ends) return window.when_shown([this] { screens_.notify({}); });
    const Time read_by = screens_.now() + 2s + 60ms * words.size();
    if (!ends) window.when_shown([this, read_by] { screens_.notice.ends = read_by; });
    const View message = paragraph({{words, style::warm}});
    const int rows = std::min(message.need(window.width()).least.height, window.height());
    const Canvas strip = window.part({0, window.height() - rows, window.width(), rows});
    strip.fill();
    strip.on_click([] {});  // A click dismisses it, and must not reach the key under it.
    message.draw(strip);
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
