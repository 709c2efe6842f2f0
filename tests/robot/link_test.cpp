#include "logic/base/random.hpp"
#include "robot/finch.hpp"
#include "robot/sim/simulated_link.hpp"
#include "tests/support/catch.hpp"

namespace arcade::robot {
namespace {

/// A Finch whose "real" robot is a second simulator, which the test can plug, hang and tilt.
struct Desk {
    explicit Desk(bool plugged_in = true) {
        script.unplugged = !plugged_in;
        real.simulator().record = [this](const Command& command) {
            heading += speed * (clock.now() - since);
            since = clock.now();
            if (const auto* wheels = std::get_if<Wheels>(&command)) speed = wheels->left;
            if (std::holds_alternative<Stop>(command)) speed = 0;
            obeyed.push_back(command);
        };
        finch.emplace(&real, &stand_in, OutputLimits{},
                      [this](Body body, const Traffic&) { last_heard = body; });
    }

    void wait(Duration length) {
        for (const Time end = clock.now() + length; clock.now() < end; finch->update()) {
            clock.sleep_until(*earliest({end, real.due(), stand_in.due(), clock.now() + 10ms}));
        }
    }

    const Status& status() const { return finch->status(); }

    VirtualClock clock;
    std::vector<Command> obeyed;
    int speed = 0;
    Duration heading{};
    Time since;
    Body last_heard = Body::none;
    SimulatedLink real{clock, SimulatedLink::Pace::lifelike};
    SimulatedLink stand_in{clock, SimulatedLink::Pace::lifelike};
    Simulator::Script& script = real.simulator().script;
    std::optional<Finch> finch;
};

}  // namespace

TEST_CASE("a robot that is plugged in takes up the colour, but not the show") {
    Desk desk(false);
    desk.finch->perform(Act::wins, colours::blue);
    desk.wait(100ms);
    CHECK(desk.status().body == Body::simulated);
    CHECK(desk.status().pose.turn != 0);

    desk.script.unplugged = false;
    desk.wait(3s);
    CHECK(desk.status().body == Body::real);
    CHECK(desk.last_heard == Body::real);
    std::erase_if(desk.obeyed,
                  [](const Command& command) { return std::holds_alternative<Sensor>(command); });
    CHECK(desk.obeyed == std::vector<Command>{Stop{}, Beak{colours::blue}});
}

TEST_CASE("the stand-in takes over from a lost robot in its colour, until it is back") {
    Desk desk;
    desk.finch->perform(Act::ties, colours::green);
    desk.wait(2s);
    const bool hangs = GENERATE(true, false);
    bool& fault = hangs ? desk.script.hung : desk.script.unplugged;
    fault = true;
    desk.wait(1s);
    CHECK(desk.status().problem == (hangs ? Problem::not_answering : Problem::none_found));
    CHECK(desk.status().body == Body::simulated);
    CHECK(desk.status().pose.beak == colours::green);
    fault = false;
    desk.wait(1s);
    CHECK(desk.status().body == Body::real);
}

TEST_CASE("a robot that is busy or forbidden is tried again") {
    Desk desk(false);
    desk.script = {.refusal = GENERATE(Problem::busy, Problem::no_permission)};
    desk.wait(1s);
    CHECK(desk.status().problem == desk.script.refusal);
    desk.script.refusal.reset();
    desk.wait(300ms);
    CHECK(desk.status().body == Body::real);
}

TEST_CASE("an idle robot is kept awake, and a tilt is noticed") {
    Desk desk;
    desk.wait(4s);
    CHECK(desk.obeyed.size() > 10);
    desk.script.acceleration = {153, 0, 21, 0};
    desk.wait(400ms);
    CHECK_FALSE(desk.status().level);
}

TEST_CASE("a swing that Ctrl-Z cuts short is made good afterwards") {
    Desk desk;
    desk.finch->perform(Act::groans, colours::red);
    desk.wait(400ms);
    desk.finch->rest();
    CHECK(desk.speed == 0);
    CHECK(desk.heading == -80 * 400ms);
    desk.wait(1min);
    desk.finch->wake();
    desk.wait(1s);
    CHECK(desk.heading == 0s);
}

TEST_CASE("a robot that hangs in a motion, with its wheels turning, turns back when it recovers") {
    const Act act = GENERATE(Act::loses, Act::wins, Act::ties);
    const bool terse = GENERATE(false, true);
    for (Milliseconds into = 10ms; into < 1500ms; into += 70ms) {
        for (const Milliseconds length : {40ms, 200ms, 700ms, 1200ms}) {
            CAPTURE(act, terse, into.count(), length.count());
            Desk desk(false);
            desk.script = {.terse = terse};
            desk.wait(1s);
            desk.finch->perform(act, colours::red);
            desk.wait(into);
            desk.script.hung = true;
            desk.wait(length);
            desk.script.hung = false;
            desk.wait(4s);
            REQUIRE(desk.speed == 0);
            REQUIRE(abs(desk.heading) / 255 / 1ms <= 40);
        }
    }
}

TEST_CASE("after any run of faults and shows, a sound robot ends up in use and at rest") {
    for (int seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Desk desk;
        Colour colour;
        for (int step = 0; step < 30; ++step) {
            desk.script = {.latency = Milliseconds(random.below(20)),
                           .hung = random.below(5) == 0,
                           .unplugged = random.below(5) == 0};
            colour = random.pick(std::array{colours::red, colours::green, colours::blue});
            desk.finch->perform(random.pick(std::array{Act::wins, Act::loses, Act::finale}),
                                colour);
            desk.wait(Milliseconds(random.below(900)));
            REQUIRE(desk.status().body != Body::none);
        }
        desk.script = {};
        desk.wait(4s);
        REQUIRE(desk.status().body == Body::real);
        REQUIRE(desk.status().pose.beak == colour);
        REQUIRE(desk.speed == 0);
    }
}

}  // namespace arcade::robot
