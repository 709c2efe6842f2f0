#include "tui/games/puzzle/ending_dialog.hpp"

#include "tui/curses/widgets/banner.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/curses/widgets/dialogs.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
using namespace curses;
namespace {

class EndingDialog : public ChoiceDialog {
public:
    EndingDialog(App& app, const Position& end, std::vector<MenuItem> items)
        : ChoiceDialog(app, "No moves left", words::verdict(end), std::move(items)),
          outcome_(end.outcome()) {}

    std::string help() const override {
        return "The game is over. Esc closes the box, to show the board.\n\n" +
               ChoiceDialog::help();
    }

    void draw(const Canvas& body) override {
        const Canvas inside = panel(body, 56, 12);
        const char* word = std::array{"EXACT!", "UNDER", "OVER"}[static_cast<int>(outcome_)];
        draw_banner(inside, 0, {word, style_of(outcome_)});
        inside.centred(4, text());
        menu().draw_list(inside.part({2, 6, 30, menu().size()}));
        draw_bird(inside, {35, 6}, app().finch().status());
    }

private:
    Outcome outcome_;
};

}  // namespace

Style style_of(Outcome outcome) {
    return std::array{style::good, style::warm, style::bad}[static_cast<int>(outcome)];
}

void show_ending(App& app, const Position& end, const std::function<void(Key)>& press) {
    const auto item = [&](const char* label, Key key) -> MenuItem {
        return {label, [=] { press(key); }, key};
    };
    app.open<EndingDialog>(
        end, std::vector{item("New game", 'n'), item("Replay the best line", 'v'),
                         item("Undo the last move", 'u'), item("Restart this board", 'R'),
                         MenuItem{"Quit", [&app] { app.quit(); }, 'q'}});
}

}  // namespace arcade::puzzle
