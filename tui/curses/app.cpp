#include "tui/curses/app.hpp"

#include "logic/base/match.hpp"
#include "logic/base/text.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/curses/frame.hpp"

namespace arcade::curses {
namespace {

constexpr Extent smallest_window = detail_levels.back().min_window;
constexpr Duration double_click_time = 500ms;

/// How a switch is labelled: with its state ("sound off"), or with what its key does ("turn sound
/// on").
enum class SwitchLabel { state, action };

/// Returns the label of the switch for `part` of the robot, such as "wheels".
std::string describe_switch(const std::string& part, bool is_on, SwitchLabel kind) {
    if (kind == SwitchLabel::state) return part + (is_on ? " on" : " off");
    return "turn " + part + (is_on ? " off" : " on");
}

/// Returns the shortcuts that turn the sound and the wheels on and off. Each is shown on the bottom
/// line only if it is not in its usual state.
Shortcuts robot_switches(Robots& robots, SwitchLabel kind) {
    robot::Finch& finch = robots.finch();
    const bool is_simulated = finch.status().robot_kind == robot::RobotKind::simulated;
    const bool audible = robots.is_audible();
    const bool still = finch.limits().still;
    Shortcut sound{'b', describe_switch(is_simulated ? "sound" : "buzzer", audible, kind),
                   [&robots, audible] { robots.set_audible(!audible); }};
    Shortcut wheels{'w', describe_switch("wheels", !still, kind), [&finch, still] {
                        finch.set_limits({.quiet = finch.limits().quiet, .still = !still});
                    }};
    // A real robot is usually audible, and the simulated one is usually silent.
    sound.on_bottom_line = audible == is_simulated;
    wheels.on_bottom_line = still;
    return {sound, wheels};
}

}  // namespace

App::App(Session& session) : screens_(session) {
    session.warn = [this](const std::string& warning) { screens_.notify(warning); };
}

App::~App() {
    session().warn = print_diagnostic;
    const bool never_shown = !screens_.notice.text.empty() && !screens_.notice.expires_at;
    if (never_shown) print_diagnostic(screens_.notice.text);
}

bool App::is_running() {
    screens_.apply_changes();
    return !screens_.empty();
}

void App::set_window(Extent size, Charset charset, bool has_256_colours) {
    window_ = size;
    has_tiles_ = has_256_colours && charset == Charset::unicode;
    charset_ = charset;
}

bool App::is_too_small() const {
    return !window_.can_contain(smallest_window);
}

void App::handle(const Input& input) {
    if (is_too_small()) {
        const auto* pressed = std::get_if<Key>(&input);
        if (pressed != nullptr && *pressed == 'q' && !screens_.would_lose_game())
            screens_.close_all();
        return;
    }
    match(
        input, [&](Key pressed) { press(pressed); },
        [&](Click clicked) { click(clicked.position); },
        [&](Hover hovered) { hover(hovered.position); },
        [&](Pasted pasted) { screens_.top().paste(pasted.character); });
}

void App::dismiss_notice() {
    if (screens_.notice.expires_at) screens_.notify({});
}

void App::press(Key pressed) {
    dismiss_notice();
    if (!is_enter_or_space(pressed)) screens_.stop_ignoring_enter();
    const bool skipped_animation = screens_.top().skip_animation();
    if (!is_running()) return;
    if (is_enter_or_space(pressed) && screens_.should_ignore_enter()) return;
    // In case Caps Lock is on, a capital with no meaning of its own acts as its small letter.
    const bool is_capital = pressed >= 'A' && pressed <= 'Z';
    if (dispatch_key(pressed)) return;
    if (is_capital && dispatch_key(pressed - 'A' + 'a')) return;
    if (skipped_animation || !screens_.notice.text.empty()) return;
    screens_.notice = {.text = "That key does nothing here. Press ? for help.",
                       .expires_at = screens_.now() + 3s};
}

bool App::dispatch_key(Key pressed) {
    if (pressed == 0) return false;
    if (screens_.top().press(pressed)) return true;
    if (pressed == ' ') pressed = key::enter;
    for (const Shortcuts& list :
         {shortcuts(), robot_switches(session().robots(), SwitchLabel::action)}) {
        const auto found = std::ranges::find(list, pressed, &Shortcut::key);
        if (found == list.end()) continue;
        found->action();
        return true;
    }
    return false;
}

void App::click(Point point) {
    const bool skipped_animation = screens_.top().skip_animation();
    if (skipped_animation || screens_.should_ignore_enter()) return;
    // The second click of a double click must not reach the screen that the first one opened.
    if (point == screen_change_click_ && screens_.now() < screen_change_time_ + double_click_time)
        return;
    // Keys that came just before the click may have changed what is under it.
    const Picture picture = render();
    dismiss_notice();
    const Hotspot* spot = picture.hotspot_at(point);
    if (spot == nullptr) return;
    const Screen* screen_before = &screens_.top();
    spot->click();
    if (screen_before == &screens_.top() && !screen_before->closed()) return;
    screen_change_click_ = point;
    screen_change_time_ = screens_.now();
}

void App::hover(Point point) {
    const Picture picture = render();
    const Hotspot* spot = picture.hotspot_at(point);
    if (spot != nullptr && spot->hover) spot->hover();
}

Shortcuts App::shortcuts() {
    Screen& screen = screens_.top();
    Shortcuts all = screen.shortcuts();
    const auto add_if_key_is_free = [&](const Shortcut& shortcut) {
        if (std::ranges::count(all, shortcut.key, &Shortcut::key) == 0) all.push_back(shortcut);
    };
    Shortcuts switches;
    const bool exits = screens_.leaving_exits();
    // The bottom line shows only one way out: q if leaving ends the program, and otherwise Esc.
    const bool lists_q = exits && !screen.is_dialog() && !screen.is_typing();
    if (!screen.is_typing()) {
        const AfterLeaving after = exits ? AfterLeaving::exit_program : AfterLeaving::go_back;
        const Shortcut quit{'q', exits ? "quit" : "leave",
                            [this, &screen, after] { leave(screen, after); }};
        add_if_key_is_free(lists_q ? quit : help_only(quit));
        switches = robot_switches(session().robots(), SwitchLabel::action);
    }
    const Shortcut back{key::escape, "back",
                        [this, &screen] { leave(screen, AfterLeaving::go_back); }};
    add_if_key_is_free(lists_q ? help_only(back) : back);
    Shortcuts for_help = all;
    for_help.insert(for_help.end(), switches.begin(), switches.end());
    add_if_key_is_free(
        {'?', "help", [this, &screen, for_help] { show_help(screens_, screen, for_help); }});
    return all;
}

void App::leave(Screen& screen, AfterLeaving after) {
    const auto close = [this, &screen, after] {
        screen.close();
        if (after == AfterLeaving::exit_program) screens_.close_all();
    };
    confirm_if(screen.would_lose_game(), screens_,
               "This game is not finished.\nYour progress in it will be lost.", "Leave now", close);
}

void App::tick() {
    // Take only one step, so that a screen with a lot of work to do never delays a key.
    const Deadline due = screens_.top().due();
    if (due && *due <= screens_.now()) screens_.top().tick();
}

Deadline App::due() {
    // The bird on screen must stop singing when its note ends, and no other event redraws it then.
    const Time last_note_ends_at = screens_.finch().status().pose.last_note_ends_at;
    return earliest(
        {screens_.top().due(), screens_.notice.expires_at,
         last_note_ends_at > screens_.now() ? Deadline(last_note_ends_at) : std::nullopt});
}

Picture App::render() {
    Picture picture = draw();
    for (const Action& action : picture.when_shown) action();
    return picture;
}

Picture App::draw() {
    if (is_too_small()) {
        Picture picture(window_);
        // The notice cannot be seen, so its timer starts again once the window is big enough.
        picture.when_shown.emplace_back([this] { screens_.notice.expires_at.reset(); });
        too_small(window_, smallest_window).draw(Canvas(picture));
        return picture;
    }
    Picture picture =
        draw_best_layout([this](const Context& context) { return window_view(context); });
    // A terminal with few colours cannot dim text, so there a dialog has nothing behind it.
    Screen* const under = screens_.screen_under_top();
    if (picture.dialog_area && has_tiles_ && under != nullptr) {
        const auto view_under = [this, under](const Context& context) {
            return framed(window_, text(""), under->view(context), text(""));
        };
        draw_behind_dialog(picture, draw_best_layout(view_under));
    }
    draw_notice(Canvas(picture));
    return picture;
}

Picture App::draw_best_layout(const std::function<View(const Context&)>& make_view) {
    std::optional<Picture> best;
    for (const DetailLevel& detail : detail_levels) {
        if (!window_.can_contain(detail.min_window)) continue;
        Picture candidate(window_);
        const Context context{detail, screens_.now(), charset_, has_tiles_,
                              screens_.finch().status()};
        make_view(context).draw(Canvas(candidate));
        const bool is_better =
            !best || best->overflowed ||
            (!candidate.overflowed && candidate.hidden_count < best->hidden_count);
        if (is_better) best = std::move(candidate);
        if (!best->overflowed && best->hidden_count == 0) break;
    }
    return std::move(best.value());
}

View App::window_view(const Context& context) {
    const Screen& base = screens_.top_non_dialog();
    Screen& top = screens_.top();
    const View body =
        top.is_boxed() ? dialog_box(context, top.title(), top.view(context)) : top.view(context);
    const bool is_titled_by_box = top.is_boxed() && context.has_borders;
    constexpr int max_name_width = 16;
    std::vector<std::string> subtitle_parts{shorten(session().player(), max_name_width),
                                            base.subtitle()};
    std::erase(subtitle_parts, "");
    Shortcuts switches = robot_switches(session().robots(), SwitchLabel::state);
    std::erase_if(switches, [](const Shortcut& shortcut) { return !shortcut.on_bottom_line; });
    return framed(
        window_,
        title_line(is_titled_by_box ? base.title() : top.title(), join(subtitle_parts, " · "),
                   top.is_dialog() ? TitlePriority::title : TitlePriority::subtitle),
        body, bottom_line(context, shortcuts(), switches));
}

void App::draw_notice(const Canvas& window) {
    const auto& [words, expires_at] = screens_.notice;
    if (words.empty()) return;
    if (expires_at && screens_.now() >= *expires_at)
        return window.when_shown([this] { screens_.notify({}); });
    const Duration reading_time = 2s + 60ms * words.size();
    const Time read_by = screens_.now() + reading_time;
    if (!expires_at) window.when_shown([this, read_by] { screens_.notice.expires_at = read_by; });
    const View message = paragraph({{words, style::warm}});
    const int rows = std::min(message.size_range(window.width()).least.height, window.height());
    const Canvas strip = window.part({0, window.height() - rows, window.width(), rows});
    strip.fill();
    // A click dismisses the notice, and must not reach the shortcut that is under it.
    strip.on_click([] {});
    message.draw(strip);
}

std::string App::finish() {
    screens_.close_all();
    screens_.apply_changes();
    std::string lines;
    for (const Spans& line :
         wrap({{screens_.exit_summary()}}, std::max(window_.width, smallest_window.width))) {
        lines += (line.empty() ? "" : line.front().text) + '\n';
    }
    return lines;
}

}  // namespace arcade::curses
