#include "logic/guess/game.hpp"

#include <set>

#include "tests/support/catch.hpp"

namespace arcade::guess {
namespace {

Game classic(std::vector<int> secrets, int max = 100) {
    Game game({Rules::classic, max, std::move(secrets)}, Random(1));
    game.start();
    return game;
}

bool refuses(Game& game, int number) {
    const Events events = game.answer(number);
    return events.size() == 1 && std::holds_alternative<Refused>(events.front());
}

}  // namespace

TEST_CASE("a match takes 3 to 5 games and one of four ranges") {
    Game game({}, Random(1));
    for (const int wrong : {2, 6}) CHECK(refuses(game, wrong));
    game.answer(5);
    for (const int wrong : {75, 0, 1000}) CHECK(refuses(game, wrong));
    game.answer(200);
    CHECK(game.match_length() == 5);
    CHECK(game.possible() == Range{1, 200});
}

TEST_CASE("a range that leaves out a fixed secret is not taken") {
    Game game({.secrets = {82}}, Random(1));
    game.answer(3);
    CHECK(std::holds_alternative<SecretOutOfRange>(game.answer(50).at(0)));
    CHECK(game.question() == Question::range);
}

TEST_CASE("a wrong answer is not a try") {
    Game game = classic({7});
    for (const int wrong : {0, 101, -7}) CHECK(refuses(game, wrong));
    game.answer(7);
    CHECK(game.summary().tries == 1);
}

TEST_CASE("tries narrow what is possible, and one outside it is pointed out") {
    Game game = classic({30});
    CHECK_FALSE(std::get<Tried>(game.answer(50).at(0)).ruled_out());
    game.answer(10);
    CHECK(std::get<Tried>(game.answer(50).at(0)).ruled_out());
    CHECK(std::get<Tried>(game.answer(3).at(0)).ruled_out());
    CHECK(game.possible() == Range{11, 49});
}

TEST_CASE("classic games go on until the player says no") {
    Game game = classic({1, 1});
    game.answer(1);
    CHECK(refuses(game, 1));
    game.play_again(true);
    game.answer(1);
    game.play_again(false);
    CHECK(game.question() == Question::none);
    CHECK(game.summary().games() == 2);
}

TEST_CASE("an unfinished game does not count") {
    Game game = classic({9});
    game.answer(8);
    CHECK(game.summary().games() == 0);
    CHECK(game.summary().games_with_fewest_tries.empty());
}

TEST_CASE("averages are compared unrounded") {
    // 1/201 and 1/202 both show as 0. They are made of repeats of a one-off guess and right ones.
    SingleGame first{1, 5, std::vector(201, 5)};
    SingleGame second{2, 5, std::vector(202, 5)};
    first.guesses[0] = second.guesses[0] = 6;
    const Summary summary = summarise({first, second});
    CHECK(summary.games_with_closest_guesses == std::vector{2});
    CHECK(summary.games_with_fewest_tries == std::vector{1});
    CHECK(summary.best_on_both().empty());
}

TEST_CASE("halving finds every number up to 100 within 7 tries") {
    CHECK(binary_search_guesses({1, 100}, 68) == std::vector{50, 75, 62, 68});
    for (int secret = 1; secret <= 100; ++secret)
        CHECK(binary_search_guesses({1, 100}, secret).size() <= 7);
}

TEST_CASE("drawn secrets cover the range, ends included") {
    Game game = classic({}, 5);
    std::set<int> secrets;
    for (int played = 0; played < 100; ++played) {
        for (int guess = 1; game.question() == Question::guess; ++guess) {
            REQUIRE_FALSE(refuses(game, guess));
        }
        secrets.insert(game.summary().finished.back().secret);
        game.play_again(true);
    }
    CHECK(secrets == std::set{1, 2, 3, 4, 5});
}

}  // namespace arcade::guess
