// The screen that steps through the player's own moves after a puzzle has ended, and shows how each
// one affected the best ending that was still possible.
#include "tui/games/puzzle/screens/screens.hpp"
#include "tui/games/puzzle/screens/stepping_screen.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

class ReviewScreen : public SteppingScreen {
public:
    ReviewScreen(ScreenStack& screens, const Game& game, Reviewer& reviewer, TryAgain try_again)
        : SteppingScreen(screens, game.puzzle(), game.played(),
                         static_cast<int>(game.played().size()) - 1),
          first_step_(std::min(game.given_pick_count(), last_step_)),
          reviewer_(reviewer),
          try_again_(std::move(try_again)) {
        step_ = first_step_;
        // The review opens at the first mistake, if one has been found.
        if (!reviewer_.review().mistakes.empty())
            step_ = reviewer_.review().mistakes.front().pick_index;
    }

    std::string title() const override { return "Review"; }
    std::string subtitle() const override {
        return words::pick_name(step_) + (step_ == 0 ? "" : " of " + std::to_string(last_step_));
    }
    std::string help() const override {
        return "The review steps through your own moves. The arrows on the board show your route, "
               "and the highlighted cell is the one that you picked.\n\n"
               "If a move was a mistake, a ★ shows a better cell. On a big board, the review may "
               "not find every mistake.\n\n"
               "Press Enter to play on from the move shown. That counts as getting help.";
    }
    Shortcuts shortcuts() override {
        Shortcuts keys = SteppingScreen::shortcuts();
        const auto try_again = [this] {
            close();
            try_again_(step_);
        };
        keys.push_back({key::enter, "play from here", try_again});
        return keys;
    }

    Deadline due() const override { return reviewer_.done() ? Deadline() : screens().now(); }
    void tick() override { reviewer_.step(screens().is_input_waiting); }

    View view(const Context& context) override {
        const Review& review = reviewer_.review();
        PuzzleScene scene = scene_so_far();
        scene.overlay.shows_dead_ends = true;
        const auto mistake = std::ranges::find(review.mistakes, step_, &Mistake::pick_index);
        if (mistake != review.mistakes.end()) {
            scene.overlay.hint = mistake->better;
            scene.caption = {{words::explain(review, *mistake, puzzle_.target), style::warm}};
        } else {
            scene.caption =
                explain_pick(Position(puzzle_, scene.played), picks_[step_], DeadEnds::hidden);
            if (step_ == 0) scene.caption = {{"You started at " + name(picks_[0]) + '.'}};
            scene.caption.push_back(
                {'\n' + words::best_still_possible(review.best_endings[step_ + 1], puzzle_.target),
                 style::accent});
        }
        return scene_view(context, board_, scene);
    }

protected:
    /// Steps, but does not go back into the picks that came with the board.
    void step_by(int count) override {
        SteppingScreen::step_by(count);
        step_ = std::max(step_, first_step_);
    }

private:
    const int first_step_;  ///< The step that shows the player's first pick of their own.
    Reviewer& reviewer_;    ///< Owned by the puzzle screen, which stays open beneath this one.
    TryAgain try_again_;
};

}  // namespace

void open_review(ScreenStack& screens, const Game& game, Reviewer& reviewer,
                 const TryAgain& try_again) {
    screens.open<ReviewScreen>(game, reviewer, try_again);
}

}  // namespace arcade::puzzle
