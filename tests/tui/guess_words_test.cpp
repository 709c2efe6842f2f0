#include "tests/support/catch.hpp"
#include "tui/games/guess/words.hpp"

namespace arcade::guess::words {

TEST_CASE("averages show at most two decimals, rounded half up") {
    CHECK(average_off({1, 5, {5}}) == "0");
    CHECK(average_off({1, 5, {25, 5}}) == "10");
    CHECK(average_off({1, 5, {6, 5}}) == "0.5");
    CHECK(average_off({1, 5, {6, 6, 5}}) == "0.67");
    CHECK(average_off({1, 5, {6, 6, 6, 6, 6, 6, 8, 5}}) == "1.13");
}

TEST_CASE("ties, and counts of one, have their own wording") {
    const auto summary =
        summarise({{1, 5, {5}}, {2, 5, {4, 5}}, {3, 7, {7}}, {4, 5, {3, 4, 6, 5}}});
    const std::string classic = statistics(summary, Rules::classic);
    CHECK_THAT(classic, has("tries/game = 2.0\n"));
    CHECK_THAT(classic, has("Your best games were Game#1 and Game#3 in 1 try"));
    CHECK(statistics(summary, Rules::match) ==
          "Your best games in terms of lowest guesses were Game #1 and Game #3 when you solved "
          "each game in 1 guess.\n"
          "Your best games in terms of closest guesses were Game #1 and Game #3 when you were off "
          "by an average of 0.\n"
          "Game #1 was your best on both counts. Well played!\n"
          "Game #3 was your best on both counts. Well played!");
    CHECK(statistics(Summary{}, Rules::match) == "No games were finished.");
}

}  // namespace arcade::guess::words
