// After the end of a puzzle: the best line, move by move.
#include "tui/games/puzzle/screens/screens.hpp"
#include "tui/games/puzzle/screens/stepping_screen.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

constexpr Duration step_time = 1400ms;

class ReplayScreen : public SteppingScreen {
public:
    ReplayScreen(ScreenStack& screens, const Puzzle& puzzle, const Solution& best)
        : SteppingScreen(screens, puzzle, best.picks, static_cast<int>(best.picks.size())),
          ending_(words::best_ending(best, puzzle.target)) {}

    std::string title() const override { return "Replay of the best line"; }
    std::string subtitle() const override {
        if (picks_ == 0) return "the start";
        return "pick " + std::to_string(picks_) + " of " + std::to_string(last_);
    }
    Shortcuts shortcuts() override {
        Shortcuts all = SteppingScreen::shortcuts();
        all.push_back(
            {key::enter, next_step_ ? "pause" : "play", [this] { pause_or_play(); }, "Space"});
        return all;
    }
    std::string help() const override {
        return "This is the best way through the puzzle that the solver found. The lit cell is "
               "the next pick, and the line underneath works it out.\n\n"
               "  d3: 6 × 3 = 18, so c3 becomes 8\n\n"
               "Space pauses and plays. The left and right arrows go one pick at a time.";
    }

    View view(const Context& context) override {
        Scene scene = scene_so_far();
        scene.caption = {{ending_, style::good}};
        if (picks_ < last_) {
            const Cell next = line_[picks_];
            scene.marks.cursor = scene.marks.hint = next;
            scene.caption = explain_pick(Position(puzzle_, scene.played), next);
            if (picks_ == 0) scene.caption = {{"Start at " + name(next) + '.'}};
        }
        return scene_view(context, board_, scene);
    }

    Deadline due() const override { return next_step_; }
    void tick() override {
        step_by(1);
        if (picks_ < last_) next_step_ = screens().now() + step_time;
    }

protected:
    /// Each step stops the clock, so a step by hand pauses the replay.
    void step_by(int picks) override {
        SteppingScreen::step_by(picks);
        next_step_.reset();
    }

private:
    void pause_or_play() {
        if (picks_ == last_) picks_ = 0;
        next_step_ = next_step_ ? Deadline() : screens().now() + step_time;
    }

    std::string ending_;
    Deadline next_step_ = screens().now() + step_time;
};

}  // namespace

void open_replay(ScreenStack& screens, const Game& game) {
    screens.open<ReplayScreen>(game.puzzle(), game.best_solution());
}

}  // namespace arcade::puzzle
