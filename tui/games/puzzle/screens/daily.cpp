// The daily puzzle is one game: it is resumed until it is done, and then its result stands.
#include "logic/base/text.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/puzzle/screens/ending_card.hpp"
#include "tui/games/puzzle/screens/screens.hpp"

namespace arcade::puzzle {

using namespace curses;

namespace {

class DailyResult : public Screen {
public:
    DailyResult(ScreenStack& screens, PuzzleAttempt result, std::string line_to_share,
                const Action& play)
        : Screen(screens), result_(std::move(result)), line_to_share_(std::move(line_to_share)) {
        menu_ = Menu({{"Back"}, {"Try again", play, 't'}});
        menu_.on_pick = [this] { close(); };
    }

    std::string title() const override { return "Daily"; }
    std::string subtitle() const override { return date_text(result_.origin.day.value()); }
    std::string help() const override {
        return "The day's result is your first. Another try changes neither it nor the line to "
               "share.\n\n"
               "  The line gives away no move.\n\n"
               "A day counts toward your streak if you began its puzzle on that day, and finished "
               "it.";
    }
    Shortcuts shortcuts() override {
        Shortcuts all = menu_.shortcuts("←→");
        all.push_back(copy_shortcut(screens(), line_to_share_));
        return all;
    }
    bool press(Key pressed) override { return menu_.press(pressed); }
    std::string on_close() override { return line_to_share_; }

    View view(const Context& context) override {
        const View verdict = verdict_view(context.at_zoom(context.has_art ? 1 : 0), result_);
        const View finch = speaking_bird(context, "A new board at midnight!",
                                         {.speech_width = 28, .speech_lines = 1});
        return page(context,
                    {row({max_width(38, verdict), space(context.size(large_space)), finch}), gap(2),
                     text("To share", style::dim), paragraph({{line_to_share_}}), gap(2),
                     menu_.buttons(context)});
    }

private:
    PuzzleAttempt result_;
    std::string line_to_share_;
    Menu menu_;
};

}  // namespace

void open_daily(ScreenStack& screens, Date day, const Settings& settings, const Start& start) {
    const Action play = [=] { start({daily_board(day), settings}); };
    const PuzzleProgress progress(screens.session().ledger());
    const auto result = progress.result_of(day);
    if (!result) return play();
    screens.open<DailyResult>(*result, progress.line_to_share(day), play);
}

Shortcut copy_shortcut(ScreenStack& screens, const std::string& line) {
    return {'c', "copy", [&screens, line] {
                screens.copy(line);
                screens.notify("The line is on the clipboard, if your terminal allows that.");
            }};
}

std::string describe_daily(Session& session) {
    const PuzzleProgress progress(session.ledger());
    if (const auto result = progress.result_of(session.today()))
        return "Done for today: " + result->result_in_words();
    for (const PuzzleAttempt* attempt : session.ledger().all<PuzzleAttempt>()) {
        if (attempt->origin.day == session.today()) return "Under way";
    }
    const int streak = progress.streak(session.today());
    return streak > 0 ? "Waiting. Streak: " + counted(streak, "day") : "Today's board is waiting";
}

}  // namespace arcade::puzzle
