// After the end of a puzzle: the player's own moves, and what each did to the best ending.
#include "tui/games/puzzle/scene.hpp"
#include "tui/games/puzzle/screens.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

class ReviewScreen : public Screen {
public:
    ReviewScreen(ScreenStack& screens, const Game& game, Reviewer& reviewer, TryAgain try_again)
        : Screen(screens),
          puzzle_(game.puzzle()),
          played_(game.played()),
          reviewer_(reviewer),
          try_again_(std::move(try_again)) {
        if (!reviewer_.review().mistakes.empty()) pick_ = reviewer_.review().mistakes.front().pick;
    }

    std::string title() const override { return "Review"; }
    std::string subtitle() const override {
        return words::pick_name(pick_) +
               (pick_ == 0 ? "" : " of " + std::to_string(played_.size() - 1));
    }
    std::string help() const override {
        return "These are your own moves. The lit cell is the one that you picked. Where another "
               "would have kept a better ending, it has a ► beside it. Only what is proven is "
               "claimed.\n\n"
               "  Exact was possible until move 8. You played e5, and c2 would have kept it.\n\n"
               "Trying again takes back that move and those after it, so it counts as help.";
    }
    Shortcuts shortcuts() override {
        Shortcuts all{{key::left, "back", [this] { step_by(-1); }, "←"},
                      {key::right, "on", [this] { step_by(1); }, "→"}};
        const auto try_again = [this] {
            close();
            try_again_(pick_);
        };
        if (try_again_) all.push_back({key::enter, "try again from here", try_again});
        return all;
    }

    bool press(Key pressed) override {
        const auto step = direction(pressed);
        if (step) step_by(step->x + step->y);
        return step.has_value();
    }

    Deadline due() const override { return reviewer_.done() ? Deadline() : screens().now(); }
    void tick() override { reviewer_.step(screens().is_input_waiting); }

    View view(const Context& context) override {
        const Review& review = reviewer_.review();
        Scene scene{.puzzle = puzzle_,
                    .played = {played_.begin(), played_.begin() + pick_},
                    .marks = {.cursor = played_[pick_]}};
        const auto mistake = std::ranges::find(review.mistakes, pick_, &Mistake::pick);
        if (mistake != review.mistakes.end()) {
            scene.marks.hint = mistake->better;
            scene.caption = {{words::explain(review, *mistake, puzzle_.target), style::warm}};
            scene.speech = "Here! " + name(mistake->better) + " was better.";
        } else {
            const Position position(puzzle_, scene.played);
            const std::string move = pick_ == 0 ? "You began at " + name(played_[0])
                                                : explain_pick(position, played_[pick_]);
            scene.caption = {
                {move + ". "},
                {words::prospect(review.endings[pick_ + 1], puzzle_.target), style::accent}};
        }
        return scene_view(context, board_, scene);
    }

private:
    void step_by(int picks) {
        pick_ = std::clamp(pick_ + picks, 0, static_cast<int>(played_.size()) - 1);
    }

    Puzzle puzzle_;
    Line played_;
    Reviewer& reviewer_;  ///< The puzzle screen's, which is under this one.
    TryAgain try_again_;
    BoardView board_;
    int pick_ = 0;
};

}  // namespace

void open_review(ScreenStack& screens, const Game& game, Reviewer& reviewer,
                 const TryAgain& try_again) {
    screens.open<ReviewScreen>(game, reviewer, try_again);
}

}  // namespace arcade::puzzle
