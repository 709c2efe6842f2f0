#include "tui/curses/screen_stack.hpp"

#include <algorithm>

namespace arcade::curses {

void ScreenStack::close_all() {
    for (const auto& screen : screens_) screen->close();
}

void ScreenStack::tidy() {
    for (const auto& screen : screens_) {
        if (!screen->closed()) continue;
        if (screen.get() == entered_) entered_ = nullptr;
        const std::string statistics = screen->leave();
        if (!statistics.empty()) statistics_[screen->title()] = statistics;
    }
    std::erase_if(screens_, [](const auto& screen) { return screen->closed(); });
    // Entering one screen may open another.
    while (!empty() && entered_ != &top()) {
        entered_ = &top();
        top().enter();
    }
    if (screens_.size() == 1) menu_was_shown_ = true;
}

bool ScreenStack::is_ignoring_picks() {
    if (now() >= ignore_picks_until_) return false;
    ignore_picks_until_ = std::max(ignore_picks_until_, now() + 100ms);
    return true;
}

Screen& ScreenStack::base() {
    auto screen = screens_.rbegin();
    while ((*screen)->is_dialog()) ++screen;
    return **screen;
}

bool ScreenStack::at_risk() const {
    return std::ranges::any_of(screens_, &Screen::at_risk);
}

std::string ScreenStack::exit_summary() const {
    std::string text;
    for (const auto& [title, statistics] : statistics_) text += statistics + '\n';
    return text;
}

}  // namespace arcade::curses
