// The base class of the review screen and the replay screen.
#pragma once

#include "tui/curses/screen_stack.hpp"
#include "tui/games/puzzle/screens/captions.hpp"
#include "tui/games/puzzle/screens/scene.hpp"

namespace arcade::puzzle {

/// The base class of the review and replay screens. The player steps backward and forward through a
/// fixed list of chosen cells, and sees the board after each choice.
class SteppingScreen : public curses::Screen {
public:
    /// Creates a screen for stepping through `picks`, the cells chosen in a game of `puzzle`. At
    /// first it shows the board with no cell chosen. The player can step through the first
    /// `last_step` cells, so `picks` must hold at least that many.
    SteppingScreen(curses::ScreenStack& screens, Puzzle puzzle, Picks picks, int last_step)
        : Screen(screens),
          puzzle_(std::move(puzzle)),
          picks_(std::move(picks)),
          last_step_(last_step) {}

    /// Returns the shortcuts for the left and right arrow keys. Left shows the board as it was one
    /// chosen cell earlier, and right shows it one chosen cell later.
    curses::Shortcuts shortcuts() override {
        return {{curses::key::left, "earlier", [this] { step_by(-1); }, "←"},
                {curses::key::right, "later", [this] { step_by(1); }, "→"}};
    }

    /// Handles a key. The arrows go back or forward by one pick, PgUp and PgDn by ten, and Home and
    /// End go to the start and the end. Returns false for any other key.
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
    /// Moves `count` steps forward through the game that is shown, or backward if `count` is
    /// negative. Each step is one chosen cell. Stops at the first or last step.
    virtual void step_by(int count) { step_ = std::clamp(step_ + count, 0, last_step_); }

    /// Returns what to draw: the board after the first `step_` cells in `picks_` have been picked.
    /// Arrows join those cells in order. If another pick follows, an arrow also leads to that cell,
    /// and the cursor is on it. The scene has no caption.
    PuzzleScene scene_so_far() const {
        PuzzleScene scene{.puzzle = puzzle_, .played = {picks_.begin(), picks_.begin() + step_}};
        scene.overlay.route = scene.played;
        if (step_ < std::ssize(picks_)) {
            scene.overlay.cursor = picks_[step_];
            scene.overlay.route.push_back(picks_[step_]);
        }
        return scene;
    }

    /// The puzzle as it was before any cell was chosen.
    const Puzzle puzzle_;
    const Picks picks_;  ///< All the picks that the screen steps through, in order.
    /// How many of the chosen cells in `picks_` the player can step through.
    const int last_step_;
    /// How many cells have been chosen on the board being shown, counting the starting cell. For
    /// example, 3 shows the board after two moves.
    int step_ = 0;
    BoardView board_;  ///< Draws the grid, and remembers how far it is scrolled.
};

}  // namespace arcade::puzzle
