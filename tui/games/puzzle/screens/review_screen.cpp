// After the end of a puzzle: the player's own moves, and what each did to the best ending.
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
          reviewer_(reviewer),
          try_again_(std::move(try_again)) {
        if (!reviewer_.review().mistakes.empty()) picks_ = reviewer_.review().mistakes.front().pick;
    }

    std::string title() const override { return "Review"; }
    std::string subtitle() const override {
        return words::pick_name(picks_) + (picks_ == 0 ? "" : " of " + std::to_string(last_));
    }
    std::string help() const override {
        return "These are your own moves. The lit cell is the one that you picked. Where another "
               "would have kept a better ending, it has a ► beside it. Only what is proven is "
               "claimed.\n\n"
               "  Move 8 lost it: you took e5, and c2 could end exact.\n\n"
               "Trying again from here uses what the review has told you, so it counts as help.";
    }
    Shortcuts shortcuts() override {
        Shortcuts all = SteppingScreen::shortcuts();
        const auto try_again = [this] {
            close();
            try_again_(picks_);
        };
        all.push_back({key::enter, "try again from here", try_again});
        return all;
    }

    Deadline due() const override { return reviewer_.done() ? Deadline() : screens().now(); }
    void tick() override { reviewer_.step(screens().is_input_waiting); }

    View view(const Context& context) override {
        const Review& review = reviewer_.review();
        Scene scene = scene_so_far();
        scene.marks.cursor = line_[picks_];
        scene.marks.shows_reach = true;
        const auto mistake = std::ranges::find(review.mistakes, picks_, &Mistake::pick);
        if (mistake != review.mistakes.end()) {
            scene.marks.hint = mistake->better;
            scene.caption = {{words::in_brief(review, *mistake, puzzle_.target), style::warm}};
        } else {
            scene.caption = explain_pick(Position(puzzle_, scene.played), line_[picks_]);
            if (picks_ == 0) scene.caption = {{"You began at " + name(line_[0]) + '.'}};
            scene.caption.push_back(
                {'\n' + words::prospect(review.endings[picks_ + 1], puzzle_.target),
                 style::accent});
        }
        return scene_view(context, board_, scene);
    }

private:
    Reviewer& reviewer_;  ///< The puzzle screen's, which is under this one.
    TryAgain try_again_;
};

}  // namespace

void open_review(ScreenStack& screens, const Game& game, Reviewer& reviewer,
                 const TryAgain& try_again) {
    screens.open<ReviewScreen>(game, reviewer, try_again);
}

}  // namespace arcade::puzzle
