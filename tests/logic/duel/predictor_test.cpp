#include "logic/duel/predictor.hpp"

#include <string>
#include <type_traits>

#include "tests/support/catch.hpp"
#include "tests/support/rps_players.hpp"

namespace arcade::duel {

// A trivially copyable type owns no heap memory, so its size cannot grow.
static_assert(std::is_trivially_copyable_v<Predictor>);

TEST_CASE("the learning Finch nets 980 in 1,000 rounds against a simple player") {
    for (const auto player : {always_rock, rotation, beat_the_last_move}) {
        for (int seed = 0; seed < 30; ++seed) {
            Predictor predictor{Random(seed)};
            CHECK(play(predictor, player, 1000).net() >= 980);
        }
    }
}

TEST_CASE("the learning Finch finds a longer cycle") {
    Predictor predictor{Random(1)};
    const std::array cycle{Sign::rock, Sign::rock, Sign::paper, Sign::scissors, Sign::paper};
    std::size_t round = 0;
    const auto player = [&](Sign, Sign) { return cycle[round++ % cycle.size()]; };
    CHECK(play(predictor, player, 500).net() >= 450);
}

TEST_CASE("the learning Finch finds a habit that is followed only half the time") {
    Random random(2);
    Predictor predictor(random.fork());
    const auto stays_after_a_win_or_shifts = [&](Sign user, Sign finch) {
        if (random.below(2) == 0) return random.pick(all_signs);
        return user == winner_over(finch) ? user : winner_over(user);
    };
    // Knowing the habit would net half of the rounds.
    CHECK(play(predictor, stays_after_a_win_or_shifts, 2000).net() >= 800);
}

TEST_CASE("the learning Finch follows a player who changes plan after a long time") {
    Predictor predictor{Random(3)};
    play(predictor, always_rock, 20'000);
    CHECK(play(predictor, rotation, 200).net() >= 150);
}

TEST_CASE("a player who knows the algorithm but not the seed wins at most 40% of the rounds") {
    const int aim = GENERATE(40, 45, 56, 100);
    for (int seed = 0; seed < 10; ++seed) {
        Predictor predictor{Random(seed)};
        const int wins = play(predictor, Insider(Random(100 + seed), aim), 1000).losses;
        CHECK(wins <= 400);
    }
}

TEST_CASE("a player who knows the algorithm predicts the learning Finch until it plays at random") {
    Predictor predictor{Random(1)};
    CHECK(play(predictor, Insider(Random(2), 100), 15).net() <= -10);
}

TEST_CASE("the learning Finch returns to its predictions once the player stops predicting it") {
    Predictor predictor{Random(4)};
    play(predictor, Insider(Random(5), 100), 1000);
    CHECK(play(predictor, always_rock, 200).net() >= 150);
}

TEST_CASE("the learning Finch opens with each sign equally often") {
    std::array<int, 3> openings{};
    for (int seed = 0; seed < 3000; ++seed) {
        ++openings[static_cast<int>(Predictor(Random(seed)).choose())];
    }
    for (const int count : openings) CHECK(count > 900);
}

TEST_CASE("a seed gives the learning Finch the same choices with every compiler") {
    // This value was recorded from a run. It may change with the algorithm, but not the machine.
    Random random(6);
    Predictor predictor(random.fork());
    std::string last_choices;
    for (int round = 0; round < 5000; ++round) {
        const Sign finch = predictor.choose();
        predictor.learn(random.pick(all_signs), finch);
        if (round >= 4960) last_choices += name(finch).front();
    }
    CHECK(last_choices == "rrprprspsprppppsrppprspspprsrrssrrspsrrp");
}

}  // namespace arcade::duel
