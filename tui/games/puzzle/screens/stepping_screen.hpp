// What the review and the replay share: going back and forth along a line of picks.
#pragma once

#include "tui/curses/screen_stack.hpp"
#include "tui/games/puzzle/screens/scene.hpp"

namespace arcade::puzzle {

class SteppingScreen : public curses::Screen {
public:
    /// It can show the board after any number of picks from 0 to `last`.
    SteppingScreen(curses::ScreenStack& screens, Puzzle puzzle, Picks line, int last)
        : Screen(screens), puzzle_(std::move(puzzle)), line_(std::move(line)), last_(last) {}

    curses::Shortcuts shortcuts() override {
        return {{curses::key::left, "earlier", [this] { step_by(-1); }, "←"},
                {curses::key::right, "later", [this] { step_by(1); }, "→"}};
    }

    bool press(curses::Key pressed) override {
        constexpr int picks_in_a_page = 10;
        if (const auto step = curses::direction(pressed)) {
            step_by(step->x + step->y);
        } else if (const auto jump = curses::jump_distance(pressed, picks_in_a_page)) {
            step_by(*jump);
        } else {
            return false;
        }
        return true;
    }

protected:
    virtual void step_by(int picks) { picks_ = std::clamp(picks_ + picks, 0, last_); }

    /// The board as it stands, with nothing marked on it.
    Scene scene_so_far() const { return {puzzle_, {line_.begin(), line_.begin() + picks_}}; }

    const Puzzle puzzle_;
    const Picks line_;
    const int last_;
    int picks_ = 0;  ///< How many have been made.
    BoardView board_;
};

}  // namespace arcade::puzzle
