// Tests how the result of each Practice board changes the player's rank.
#include "logic/puzzle/practice.hpp"

#include "logic/puzzle/solver/solver.hpp"
#include "tests/support/catch.hpp"
#include "tests/tui/arcade.hpp"
#include "tui/games/puzzle/board_request.hpp"
#include "tui/storage/ledger/players.hpp"

namespace arcade::test {
namespace {

/// Returns the starting position of the current Practice board, whether it is new or unfinished.
puzzle::Position practice_position(Arcade& arcade) {
    return puzzle::Position(puzzle::practice_board(arcade.app().session()).save.puzzle);
}

void win_a_board(Arcade& arcade) {
    arcade.pick(name(hint(practice_position(arcade)).picks));
}

/// Plays the Practice board so as to miss the target. Always takes the first legal pick, unless
/// that would win on the last move.
void miss_a_board(Arcade& arcade) {
    for (puzzle::Position position = practice_position(arcade); !position.finished();) {
        const auto choices = position.choices();
        const puzzle::Cell cell = *std::ranges::find_if(choices, [&](puzzle::Cell choice) {
            return position.moves_left() > 1 || position.sum_after(choice) != position.target();
        });
        arcade.pick(name(cell));
        position.pick(cell);
    }
}

/// Solves every level from 1 to `last` without help, and then returns to the title screen.
void solve_levels(Arcade& arcade, int last) {
    for (int number = 1; number <= last; ++number) {
        arcade.restart("puzzle --level " + std::to_string(number));
        arcade.pick(name(hint(puzzle::Position(puzzle::level(number))).picks));
    }
    arcade.restart("");
}

}  // namespace

TEST_CASE("a newcomer to Practice starts at a rank that suits their levels, and a miss costs one") {
    Arcade arcade("");
    solve_levels(arcade, 15);
    CHECK_THAT(arcade.screen(), has("Rank 5 of 12"));
    arcade.press("r");
    CHECK_THAT(arcade.screen(), has("Practice, rank 5"));
    SECTION("the board is missed") {
        miss_a_board(arcade);
        CHECK_THAT(arcade.screen(), has("Back to rank 4."));
    }
    SECTION("the board is left unfinished") {
        arcade.pick("a1 b1");
        arcade.restart("");
        CHECK_THAT(arcade.screen(), has("Rank 5 of 12"));
    }
}

TEST_CASE("levels do not change a Practice rank that the player already has") {
    Arcade arcade("");
    arcade.press("p 7");
    win_a_board(arcade);
    solve_levels(arcade, 15);
    CHECK_THAT(arcade.screen(), has("Rank 2 of 12"));
}

TEST_CASE("an exact ending moves you up a rank, a miss moves you down, and help does neither") {
    Arcade arcade("");
    arcade.press("p 7");
    win_a_board(arcade);
    CHECK_THAT(arcade.screen(), has("Up to rank 2."));
    arcade.press("a");
    win_a_board(arcade);
    arcade.press("a H");
    CHECK_THAT(arcade.screen(), has("Practice, rank 3"));
    win_a_board(arcade);
    CHECK_THAT(arcade.screen(), has("You stay at rank 3."));
    arcade.press("a");
    miss_a_board(arcade);
    CHECK_THAT(arcade.screen(), has("Back to rank 2."));
    arcade.restart("");
    CHECK_THAT(arcade.screen(), has("Rank 2 of 12"));
    arcade.press("s");
    CHECK_THAT(arcade.screen(), has("rank 2 of 12"));
}

TEST_CASE("leaving a board keeps it and the rank, and giving it up costs one") {
    Arcade arcade("");
    arcade.press("p 7");
    win_a_board(arcade);
    arcade.press("a");
    arcade.pick("a1 b1");
    arcade.restart("");
    CHECK_THAT(arcade.screen(), has("Rank 2 of 12"));
    arcade.press("r");
    CHECK_THAT(arcade.screen(), has("rank 2") && has("Moves left 2"));
    arcade.press(GENERATE("a y", "n y"));
    arcade.restart("");
    CHECK_THAT(arcade.screen(), has("Rank 1 of 12"));
}

TEST_CASE("a saved Practice board keeps its rank only if the board matches its title") {
    Random random(5);
    puzzle::Save save{puzzle::deal_practice(4, random)};
    save.puzzle.title = "Practice, rank 4, seed 5";
    CHECK(puzzle::saved_board(save).origin.rank == 4);
    save.puzzle.title = "Practice, rank 12, seed 5";
    CHECK_FALSE(puzzle::saved_board(save).origin.rank);
}

TEST_CASE("joining two names keeps the higher rank") {
    Arcade arcade("--player Robin");
    arcade.press("p 7");
    win_a_board(arcade);
    arcade.press("a");
    win_a_board(arcade);
    arcade.skip_days(1);
    arcade.restart("--player Robni --seed=8", /*with_seed_7=*/false);
    arcade.press("p 7");
    for (const auto play : {win_a_board, win_a_board, miss_a_board, miss_a_board}) {
        play(arcade);
        arcade.press("a");
    }
    std::vector<std::string> problems;
    rename_player(find_player("Robni", problems), "Robin");
    arcade.restart("--player Robin");
    CHECK_THAT(arcade.screen(), has("Rank 3 of 12"));
}

}  // namespace arcade::test
