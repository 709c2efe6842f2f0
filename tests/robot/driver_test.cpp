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
        rig.script->stale = Report{99, 99, 0, 0, 0, 0, 0, static_cast<Tag>(tag)};
        rig.driver->greet();
        REQUIRE(light(rig.driver->read(Sensor::light)).left == 120);
    }
    Rig rig;
    rig.script->stale = Report{99, 99, 0, 0, 0, 0, 0, 200};
    CHECK(light(rig.driver->read(Sensor::light)).left == 120);
}

TEST_CASE("the driver waits for each echo, or only spaces commands out if there are none") {
    Rig rig;
    rig.script->latency = 3ms;
    rig.script->terse = GENERATE(false, true);
    rig.driver->greet();
    const Time before = rig.clock.now();
    rig.driver->tell(Beak{colours::red});
    CHECK(rig.clock.now() - before == (rig.script->terse ? 8ms : 3ms));
}

TEST_CASE("only an unanswered sensor read means a lost robot") {
    Rig rig;
    rig.driver->greet();
    rig.script->hung = true;
    const Time before = rig.clock.now();
    CHECK_NOTHROW(rig.driver->tell(Beak{colours::red}));
    CHECK_THROWS_WITH(rig.driver->read(Sensor::light), has("not answering"));
    CHECK(rig.clock.now() - before == 500ms);

    rig.script->hung = false;
    CHECK_NOTHROW(rig.driver->greet());
}

TEST_CASE("a driver that goes leaves the robot stopped, silent and idle") {
    Rig rig;
    rig.driver->greet();
    rig.driver->tell(Wheels{100, -100});
    rig.driver.reset();
    CHECK(rig.last(3) == std::vector<Command>{Stop{}, Buzz{}, Idle{}});
}

TEST_CASE("a hung or unplugged robot does not hold up parking") {
    Rig rig;
    rig.driver->greet();
    (GENERATE(false, true) ? rig.script->hung : rig.script->unplugged) = true;
    rig.driver.reset();
    CHECK(rig.clock.now() - Time() < 250ms);
}

}  // namespace arcade::robot
