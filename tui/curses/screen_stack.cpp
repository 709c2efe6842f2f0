#include "tui/curses/screen_stack.hpp"

#include <algorithm>

namespace arcade::curses {

void ScreenStack::close_all() {
    for (const auto& screen : screens_) screen->close();
}

void ScreenStack::apply_changes() {
    for (const auto& screen : screens_) {
        if (!screen->closed()) continue;
        if (screen.get() == last_entered_) last_entered_ = nullptr;
        entered_.erase(screen.get());
        const std::string statistics = screen->on_close();
        if (!statistics.empty()) statistics_by_title_[screen->title()] = statistics;
    }
    std::erase_if(screens_, [](const auto& screen) { return screen->closed(); });
    // Entering one screen may open another.
    while (!empty() && last_entered_ != &top()) {
        last_entered_ = &top();
        entered_.insert(last_entered_);
        top().on_enter();
    }
    if (screens_.size() == 1) menu_was_shown_ = true;
}

bool ScreenStack::should_ignore_enter() {
    if (now() >= ignore_enter_until_) return false;
    ignore_enter_until_ = std::max(ignore_enter_until_, now() + 100ms);
    return true;
}

Screen& ScreenStack::top_non_dialog() {
    auto screen = screens_.rbegin();
    while ((*screen)->is_dialog()) ++screen;
    return **screen;
}

Screen* ScreenStack::screen_under_top() {
    if (screens_.size() < 2) return nullptr;
    Screen* const under = screens_[screens_.size() - 2].get();
    return entered_.contains(under) ? under : nullptr;
}

bool ScreenStack::would_lose_game() const {
    return std::ranges::any_of(screens_, &Screen::would_lose_game);
}

std::string ScreenStack::exit_summary() const {
    std::string text;
    for (const auto& [title, statistics] : statistics_by_title_) {
        if (!text.empty()) text += '\n';
        text += title + ":\n";
        text += statistics + '\n';
    }
    return text;
}

}  // namespace arcade::curses
