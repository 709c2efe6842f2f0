#include "robot/finch_player.hpp"

#include <utility>

#include "tests/support/catch.hpp"

namespace arcade::robot {

TEST_CASE("the Finch shows its own choice, acts its own result, and marks a streak") {
    std::vector<int> notes;
    Finch finch(Mode::sim, {}, true, [&](Duration, const Command& command) {
        if (const auto* buzz = std::get_if<Buzz>(&command)) notes.push_back(buzz->hz);
    });
    FinchPlayer player(make_opponent(duel::Strategy::random, Random(1)), finch);
    std::vector<std::vector<int>> tunes;
    for (int round = 0; round < 3; ++round) {
        player.reveal({duel::Sign::rock, duel::Sign::paper, duel::Result::loss});
        CHECK(finch.status().pose.beak == colours::blue);
        CHECK(notes.front() < notes.back());
        tunes.push_back(std::exchange(notes, {}));
    }
    CHECK(tunes[0] != tunes[1]);
    CHECK(tunes[2].size() == shows_for(Act::wins_again).front().tune.size());
}

}  // namespace arcade::robot
