// The screen that plays the best known solution, one pick at a time, after a puzzle has ended.
#include "tui/games/puzzle/screens/screens.hpp"
#include "tui/games/puzzle/screens/stepping_screen.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

constexpr Duration replay_step_interval = 1400ms;

class ReplayScreen : public SteppingScreen {
public:
    ReplayScreen(ScreenStack& screens, const Puzzle& puzzle, const Solution& best)
        : SteppingScreen(screens, puzzle, best.picks, static_cast<int>(best.picks.size())),
          final_caption_(words::describe_solution(best, puzzle.target)) {}

    std::string title() const override { return "Solution"; }
    std::string subtitle() const override {
        if (step_ == 0) return "the start";
        return "pick " + std::to_string(step_) + " of " + std::to_string(last_step_);
    }
    Shortcuts shortcuts() override {
        Shortcuts keys = SteppingScreen::shortcuts();
        keys.push_back(
            {key::enter, next_step_time_ ? "pause" : "play", [this] { pause_or_play(); }, "Space"});
        return keys;
    }
    std::string help() const override {
        return "This is the best solution that the program found. The arrows on the board show its "
               "route. The highlighted cell is the next pick, and the text below the board "
               "explains it.\n\n"
               "  c3 becomes 9, because 6 + 3 is 9.\n\n"
               "Press Space to pause or play. Press ← or → to step through the picks yourself.";
    }

    View view(const Context& context) override {
        PuzzleScene scene = scene_so_far();
        scene.caption = {{final_caption_, style::good}};
        if (step_ < last_step_) {
            const Cell next = picks_[step_];
            scene.caption = explain_pick(Position(puzzle_, scene.played), next, DeadEnds::hidden);
            if (step_ == 0) scene.caption = {{"Start at " + name(next) + '.'}};
        }
        return scene_view(context, board_, scene);
    }

    Deadline due() const override { return next_step_time_; }
    void tick() override {
        step_by(1);
        if (step_ < last_step_) next_step_time_ = screens().now() + replay_step_interval;
    }

protected:
    /// Steps and pauses, so that a key press stops the replay. tick() restarts the timer itself.
    void step_by(int count) override {
        SteppingScreen::step_by(count);
        next_step_time_.reset();
    }

private:
    /// Switches between playing and paused. At the end of the solution, starts again from the top.
    void pause_or_play() {
        if (step_ == last_step_) step_ = 0;
        next_step_time_ = next_step_time_ ? Deadline() : screens().now() + replay_step_interval;
    }

    std::string final_caption_;  ///< The caption to show after the last pick.
    /// When the replay will next step by itself, or nullopt while it is paused.
    Deadline next_step_time_ = screens().now() + replay_step_interval;
};

}  // namespace

void open_replay(ScreenStack& screens, const Game& game) {
    screens.open<ReplayScreen>(game.puzzle(), game.best_solution());
}

}  // namespace arcade::puzzle
