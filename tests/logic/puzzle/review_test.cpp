#include "logic/puzzle/review.hpp"

#include <algorithm>
#include <utility>

#include "logic/puzzle/difficulty.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/exhaustive.hpp"

namespace arcade::puzzle {
namespace {

Picks random_game(const Puzzle& puzzle, Random& random) {
    Picks played;
    for (Position position(puzzle); !position.finished(); position.pick(played.back())) {
        played.push_back(random.pick(position.choices()));
    }
    return played;
}

Review whole_review(const Puzzle& puzzle, const Picks& played) {
    Reviewer reviewer(puzzle, played);
    while (!reviewer.done()) reviewer.step();
    return reviewer.review();
}

TEST_CASE("a review agrees with exhaustive search") {
    Random random(1);
    for (int game = 0; game < 200; ++game) {
        const Puzzle puzzle = deal({.size = {3, random.between(1, 3)},
                                    .moves = random.between(1, 5),
                                    .target = random.between(5, 27)},
                                   random);
        Picks played = random_game(puzzle, random);
        if (game % 4 == 0) played.resize(random.below(static_cast<int>(played.size())));
        const Review review = whole_review(puzzle, played);
        REQUIRE(review.proven());

        Position position(puzzle);
        auto mistake = review.mistakes.begin();
        for (int pick = 0; std::cmp_less(pick, played.size()); ++pick) {
            const int best = best_sum(position);
            CHECK(review.best_endings[pick].sum == best);
            Position instead = position;
            position.pick(played[pick]);
            if (best_sum(position) == best) continue;
            REQUIRE(mistake != review.mistakes.end());
            CHECK(mistake->pick_index == pick);
            instead.pick(mistake->better);
            CHECK(best_sum(instead) == best);
            ++mistake;
        }
        CHECK(review.best_endings.back().sum == best_sum(position));
        CHECK(mistake == review.mistakes.end());
    }
}

TEST_CASE("every review of a preset game is proven") {
    Random random(2);
    for (int game = 0; game < 90; ++game) {
        const Puzzle puzzle = deal({.difficulty = all_difficulties.at(game % 3)}, random);
        CHECK(whole_review(puzzle, random_game(puzzle, random)).proven());
    }
}

TEST_CASE("a review pauses at once when asked, and still reaches the same result") {
    Random random(4);
    const Puzzle puzzle = deal({.moves = 12, .target = 324}, random);
    const Picks played = random_game(puzzle, random);
    Reviewer reviewer(puzzle, played);
    int interruptions = 0;
    while (!reviewer.done()) {
        int asked = 0;
        reviewer.step([&] { return ++asked > 0; });
        REQUIRE(asked <= 1);
        interruptions += asked;
        if (!reviewer.done()) reviewer.step();
    }
    CHECK(interruptions >= 11);
    const Review undisturbed = whole_review(puzzle, played);
    CHECK(std::ranges::equal(reviewer.review().best_endings, undisturbed.best_endings, {},
                             &BestEnding::sum, &BestEnding::sum));
    CHECK(std::ranges::equal(reviewer.review().mistakes, undisturbed.mistakes, {}, &Mistake::better,
                             &Mistake::better));
}

TEST_CASE("a review of a game too big to prove says so") {
    Random random(3);
    const Puzzle puzzle = deal({.size = {12, 12}, .moves = 200, .target = 1296}, random);
    CHECK_FALSE(whole_review(puzzle, random_game(puzzle, random)).proven());
}

}  // namespace
}  // namespace arcade::puzzle
