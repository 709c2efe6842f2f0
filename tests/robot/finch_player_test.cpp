#include "robot/finch_player.hpp"

#include <utility>

#include "robot/sim/simulated_link.hpp"
#include "tests/support/catch.hpp"

namespace arcade::robot {

TEST_CASE("the Finch shows its own choice, acts out its own result, and celebrates a streak") {
    std::vector<int> notes;
    VirtualClock clock;
    SimulatedLink link(clock, SimulatedLink::Pace::instant);
    Finch finch(nullptr, &link, {}, [&](RobotKind, const Traffic& traffic) {
        if (!traffic.command) return;
        const Command command = *traffic.command;
        if (const auto* buzz = std::get_if<Buzz>(&command)) notes.push_back(buzz->hz);
    });
    FinchPlayer player(duel::make_random_opponent(Random(1)), finch);
    std::vector<std::vector<int>> tunes;
    for (int round = 0; round < 3; ++round) {
        player.reveal({duel::Sign::rock, duel::Sign::paper, duel::Result::loss});
        CHECK(finch.status().pose.beak == colours::blue);
        CHECK(notes.front() < notes.back());
        tunes.push_back(std::exchange(notes, {}));
    }
    CHECK(tunes[0] != tunes[1]);
    CHECK(tunes[2].size() == routines_for(GameEvent::wins_again).front().tune.size());
}

}  // namespace arcade::robot
