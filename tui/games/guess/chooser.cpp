// The menu on which the player chooses the guessing game's rules: a match, or classic.
#include "tui/curses/chooser_screen.hpp"
#include "tui/games/guess/screens.hpp"

namespace arcade::guess {

using namespace curses;

namespace {

class GuessChooser : public ChooserScreen {
public:
    GuessChooser(ScreenStack& screens, Settings settings)
        : ChooserScreen(screens), settings_(std::move(settings)) {}

    std::string title() const override { return "Guess"; }
    std::string help() const override {
        return "A match is 3 to 5 games on a range that you choose. At the end, you see which game "
               "was your best.\n\n"
               "Classic has no set length. After each game, you choose whether to play again.\n\n"
               "  Press 1 for a match, or 2 for classic.";
    }

    View view(const Context& context) override {
        return column(
            {banner(context, {"GUESS", style::accent}), gap(), menu_beside_bird(context, {})});
    }

private:
    std::vector<DescribedItem> list_items() override {
        const Action play_match = action_to_play(Rules::match);
        const Action play_classic = action_to_play(Rules::classic);
        return {{{"Match", play_match, '1', "Play 3 to 5 games"},
                 "I'll count your tries, and how close they are.",
                 settings_.rules == Rules::match},
                {{"Classic", play_classic, '2', "Play until you want to stop"},
                 "One number after another, for as long as you like.",
                 settings_.rules == Rules::classic}};
    }

    /// Returns an action that starts a game with `rules`. The fixed secrets are dropped if any of
    /// them is too large for those rules.
    Action action_to_play(Rules rules) {
        Settings chosen = settings_;
        chosen.rules = rules;
        if (find_secret_out_of_range(chosen.secrets, chosen.highest_possible()))
            chosen.secrets.clear();
        return [this, chosen] { open_guess(screens(), chosen); };
    }

    Settings settings_;
};

}  // namespace

void open_guess_chooser(ScreenStack& screens, const Settings& settings) {
    screens.open<GuessChooser>(settings);
}

}  // namespace arcade::guess
