#include "logic/base/random.hpp"
#include "robot/finch.hpp"
#include "robot/sim/simulated_link.hpp"
#include "tests/robot/rig.hpp"
#include "tests/support/catch.hpp"

namespace arcade::robot {
namespace {

enum class Cable { plugged_in, unplugged };

/// A Finch whose "real" robot is a MockFinch, which the test can unplug, hang and tilt.
struct Desk {
    explicit Desk(Cable cable = Cable::plugged_in) {
        robot.faults().is_unplugged = cable == Cable::unplugged;
        finch =
            std::make_unique<Finch>(&real, &stand_in, OutputLimits{},
                                    [this](RobotKind kind, const Traffic&) { last_heard = kind; });
    }

    /// Logs a command that the "real" robot obeyed, and tracks which way the robot faces.
    void record(const Command& command) {
        heading += Angle::turned(speed, clock.now() - last_command_at);
        last_command_at = clock.now();
        if (const auto* wheels = std::get_if<Wheels>(&command)) speed = wheels->left;
        if (std::holds_alternative<Stop>(command)) speed = 0;
        obeyed.push_back(command);
    }

    /// Runs the Finch for `length` of virtual time.
    void wait(Duration length) {
        for (const Time end = clock.now() + length; clock.now() < end; finch->update()) {
            clock.sleep_until(*earliest({end, real.due(), stand_in.due(), clock.now() + 10ms}));
        }
    }

    const Status& status() const { return finch->status(); }

    VirtualClock clock;
    std::vector<Command> obeyed;  ///< The commands that the "real" robot has obeyed.
    int speed = 0;                ///< The speed at which that robot is turning.
    Angle heading;                ///< How far that robot had turned by `last_command_at`.
    Time last_command_at;
    RobotKind last_heard =
        RobotKind::none;  ///< The robot whose message the recorder was given last.
    SimulatedLink real{
        clock, SimulatedLink::Pace::lifelike,
        std::make_unique<MockFinch>(clock, [this](const Command& command) { record(command); })};
    SimulatedLink stand_in{clock, SimulatedLink::Pace::lifelike};
    MockFinch& robot = dynamic_cast<MockFinch&>(real.simulator());
    std::unique_ptr<Finch> finch;
};

}  // namespace

TEST_CASE("a robot that is plugged in shows the last colour, but does not play the routine") {
    Desk desk(Cable::unplugged);
    desk.finch->perform(GameEvent::wins, colours::blue);
    desk.wait(100ms);
    CHECK(desk.status().robot_kind == RobotKind::simulated);
    CHECK(desk.status().pose.turn_speed != 0);

    desk.robot.faults().is_unplugged = false;
    desk.wait(3s);
    CHECK(desk.status().robot_kind == RobotKind::real);
    CHECK(desk.last_heard == RobotKind::real);
    std::erase_if(desk.obeyed,
                  [](const Command& command) { return std::holds_alternative<Sensor>(command); });
    CHECK(desk.obeyed == std::vector<Command>{Stop{}, Beak{colours::blue}});
}

TEST_CASE("the stand-in takes over from a lost robot in its colour, until it is back") {
    Desk desk;
    desk.finch->perform(GameEvent::ties, colours::green);
    desk.wait(2s);
    const bool hangs = GENERATE(true, false);
    bool& fault = hangs ? desk.robot.faults().is_hung : desk.robot.faults().is_unplugged;
    fault = true;
    desk.wait(1s);
    CHECK(desk.status().problem == (hangs ? Problem::not_answering : Problem::none_found));
    CHECK(desk.status().robot_kind == RobotKind::simulated);
    CHECK(desk.status().pose.beak == colours::green);
    fault = false;
    desk.wait(1s);
    CHECK(desk.status().robot_kind == RobotKind::real);
}

TEST_CASE("a robot that is busy or forbidden is tried again") {
    Desk desk(Cable::unplugged);
    desk.robot.quirks.open_error = GENERATE(Problem::busy, Problem::no_permission);
    desk.robot.apply(SimulatorEvent::plug);
    desk.wait(1s);
    CHECK(desk.status().problem == desk.robot.quirks.open_error);
    desk.robot.quirks.open_error.reset();
    desk.wait(300ms);
    CHECK(desk.status().robot_kind == RobotKind::real);
}

TEST_CASE("an idle robot is kept awake, and a tilt is noticed") {
    Desk desk;
    desk.wait(4s);
    CHECK(desk.obeyed.size() > 10);
    desk.robot.apply(SimulatorEvent::tilt);
    desk.wait(400ms);
    CHECK_FALSE(desk.status().is_upright);
}

TEST_CASE("the original Finch's own turning is not taken for a tilt, but a real one stops it") {
    Desk desk;
    desk.robot.quirks.reads_as_tilted_in_turns = true;
    const auto count_turns = [&] {
        return std::ranges::count_if(desk.obeyed, [](const Command& command) {
            return std::holds_alternative<Wheels>(command) && std::get<Wheels>(command).left != 0;
        });
    };
    desk.wait(1s);
    // Each routine starts as soon as the wheels have stopped for the one before.
    for (int round = 0; round < 10; ++round) {
        const auto turns_before = count_turns();
        desk.finch->perform(GameEvent::wins_again, colours::blue);
        do {
            desk.wait(10ms);
            REQUIRE(desk.status().is_upright);
        } while (count_turns() == turns_before || desk.speed != 0);
    }
    desk.robot.apply(SimulatorEvent::tilt);
    const auto turns_before = count_turns();
    desk.finch->perform(GameEvent::wins_again, colours::blue);
    desk.wait(2s);
    CHECK(count_turns() == turns_before);
    CHECK_FALSE(desk.status().is_upright);
}

TEST_CASE("a swing that Ctrl-Z cuts short is corrected afterwards") {
    Desk desk;
    desk.finch->perform(GameEvent::groans, colours::red);
    desk.wait(400ms);
    desk.finch->suspend();
    CHECK(desk.speed == 0);
    CHECK(desk.heading == Angle::turned(-80, 400ms));
    desk.wait(1min);
    desk.finch->resume();
    desk.wait(1s);
    CHECK(desk.heading == Angle());
}

TEST_CASE("a robot that hangs in a motion, with its wheels turning, turns back when it recovers") {
    const GameEvent game_event = GENERATE(GameEvent::loses, GameEvent::wins, GameEvent::ties);
    const bool replies_only_to_sensors = GENERATE(false, true);
    for (Milliseconds hangs_after = 10ms; hangs_after < 1500ms; hangs_after += 70ms) {
        for (const Milliseconds length : {40ms, 200ms, 700ms, 1200ms}) {
            CAPTURE(game_event, replies_only_to_sensors, hangs_after.count(), length.count());
            Desk desk(Cable::unplugged);
            desk.robot.quirks.replies_only_to_sensors = replies_only_to_sensors;
            desk.robot.apply(SimulatorEvent::plug);
            desk.wait(1s);
            desk.finch->perform(game_event, colours::red);
            desk.wait(hangs_after);
            desk.robot.faults().is_hung = true;
            desk.wait(length);
            desk.robot.faults().is_hung = false;
            desk.wait(4s);
            REQUIRE(desk.speed == 0);
            REQUIRE(desk.heading.magnitude().time_at_speed(full_speed) / 1ms <= 40);
        }
    }
}

TEST_CASE("after any run of faults and routines, a working robot ends up in use and at rest") {
    for (int seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Desk desk;
        Colour colour;
        for (int step = 0; step < 30; ++step) {
            desk.robot.quirks.latency = Milliseconds(random.below(20));
            desk.robot.faults().is_hung = random.below(5) == 0;
            desk.robot.faults().is_unplugged = random.below(5) == 0;
            colour = random.pick(std::array{colours::red, colours::green, colours::blue});
            desk.finch->perform(
                random.pick(std::array{GameEvent::wins, GameEvent::loses, GameEvent::finale}),
                colour);
            desk.wait(Milliseconds(random.below(900)));
            REQUIRE(desk.status().robot_kind != RobotKind::none);
        }
        desk.robot.quirks = {};
        desk.robot.faults() = {};
        desk.wait(4s);
        REQUIRE(desk.status().robot_kind == RobotKind::real);
        REQUIRE(desk.status().pose.beak == colour);
        REQUIRE(desk.speed == 0);
    }
}

}  // namespace arcade::robot
