#include "logic/base/random.hpp"
#include "robot/routines/routine_player.hpp"
#include "tests/robot/rig.hpp"
#include "tests/support/catch.hpp"

namespace arcade::robot {
namespace {

struct Stage : Rig {
    Stage() { driver->greet(); }

    void start(const Show& show, Colour colour = colours::red) {
        player.start({colour, &show}, clock.now());
    }
    void start(Act act, Colour colour = colours::red) { start(shows_for(act).front(), colour); }

    /// Returns early if the show ends.
    void play_for(Duration length = 1h) {
        const Time limit = clock.now() + length;
        while (const Deadline due = player.advance(*driver, clock.now())) {
            clock.sleep_until(std::min(*due, limit));
            if (clock.now() >= limit) return;
        }
    }

    /// The left wheel's travel, in speed times milliseconds: signed, and all told.
    std::pair<long, long> travel() const {
        const auto orders = all<Wheels>();
        std::pair<long, long> sums;
        for (std::size_t at = 0; at + 1 < orders.size(); ++at) {
            const long moved =
                orders[at].command.left * ((orders[at + 1].when - orders[at].when) / 1ms);
            sums = {sums.first + moved, sums.second + std::abs(moved)};
        }
        return sums;
    }

    std::vector<int> pitches() const {
        std::vector<int> found;
        for (const auto& [when, buzz] : all<Buzz>()) found.push_back(buzz.hz);
        return found;
    }

    ShowPlayer player;
};

int top_speed(const Show& show) {
    int top = 0;
    for (const Swing& swing : show.motion) top = std::max(top, std::abs(swing.speed));
    return top;
}

}  // namespace

TEST_CASE("every show turns on the spot, ends as it began, and is over within 2 s") {
    for (int act = 0; act <= static_cast<int>(Act::wheels_test); ++act) {
        for (const Show& show : shows_for(static_cast<Act>(act))) {
            CAPTURE(act);
            Stage stage;
            stage.start(show, colours::blue);
            stage.play_for();
            CHECK(stage.clock.now() - Time() <= 2s);
            CHECK(stage.travel().first == 0);
            CHECK(stage.driver->pose().turn == 0);
            CHECK(stage.driver->pose().beak == colours::blue);
            for (const auto& [when, wheels] : stage.all<Wheels>())
                CHECK(wheels.left == -wheels.right);
        }
    }
}

TEST_CASE("win, loss and tie can be told apart by sound alone and by motion alone") {
    const Act act = GENERATE(Act::wins, Act::wins_again, Act::loses, Act::loses_again, Act::ties);
    for (const Show& show : shows_for(act)) {
        Stage stage;
        stage.start(show);
        stage.play_for();
        const std::vector<int> notes = stage.pitches();
        CHECK(stage.all<Beak>().size() == 1);
        if (act == Act::ties) {
            CHECK(notes == std::vector(2, notes.front()));
            CHECK(stage.travel().second < 40'000);
        } else if (act == Act::wins || act == Act::wins_again) {
            CHECK(std::ranges::adjacent_find(notes, std::greater_equal()) == notes.end());
            CHECK(top_speed(show) >= 200);
        } else {
            CHECK(std::ranges::adjacent_find(notes, std::less_equal()) == notes.end());
            CHECK(top_speed(show) < 100);
            CHECK(stage.travel().second > 80'000);
        }
    }
}

TEST_CASE("a new round replaces colour and tune at once, and its motion is dropped") {
    Stage stage;
    stage.start(Act::loses);
    stage.play_for(100ms);
    stage.start(Act::wins, colours::green);
    stage.play_for(1ms);
    CHECK(stage.all<Beak>().back().when == Time(100ms));
    CHECK(stage.driver->pose().beak == colours::green);
    CHECK(stage.driver->pose().hz == shows_for(Act::wins).front().tune.front().hz);
    stage.play_for();
    for (const auto& [when, wheels] : stage.all<Wheels>()) CHECK(std::abs(wheels.left) < 100);
}

TEST_CASE(
    "fifty rounds as fast as keys repeat leave no drift and no backlog, on a slow robot too") {
    Stage stage;
    stage.script->latency = Milliseconds(GENERATE(2, 8, 40));
    Random random(GENERATE(1, 2, 3));
    for (int round = 0; round < 50; ++round) {
        const auto& shows = shows_for(random.pick(std::array{Act::wins, Act::loses, Act::ties}));
        stage.start(shows[round % shows.size()]);
        stage.play_for(stage.script->latency * 2 + 30ms);
    }
    const Time last_round = stage.clock.now();
    stage.play_for();
    CHECK(stage.clock.now() - last_round <= 2s);
    CHECK(std::abs(stage.travel().first) * 20 < stage.travel().second);
}

TEST_CASE("a countdown leaves the beak and a result's tune alone, and the reveal lights at once") {
    Stage stage;
    const Cue ticks{.show = &shows_for(Act::countdown).front(), .is_aside = true};
    stage.start(Act::wins);
    stage.player.start(ticks, stage.clock.now());
    stage.play_for();
    CHECK(stage.pitches().size() == 4);

    stage.heard.clear();
    stage.script->latency = 8ms;
    stage.player.start(ticks, stage.clock.now());
    stage.play_for(175ms);
    CHECK_FALSE(stage.pitches().empty());
    const Time revealed = stage.clock.now();
    stage.start(Act::loses, colours::green);
    stage.play_for();
    REQUIRE(stage.all<Beak>().size() == 1);
    CHECK(stage.all<Beak>().front().when - revealed < 50ms);
    CHECK(stage.travel().second > 80'000);
}

TEST_CASE("a robot that is not level lights and sings, but does not move") {
    Stage stage;
    stage.script->acceleration = {153, 0, 21, 0};
    stage.start(Act::wins);
    stage.play_for();
    CHECK_FALSE(stage.player.level());
    CHECK(stage.all<Wheels>().empty());
    CHECK(stage.pitches().size() == 4);
}

TEST_CASE("quiet and still hold, and take effect in the middle of a show") {
    Stage stage;
    stage.start(Act::loses);
    stage.play_for(100ms);
    stage.player.set_limits({.quiet = true, .still = true}, stage.clock.now());
    stage.play_for();
    // It had turned at 80 for 100 ms, and comes back at 160.
    CHECK(stage.clock.now() == Time(150ms));
    CHECK(stage.last(3) == std::vector<Command>{Wheels{-160, 160}, Buzz{}, Wheels{}});

    stage.heard.clear();
    stage.start(Act::wins);
    stage.play_for();
    CHECK(stage.heard.size() == 1);
    CHECK(stage.all<Beak>().size() == 1);
}

TEST_CASE("a cue with no show cuts the flourish short, and turns the robot back") {
    Stage stage;
    stage.start(Act::finale);
    stage.play_for(330ms);
    stage.player.start({colours::off}, stage.clock.now());
    stage.play_for();
    CHECK(stage.clock.now() < Time(400ms));
    CHECK(stage.driver->pose() == Pose{.silent_at = Time(330ms)});
    CHECK(std::abs(stage.travel().first) < 200);
}

}  // namespace arcade::robot
