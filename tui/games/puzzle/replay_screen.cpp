#include "tui/games/puzzle/replay_screen.hpp"

#include "tui/games/puzzle/scene.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
using namespace curses;
namespace {

constexpr Duration step_time = 1400ms;

class ReplayScreen : public Screen {
public:
    ReplayScreen(App& app, const Game& game)
        : Screen(app), puzzle_(game.puzzle()), best_(game.best_line()) {}

    std::string title() const override { return "Replay of the best line"; }
    std::string subtitle() const override {
        return "pick " + std::to_string(picks_) + " of " + std::to_string(length());
    }
    KeyHints keys() const override {
        return {{"←", "step back", key::left},
                {"→", "step on", key::right},
                {"Space", next_step_ ? "pause" : "play", ' '},
                {"Esc", "back", key::escape}};
    }
    std::string help() const override {
        return "This is the best way through the puzzle that the solver found. The lit cell is "
               "the next pick, and the line underneath works it out.\n\n"
               "  d3: 6 × 3 = 18, so c3 becomes 8\n\n"
               "Space pauses and plays. The left and right arrows go one pick at a time.";
    }

    void draw(const Canvas& body) override {
        const Position position(puzzle_, {best_.line.begin(), best_.line.begin() + picks_});
        BoardView::Marks marks;
        Span caption{words::best_ending(best_, puzzle_.target), style::good};
        if (picks_ < length()) {
            marks.cursor = marks.hint = best_.line[picks_];
            caption = {picks_ == 0 ? "Start at " + name(*marks.cursor) + '.'
                                   : explain_pick(position, *marks.cursor)};
        }
        draw_scene(body, board_, position, marks, caption, app().finch().status());
    }

    bool press(Key pressed) override {
        if (const auto step = direction(pressed)) {
            picks_ = std::clamp(picks_ + step->x + step->y, 0, length());
            next_step_.reset();
        } else if (is_pick(pressed)) {
            if (picks_ == length()) picks_ = 0;
            next_step_ = next_step_ ? Deadline() : App::now() + step_time;
        } else {
            return false;
        }
        return true;
    }

    Deadline due() const override { return next_step_; }
    void tick() override { next_step_ = ++picks_ < length() ? App::now() + step_time : Deadline(); }

private:
    int length() const { return static_cast<int>(best_.line.size()); }

    Puzzle puzzle_;
    Solution best_;
    BoardView board_;
    int picks_ = 0;
    Deadline next_step_ = App::now() + step_time;
};

}  // namespace

void open_replay(App& app, const Game& game) {
    app.open<ReplayScreen>(game);
}

}  // namespace arcade::puzzle
