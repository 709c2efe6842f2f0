#include "robot/problem.hpp"
#include "tests/robot/rig.hpp"
#include "tests/support/catch.hpp"

namespace arcade::robot {

TEST_CASE("the driver opens with two temperature reads and a stop") {
    Rig rig;
    rig.driver->greet();
    CHECK(rig.last(3) == std::vector<Command>{Sensor::temperature, Sensor::temperature, Stop{}});
}

TEST_CASE("a stale reply is never taken for the answer, whatever its tag") {
    for (int tag = 0; tag < 256; ++tag) {
        Rig rig;
        rig.robot.quirks.stale_reply = Report{99, 99, 0, 0, 0, 0, 0, static_cast<Tag>(tag)};
        rig.driver->greet();
        REQUIRE(decode_light(rig.driver->read(Sensor::light)).left == 120);
    }
    Rig rig;
    rig.robot.quirks.stale_reply = Report{99, 99, 0, 0, 0, 0, 0, 200};
    CHECK(decode_light(rig.driver->read(Sensor::light)).left == 120);
}

TEST_CASE("the driver waits for each reply, or only spaces commands out if there are none") {
    Rig rig;
    rig.robot.quirks.latency = 3ms;
    rig.robot.quirks.replies_only_to_sensors = GENERATE(false, true);
    rig.driver->greet();
    const Time before = rig.clock.now();
    rig.driver->execute(Beak{colours::red});
    CHECK(rig.clock.now() - before == (rig.robot.quirks.replies_only_to_sensors ? 8ms : 3ms));
}

TEST_CASE("only an unanswered sensor read means a lost robot") {
    Rig rig;
    rig.driver->greet();
    rig.robot.faults().is_hung = true;
    const Time before = rig.clock.now();
    CHECK_NOTHROW(rig.driver->execute(Beak{colours::red}));
    CHECK_THROWS_WITH(rig.driver->read(Sensor::light), has("not answering"));
    CHECK(rig.clock.now() - before == 500ms);

    rig.robot.faults().is_hung = false;
    CHECK_NOTHROW(rig.driver->greet());
}

TEST_CASE("destroying a driver leaves the robot stopped, silent and idle") {
    Rig rig;
    rig.driver->greet();
    rig.driver->execute(Wheels{100, -100});
    rig.driver.reset();
    CHECK(rig.last(3) == std::vector<Command>{Stop{}, Buzz{}, Idle{}});
}

TEST_CASE("a hung or unplugged robot does not hold up parking") {
    Rig rig;
    rig.driver->greet();
    rig.robot.apply(GENERATE(SimulatorEvent::unplug, SimulatorEvent::hang));
    rig.driver.reset();
    CHECK(rig.clock.now() - Time() < 250ms);
}

}  // namespace arcade::robot
