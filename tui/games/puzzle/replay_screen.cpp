// After the end of a puzzle: the best line, move by move.
#include "tui/games/puzzle/scene.hpp"
#include "tui/games/puzzle/screens.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

constexpr Duration step_time = 1400ms;

class ReplayScreen : public Screen {
public:
    ReplayScreen(ScreenStack& screens, const Game& game)
        : Screen(screens), puzzle_(game.puzzle()), best_(game.best_line()) {}

    std::string title() const override { return "Replay of the best line"; }
    std::string subtitle() const override {
        return "pick " + std::to_string(picks_) + " of " + std::to_string(length());
    }
    Shortcuts shortcuts() override {
        return {{key::left, "step back", [this] { step_by(-1); }, "←"},
                {key::right, "step on", [this] { step_by(1); }, "→"},
                {key::enter, next_step_ ? "pause" : "play", [this] { pause_or_play(); }, "Space"}};
    }
    std::string help() const override {
        return "This is the best way through the puzzle that the solver found. The lit cell is "
               "the next pick, and the line underneath works it out.\n\n"
               "  d3: 6 × 3 = 18, so c3 becomes 8\n\n"
               "Space pauses and plays. The left and right arrows go one pick at a time.";
    }

    View view(const Context& context) override {
        const Line played(best_.line.begin(), best_.line.begin() + picks_);
        const Position position(puzzle_, played);
        BoardView::Marks marks;
        Span caption{words::best_ending(best_, puzzle_.target), style::good};
        if (picks_ < length()) {
            marks.cursor = marks.hint = best_.line[picks_];
            caption = {picks_ == 0 ? "Start at " + name(*marks.cursor) + '.'
                                   : explain_pick(position, *marks.cursor)};
        }
        return scene_view(context, board_, {puzzle_, played, marks, {caption}, "Watch closely."});
    }

    bool press(Key pressed) override {
        const auto step = direction(pressed);
        if (step) step_by(step->x + step->y);
        return step.has_value();
    }

    Deadline due() const override { return next_step_; }
    void tick() override {
        next_step_ = ++picks_ < length() ? screens().now() + step_time : Deadline();
    }

private:
    void step_by(int picks) {
        picks_ = std::clamp(picks_ + picks, 0, length());
        next_step_.reset();
    }

    void pause_or_play() {
        if (picks_ == length()) picks_ = 0;
        next_step_ = next_step_ ? Deadline() : screens().now() + step_time;
    }

    int length() const { return static_cast<int>(best_.line.size()); }

    Puzzle puzzle_;
    Solution best_;
    BoardView board_;
    int picks_ = 0;
    Deadline next_step_ = screens().now() + step_time;
};

}  // namespace

void open_replay(ScreenStack& screens, const Game& game) {
    screens.open<ReplayScreen>(game);
}

}  // namespace arcade::puzzle
