// The end of a puzzle: how it went, the Finch's reaction, and what to do next.
#include "logic/text.hpp"
#include "tui/curses/dialogs.hpp"
#include "tui/curses/widgets/banner.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/puzzle/scene.hpp"
#include "tui/games/puzzle/screens.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

class EndingDialog : public ChoiceDialog {
public:
    EndingDialog(ScreenStack& screens, const Game& game, std::vector<MenuItem> items)
        : ChoiceDialog(screens, "No moves left", words::verdict(game), std::move(items)),
          outcome_(game.position().outcome()) {}

    std::string help() const override {
        return "The game is over. Esc closes the box, to show the board.\n\n" +
               ChoiceDialog::help();
    }

    View view(const Context& context) override {
        const std::string word = name(outcome_) + (outcome_ == Outcome::exact ? "!" : "");
        return wide(56,
                    column({banner(context, {word, style_of(outcome_)}), paragraph({{question_}}),
                            gap(), row({wide(32, menu_.list()), space(3), bird(context)})}));
    }

private:
    Outcome outcome_;
};

}  // namespace

void show_ending(ScreenStack& screens, const Game& game, const std::vector<MenuItem>& items) {
    screens.open<EndingDialog>(game, items);
}

}  // namespace arcade::puzzle
