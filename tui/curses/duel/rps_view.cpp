// Rock, paper, scissors on screen: three buttons, and a picture of each sign.
#include "tui/curses/duel/view.hpp"
#include "tui/curses/widgets/menu.hpp"

namespace arcade::curses {
namespace {

using duel::Sign;

// clang-format off
constexpr std::array<std::array<const char*, 6>, 3> pictures{{
    {R"(            )",
     R"(    _____   )",
     R"(  _/ .   \  )",
     R"( /     .  \ )",
     R"(|  .    .  |)",
     R"( \________/ )"},
    {R"( _______  )",
     R"(|       |\)",
     R"(| ----- '|)",
     R"(| ------ |)",
     R"(| ------ |)",
     R"(|________|)"},
    {R"( \     / )",
     R"(  \   /  )",
     R"(   \ /   )",
     R"(    X    )",
     R"(  _/ \_  )",
     R"( (_) (_) )"}}};
// clang-format on

class RpsView : public DuelView {
public:
    explicit RpsView(const Play& play) {
        std::vector<MenuItem> items;
        for (const Sign sign : duel::all_signs) {
            const std::string word = name(sign);
            items.push_back({word, [=] { play(word); }, static_cast<Key>(word.front())});
        }
        buttons_ = Menu(items);
    }

    KeyHints keys() const override {
        return {{"r", "rock", 'r'}, {"p", "paper", 'p'}, {"s", "scissors", 's'}};
    }
    std::string help() const override {
        return "Rock blunts scissors, scissors cut paper, and paper wraps rock. The same sign "
               "twice is a tie. The Finch's beak shows its sign: red for rock, blue for paper, "
               "green for scissors.\n\n"
               "  You press r, and the beak turns green: rock beats scissors. You win!\n\n"
               "Press r, p or s, or click a button. A learning Finch studies your earlier "
               "rounds, so try not to have habits.";
    }

    void draw_picker(const Canvas& canvas) override { buttons_.draw_buttons(canvas); }
    bool press(Key pressed) override {
        const bool capital = pressed == 'R' || pressed == 'P' || pressed == 'S';
        return buttons_.press(capital ? pressed - 'A' + 'a' : pressed);
    }

    void draw_choice(const Canvas& canvas, const duel::Choice& choice,
                     const duel::Choice* /*other*/) const override {
        int y = 0;
        for (const char* row : pictures[index(std::get<Sign>(choice))]) {
            canvas.centred(y++, row, {.bold = true, .colour = colour(choice)});
        }
    }

    std::string explain(const duel::Round& round) const override {
        if (round.result == duel::Result::tie) return "You both chose " + name(round.you) + '.';
        const Sign winner =
            std::get<Sign>(round.result == duel::Result::win ? round.you : round.finch);
        return std::array{"Rock blunts scissors.", "Paper wraps rock.",
                          "Scissors cut paper."}[index(winner)];
    }

private:
    Menu buttons_;
};

}  // namespace

std::unique_ptr<DuelView> make_rps_view(const duel::Rules& /*rules*/, const DuelView::Play& play) {
    return std::make_unique<RpsView>(play);
}

}  // namespace arcade::curses
