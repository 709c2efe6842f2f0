// Tests what counts as help and as a first try, for each way of opening a board.
#include "logic/base/text.hpp"
#include "logic/puzzle/levels.hpp"
#include "logic/puzzle/solver/solver.hpp"
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tui/games/puzzle/puzzle_in_play.hpp"
#include "tui/games/puzzle/store/saves.hpp"

namespace arcade::test {
namespace {

using puzzle::PuzzleInPlay;
using puzzle::PuzzleProgress;

Date day_of(const char* text) {
    return parse_date(text).value();
}

/// Returns the cell names of an exact solution, from index `first` up to but not including `end`.
std::string best_picks(const puzzle::Puzzle& board, std::size_t first = 0, std::size_t end = 99) {
    const puzzle::Picks line = hint(puzzle::Position(board)).picks;
    return name(puzzle::Picks(line.begin() + first, line.begin() + std::min(end, line.size())));
}

/// Plays the solver's best moves to the end of the game.
void finish(PuzzleInPlay& game) {
    for (const puzzle::Cell cell : hint(game.game().position()).picks)
        game.handle(puzzle::Pick{cell});
}

PuzzleProgress progress_of(Arcade& arcade) {
    return PuzzleProgress(arcade.app().session().ledger());
}

}  // namespace

TEST_CASE("picking the daily again resumes it, with any help that it had") {
    const puzzle::Puzzle board = puzzle::daily(day_of("2026-12-27"));
    const bool takes_hint = GENERATE(false, true);
    const int way_back = GENERATE(0, 1, 2);
    Arcade arcade("puzzle --daily");
    arcade.pick(best_picks(board, 0, 3));
    if (takes_hint) arcade.press("H");
    if (way_back == 0) arcade.press("p 2");
    if (way_back == 1) arcade.press("Esc p 2");
    if (way_back == 2) arcade.restart("puzzle --daily");
    arcade.pick(best_picks(board, 3));
    CHECK_THAT(arcade.screen(),
               has(takes_hint ? "2026-12-27: exact, with help" : "2026-12-27: exact, no help"));
}

TEST_CASE("typing a puzzle's command again continues the game as the first try") {
    const std::string command =
        GENERATE("puzzle --size 3x3 --moves 3 --seed 1 --unaided", "puzzle --level 8",
                 "puzzle $DATA/boards/corner-case.puzzle --moves 3");
    Arcade arcade(command);
    arcade.pick("a1 b1");
    arcade.restart(command);
    CHECK_THAT(arcade.screen(), has("Here is the game that you left."));
    arcade.pick("b2 a2");
    CHECK_THAT(arcade.screen(), has("Main menu") && !has("Second try") && !has("You had help"));
}

TEST_CASE("a daily that is done shows its result, and another try does not change it") {
    Arcade arcade("puzzle --daily");
    arcade.press("H");
    arcade.pick(best_picks(puzzle::daily(day_of("2026-12-27"))));
    arcade.restart("puzzle --daily");
    CHECK_THAT(arcade.screen(), has("exact, with help") && has("Try again"));
    arcade.press("t");
    arcade.pick(best_picks(puzzle::daily(day_of("2026-12-27"))));
    CHECK_THAT(arcade.screen(),
               has("exact, with help") && has("Second try") && !has("You had help"));
}

TEST_CASE(
    "after a second try at the daily puzzle, the result to share is labelled as the first's") {
    const std::string picks = best_picks(puzzle::daily(day_of("2026-12-27")));
    Arcade arcade("puzzle --daily");
    arcade.pick(picks);
    CHECK_THAT(arcade.screen(), has("To share") && !has("(first try)"));
    arcade.restart("");
    arcade.press("a t");  // Opens today's result, and tries again.
    arcade.pick(picks);
    CHECK_THAT(arcade.screen(), has("To share (first try)"));
}

TEST_CASE("a hint is remembered when a save from before it is opened") {
    Arcade arcade(GENERATE("", "--no-history"));
    PuzzleInPlay game(arcade.app().session(), {}, puzzle::daily_board(day_of("2026-12-27")));
    game.save(arcade.home().path() / "d");
    game.handle(puzzle::AskHint{});
    game.load(arcade.home().path() / "d");
    finish(game);
    CHECK_THAT(game.result_to_share(), has("with help"));
}

TEST_CASE("a streak is the days on which that day's puzzle was played") {
    Arcade arcade("");
    Session& session = arcade.app().session();
    const auto play = [&](Date day) {
        PuzzleInPlay game(session, {}, puzzle::daily_board(day));
        finish(game);
        return game.result_to_share();
    };
    for (const char* day : {"2026-12-25", "2026-12-26", "2026-12-30", "2026-12-27"})
        CHECK_THAT(play(day_of(day)), !has("running"));
    arcade.skip_days(1);
    CHECK_THAT(play(session.today()), has("2 days running"));

    // Begun on its day, and finished on the next.
    arcade.skip_days(1);
    PuzzleInPlay game(session, {}, puzzle::daily_board(session.today()));
    game.handle(puzzle::AskHint{});
    arcade.skip_days(1);
    finish(game);
    CHECK(progress_of(arcade).streak(session.today()) == 3);
    arcade.skip_days(1);
    CHECK(progress_of(arcade).streak(session.today()) == 0);
}

TEST_CASE("a date is accepted only as YYYY-MM-DD") {
    for (const char* wrong : {"2023-02-29", "2024-2-3", "2024-+2-03", "tomorrow!!"})
        CHECK_FALSE(parse_date(wrong));
    for (const std::string date : {"2024-02-29", "0001-01-01", "9999-12-31"})
        CHECK(date_text(day_of(date.c_str())) == date);
}

TEST_CASE("the daily is done only until midnight") {
    Arcade arcade("puzzle --daily");
    arcade.pick(best_picks(puzzle::daily(day_of("2026-12-27"))));
    arcade.press("Esc p");
    CHECK_THAT(arcade.screen(), has("Done for today"));
    arcade.wait(std::chrono::hours(12) + 1s);
    CHECK_THAT(arcade.screen(), !has("Done for today"));
}

TEST_CASE("undoing moves before the end costs no star, and is counted") {
    const auto [keys, moves] =
        GENERATE(std::pair{"u u", 1}, std::pair{"R", 1}, std::pair{"u r u u", 2});
    Arcade arcade("puzzle --level 3");
    arcade.pick(best_picks(puzzle::level(3), 0, 2));
    arcade.press(keys);
    arcade.pick(best_picks(puzzle::level(3)));
    CHECK(progress_of(arcade).stars().of(3) == 3);
    CHECK_THAT(arcade.screen(), has("undid " + counted(moves, "move")) && !has("had help"));
}

TEST_CASE("after a level's end, undoing a move is help, and a fresh start is not") {
    const bool starts_afresh = GENERATE(false, true);
    Arcade arcade("puzzle --level 1");
    arcade.pick("a1 b1");
    arcade.press(starts_afresh ? "R" : "u u");
    arcade.pick(best_picks(puzzle::level(1)));
    CHECK(progress_of(arcade).stars().of(1) == (starts_afresh ? 3 : 2));
    CHECK(arcade.app().session().ledger().attempts().size() == 2);
}

TEST_CASE("a level offers its solution only after it has been solved, and never unaided") {
    const bool unaided = GENERATE(false, true);
    Arcade arcade(unaided ? "puzzle --level 1 --unaided" : "puzzle --level 1");
    arcade.pick("a1 b1");
    REQUIRE_FALSE(progress_of(arcade).stars().has_solved(1));
    arcade.press("v");
    CHECK_THAT(arcade.screen(), !has("Watch the best") && !has("› Solution"));
    arcade.press("t");
    arcade.pick(best_picks(puzzle::level(1)));
    arcade.press("v");
    CHECK(has("› Solution").match(arcade.screen()) == !unaided);
}

TEST_CASE("a difficulty is credited for the board, and not for its title") {
    const puzzle::Save dealt = puzzle::deal_board({.difficulty = puzzle::Difficulty::hard}, 1).save;
    Arcade arcade("puzzle --difficulty hard --seed 1");
    arcade.press("s mine Enter");
    const puzzle::Save saved = puzzle::load_puzzle(puzzle::save_path("mine")).save;
    CHECK(saved.puzzle.grid == dealt.puzzle.grid);
    CHECK(puzzle::saved_board(saved).origin.difficulty == puzzle::Difficulty::hard);
    puzzle::Puzzle forged = puzzle::level(1);
    forged.title = "hard, seed 1";
    CHECK_FALSE(puzzle::saved_board({forged}).origin.difficulty);
}

}  // namespace arcade::test
