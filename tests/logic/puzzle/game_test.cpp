#include "logic/puzzle/game.hpp"

#include "logic/puzzle/setup.hpp"
#include "tests/support/catch.hpp"

namespace arcade::puzzle {
namespace {

Save opened(const std::string& text, const Settings& defaults = {}, const Overrides& overrides = {},
            int seed = 0) {
    Random random(seed);
    return set_up(read_board_file(text), defaults, overrides, random);
}

Game saved_and_loaded(const Game& game) {
    return Game(opened(write_board_file(game.save())));
}

Game part_played(Random& random) {
    const Size size{random.between(1, 5), random.between(2, 5)};
    Game game({deal({.size = size, .moves = random.between(1, 8)}, random)});
    for (int picks = random.below(10); picks > 0 && !game.position().finished(); --picks) {
        game.handle(Pick{random.pick(game.position().choices())});
    }
    return game;
}

Hinted hinted(Game& game) {
    return std::get<Hinted>(game.handle(AskHint{}).at(0));
}

bool is_refused(Game& game, const Command& command) {
    return std::holds_alternative<Refusal>(game.handle(command).at(0));
}

}  // namespace

TEST_CASE("a result is always one digit") {
    CHECK(apply(7, Operation::add, 5) == 2);
    CHECK(apply(3, Operation::subtract, 7) == 6);
    CHECK(apply(9, Operation::multiply, 9) == 1);
    CHECK(apply(7, Operation::divide, 2) == 3);
}

TEST_CASE("dividing by zero leaves A unchanged") {
    CHECK(apply(7, Operation::divide, 0) == 7);
}

TEST_CASE("the first pick is free, and a move changes A and makes B the new A") {
    Game game(opened("target: 20\nmoves: 2\n3 7\n5 1\n"));
    game.handle(Pick{{0, 0}});
    CHECK(game.position().moves_left() == 2);
    game.handle(Pick{{1, 0}});
    CHECK(game.position().grid().digits == std::vector<Digit>{8, 7, 5, 1});
    CHECK(game.position().current() == Cell{1, 0});
    CHECK(game.position().moves_left() == 1);
    CHECK(game.position().outcome() == Outcome::over);
    CHECK_FALSE(game.position().finished());
}

TEST_CASE("a pick off the board, outside A's row and column, or on A costs nothing") {
    Game game(opened("target: 20\nmoves: 2\n3 7\n5 1\nplayed: a1\n"));
    const Save before = game.save();
    const auto [cell, error] = GENERATE(table<Cell, PickError>({
        {Cell{0, 0}, PickError::is_current},
        {Cell{1, 1}, PickError::not_in_row_or_column},
        {Cell{0, 2}, PickError::off_the_board},
        {Cell{-1, 0}, PickError::off_the_board},
    }));
    CHECK(game.position().check_pick(cell) == error);
    CHECK(std::get<BadPick>(game.handle(Pick{cell}).at(0)).cell == cell);
    CHECK(game.save() == before);
}

TEST_CASE("an undo, a redo or a hint with nothing to act on says which it was") {
    Game game(opened("target: 7\nmoves: 1\n3 7\n"));
    CHECK(std::get<Refusal>(game.handle(Undo{}).at(0)) == Refusal::nothing_to_undo);
    CHECK(std::get<Refusal>(game.handle(Redo{}).at(0)) == Refusal::nothing_to_redo);
    game.handle(Pick{{0, 0}});
    game.handle(Pick{{0, 1}});
    CHECK(std::get<Refusal>(game.handle(AskHint{}).at(0)) == Refusal::nothing_to_hint);
    CHECK(game.position().check_pick({0, 0}) == PickError::no_moves_left);
}

TEST_CASE("save then load changes nothing") {
    Random random(3);
    for (int trial = 0; trial < 300; ++trial) {
        Game game = part_played(random);
        if (trial % 2 == 0) game.handle(AskHint{});
        if (trial % 3 == 0) game.handle(Undo{});
        const Game loaded = saved_and_loaded(game);
        REQUIRE(loaded.save() == game.save());
        REQUIRE(loaded.position() == game.position());
    }
}

TEST_CASE("undo then redo changes nothing, and nor does restart then redo") {
    Random random(4);
    for (int trial = 0; trial < 300; ++trial) {
        Game game = part_played(random);
        const Game before = game;
        const int undos = random.below(static_cast<int>(game.played().size()) + 1);
        for (int undo = 0; undo < undos; ++undo) REQUIRE_FALSE(is_refused(game, Undo{}));
        if (trial % 2 == 0) game.handle(Restart{});
        while (!is_refused(game, Redo{})) REQUIRE(game.played().size() <= before.played().size());
        REQUIRE(game.position() == before.position());
        REQUIRE(game.played() == before.played());
    }
}

TEST_CASE("a different move after an undo leaves nothing to redo") {
    Game game(opened("target: 20\nmoves: 2\n3 7\n5 1\nplayed: a1 a2\n"));
    game.handle(Undo{});
    game.handle(Pick{{0, 1}});
    CHECK(is_refused(game, Redo{}));
    CHECK_FALSE(game.helped());
}

TEST_CASE("following the hints ends exact, with a save and a load after each") {
    Random random(5);
    for (const Size size : {Size{1, 2}, {6, 6}, {1, 26}, {12, 12}, {26, 26}}) {
        for (const Difficulty difficulty : all_difficulties) {
            Game game({deal({difficulty, size}, random)});
            while (!game.position().finished()) {
                const Cell cell = hinted(game).cell();
                game = saved_and_loaded(game);
                game.handle(Pick{cell});
            }
            CHECK(game.position().outcome() == Outcome::exact);
        }
    }
}

TEST_CASE("following the hints never ends worse than one of them promised") {
    Random random(6);
    Game game({deal({.size = {12, 12}, .moves = 25, .target = 1200}, random)});
    int promised = 0;
    while (!game.position().finished()) {
        const Hinted hint = hinted(game);
        REQUIRE(hint.solution.sum >= promised);
        promised = hint.solution.sum;
        game.handle(Pick{hint.cell()});
    }
    CHECK(game.position().sum() == promised);
}

TEST_CASE("what a file leaves out never comes from chance") {
    const std::string digits = "3709\n5182\n6440\n";
    const Save save = opened(digits, {}, {}, 1);
    CHECK(save == opened(digits, {}, {}, 2));
    CHECK(std::ranges::count(save.puzzle.operations, Operation::add) ==
          std::ssize(save.puzzle.operations));
    CHECK(save.puzzle.target != 49);
}

TEST_CASE("a given setting overrides the file, which overrides a default") {
    const std::string text = "target: 20\noperations: - *\n3 7\n5 1\n";
    const Puzzle puzzle = opened(text, {.moves = 3, .target = 9}).puzzle;
    CHECK(puzzle.target == 20);
    CHECK(puzzle.operations ==
          std::vector{Operation::subtract, Operation::multiply, Operation::subtract});
    const Puzzle overridden = opened(text, {.moves = 3}, {1, 30, false}).puzzle;
    CHECK(overridden.target == 30);
    CHECK(overridden.operations == std::vector{Operation::add});
    CHECK(opened(text + "played: a1\n", {.moves = 3}, {1, 30, false}) ==
          opened(text + "played: a1\n"));
}

TEST_CASE("a board that allows only its starting sum says so") {
    CHECK_THROWS_WITH(opened("0 0\n0 0\n"), has("starting sum"));
}

TEST_CASE("only a target that is proven unreachable gets a warning") {
    CHECK_FALSE(prove_unreachable(opened("target: 7\nmoves: 1\n3 7\n").puzzle));
    CHECK(prove_unreachable(opened("target: 8\nmoves: 1\n3 7\n").puzzle).value().best_sum == 7);
}

}  // namespace arcade::puzzle
