#include "tui/curses/app.hpp"

#include <csignal>
#include <utility>

#include "logic/events.hpp"
#include "logic/text.hpp"
#include "tui/curses/frame.hpp"
#include "tui/curses/widgets/dialogs.hpp"
#include "tui/errors.hpp"

namespace arcade::curses {

App::App(Session& session, EventLoop& loop) : session_(session), loop_(loop) {
    session_.warn = [this](const std::string& warning) { notify(warning); };
}

App::~App() {
    finch().rest();
    for (const auto& screen : screens_) screen->close();
    tidy_stack();
    const std::string statistics = farewell();
    terminal_.reset();
    loop_.hooks = {};
    session_.warn = complain;
    write_all(STDOUT_FILENO, statistics);
    if (!notice_.empty() && !notice_ends_) complain(notice_);
}

void App::run() {
    terminal_.emplace(session_.options().ascii);
    loop_.hooks = {.suspend = [this] { terminal_->give_back(); },
                   .resume = [this] { terminal_->take(); },
                   .resize = [this] { terminal_->invalidate(); }};
    for (tidy_stack(); !screens_.empty(); tidy_stack()) {
        if (const auto input = input_.next(now())) {
            handle(*input);
            loop_.check_signals();
        } else if (top().due() && *top().due() <= now()) {
            top().tick();
        } else {
            draw();
            const Deadline due = earliest(
                {top().due(), input_.due(), notice_ends_, frame_due(finch().status(), now())});
            if (loop_.wait({STDIN_FILENO, POLLIN, 0}, due)) read_keyboard();
        }
    }
}

void App::quit() {
    close_from(0);
}

void App::notify(const std::string& notice) {
    notice_ = notice;
    notice_ends_.reset();
}

void App::handle(const Input& input) {
    if (too_small_) {
        if (input == Input(U'q') && !at_risk(0)) quit();
        return;
    }
    match(
        input, [&](Key pressed) { press(pressed); }, [&](Point point) { click(point); },
        [&](Pasted pasted) { top().paste(pasted.character); });
}

void App::press(Key pressed) {
    Screen& screen = top();
    // Enter and Space do no more than skip. A key that names what it wants gets that as well.
    if (screen.skip_animation() && is_pick(pressed)) return;
    if (pressed == key::ctrl('l')) return terminal_->invalidate();
    if (screen.press(pressed)) return;

    robot::OutputLimits limits = finch().limits();
    switch (pressed) {
        case '?': return show_help(*this, screen);
        case key::escape: return close_from(screens_.size() - 1);
        case 'q': return screen.is_dialog() ? screen.close() : quit();
        case 'b': limits.quiet = !limits.quiet; return finch().set_limits(limits);
        case 'w': limits.still = !limits.still; return finch().set_limits(limits);
        default: return;
    }
}

void App::click(Point point) {
    if (top().skip_animation()) return;
    draw();  // Keys that came just before the click may have changed what is under it.
    const auto hit = std::find_if(hotspots_.rbegin(), hotspots_.rend(),
                                  [&](const Hotspot& spot) { return spot.area.contains(point); });
    if (hit != hotspots_.rend()) hit->action();
}

void App::close_from(std::size_t first) {
    const auto close_them = [this, first] {
        for (std::size_t at = first; at < screens_.size(); ++at) screens_[at]->close();
    };
    if (!at_risk(first)) return close_them();
    confirm(*this, "Leave now? This game will be lost.", "Leave", close_them);
}

/// Whether closing every screen from this one up would lose a game.
bool App::at_risk(std::size_t first) const {
    return std::any_of(screens_.begin() + first, screens_.end(),
                       [](const auto& screen) { return !screen->closed() && screen->at_risk(); });
}

/// A screen is only marked as closed while its own code runs, and is destroyed here.
void App::tidy_stack() {
    for (const auto& screen : screens_) {
        if (!screen->closed()) continue;
        if (screen.get() == entered_) entered_ = nullptr;
        const std::string statistics = screen->leave();
        if (!statistics.empty()) farewells_[screen->title()] = statistics;
    }
    std::erase_if(screens_, [](const auto& screen) { return screen->closed(); });
    if (!screens_.empty() && std::exchange(entered_, &top()) != &top()) top().enter();
}

void App::draw() {
    hotspots_.clear();
    const Canvas window(*terminal_, hotspots_, terminal_->begin_frame());
    too_small_ = window.width() < least_window.x || window.height() < least_window.y;
    if (too_small_) {
        draw_too_small(window);
        notice_ends_.reset();
    } else {
        auto base = screens_.end() - 1;
        while ((*base)->is_dialog()) --base;
        const Canvas body =
            draw_frame(window, {**base, top(), finch(), [this](Key key) { press(key); }});
        if (base->get() != &top()) (*base)->draw(body.faded());
        top().draw(body);
        show_notice(body);
    }
    terminal_->end_frame();
}

void App::show_notice(const Canvas& body) {
    if (notice_ends_ && now() >= *notice_ends_) notify({});
    if (notice_.empty()) return;
    if (!notice_ends_) notice_ends_ = now() + 2s + 60ms * notice_.size();
    draw_notice(body, notice_);
}

std::string App::farewell() {
    if (!terminal_) return {};
    const Canvas window(*terminal_, hotspots_, terminal_->begin_frame());
    std::string text;
    for (const auto& [title, statistics] : farewells_) {
        text +=
            join(window.wrap(statistics, std::max(window.width(), least_window.x)), "\n") + '\n';
    }
    return text;
}

void App::read_keyboard() {
    std::array<char, 1024> bytes{};
    const ssize_t count = read(STDIN_FILENO, bytes.data(), bytes.size());
    if (count < 0 && errno == EAGAIN) return;
    if (count <= 0) throw Interrupted{SIGHUP};  // The terminal has gone.
    input_.feed({bytes.data(), static_cast<std::size_t>(count)}, now());
}

}  // namespace arcade::curses
