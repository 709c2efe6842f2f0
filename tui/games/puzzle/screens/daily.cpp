// Opens the daily puzzle. The player resumes the same game until they finish it, and that first
// result is the one that counts for the day.
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/puzzle/screens/ending_card.hpp"
#include "tui/games/puzzle/screens/screens.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

/// Shows the result of a daily puzzle that the player has already finished, and offers another try.
class DailyResultScreen : public Screen {
public:
    DailyResultScreen(ScreenStack& screens, PuzzleAttempt result, std::string shared_result,
                      const Action& play)
        : Screen(screens), result_(std::move(result)), shared_result_(std::move(shared_result)) {
        menu_ = Menu({{"Back"}, {"Try again", play, 't'}});
        menu_.on_pick = [this] { close(); };
    }

    std::string title() const override { return "Daily"; }
    std::string subtitle() const override { return date_text(result_.origin.day.value()); }
    std::string help() const override {
        return "Only your first result counts for the day. You can try again for fun, but the "
               "result to share stays the same.\n\n"
               "  The result to share does not reveal your moves.\n\n"
               "Your streak is the number of days in a row on which you started that day's puzzle "
               "and went on to finish it.";
    }
    Shortcuts shortcuts() override {
        Shortcuts keys = menu_.shortcuts("←→");
        keys.push_back(copy_shortcut(screens(), shared_result_));
        return keys;
    }
    bool press(Key pressed) override { return menu_.press(pressed); }
    std::string on_close() override { return shared_result_; }

    View view(const Context& context) override {
        const View verdict = verdict_view(context.at_zoom(context.has_art ? 1 : 0), result_);
        const View finch = speaking_bird(context, "A new puzzle at midnight!",
                                         {.speech_width = 28, .speech_lines = 1});
        return page(
            context,
            {row({preferred_width(38, verdict), space(context.size(large_space)), finch}), gap(2),
             text("To share (" + words::try_name(result_.try_number) + ')', style::dim),
             paragraph({{shared_result_}}), gap(2), menu_.buttons(context)});
    }

private:
    PuzzleAttempt result_;
    std::string shared_result_;  ///< The result as one line of text, to send to friends.
    Menu menu_;
};

}  // namespace

void open_daily(ScreenStack& screens, Date day, const Settings& settings,
                const StartPuzzle& start) {
    const Action play = [=] { start({.request = daily_board(day), .settings = settings}); };
    const PuzzleProgress progress(screens.session().ledger());
    const auto result = progress.first_daily_result(day);
    if (!result) return play();
    screens.open<DailyResultScreen>(*result, progress.result_to_share(day), play);
}

Shortcut copy_shortcut(ScreenStack& screens, const std::string& shared_result) {
    return {'c', "copy", [&screens, shared_result] {
                screens.copy(shared_result);
                screens.notify(
                    "The result was sent to the clipboard. If it does not paste, hold Shift and "
                    "select it with the mouse.");
            }};
}

std::string describe_daily(Session& session) {
    const PuzzleProgress progress(session.ledger());
    if (const auto result = progress.first_daily_result(session.today()))
        return "Done for today: " + result->result_in_words();
    for (const PuzzleAttempt* attempt : session.ledger().all<PuzzleAttempt>()) {
        if (attempt->origin.day == session.today()) return "Not finished yet";
    }
    const int streak = progress.streak(session.today());
    return streak > 0 ? "Keep your " + std::to_string(streak) + "-day streak" : "Not played today";
}

}  // namespace arcade::puzzle
