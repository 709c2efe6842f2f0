#include <set>

#include "logic/base/random.hpp"
#include "robot/finch_player.hpp"
#include "tests/robot/finch2_model.hpp"

namespace arcade::robot {
namespace {

/// The real link, routine player and driver, connected to a model of a Finch 2.0.
struct Finch2Rig : DeviceSource, LinkRunner {
    Devices finches() override { return {device}; }

    void start() override {}
    void stop() override { link.release(); }
    void play(const PlayRequest& request) override { link.play(request); }
    void set_limits(OutputLimits limits) override { link.set_limits(limits); }
    LinkState update(const Listener& /*listener*/) override { return link.state(); }

    /// Runs the link and the model for `length` of virtual time.
    void wait(Duration length) {
        for (const Time end = clock.now() + length; clock.now() < end;) {
            clock.sleep_until(*earliest({link.advance(), end}));
            was_ever_tilted = was_ever_tilted || !link.state().is_upright;
        }
        robot.run_until(clock.now());
    }

    /// Plays `routine` to its end, and returns how long it took.
    Duration perform(const Routine& routine) {
        if (link.state().problem) wait(1s);
        const Time began = clock.now();
        link.play({.colour = colours::blue, .routine = &routine});
        while (link.state().busy && clock.now() < began + 1min) wait(10ms);
        const Duration length = clock.now() - began;
        wait(100ms);
        return length;
    }

    /// Gives the link time to connect, and then starts the first routine for `game_event`.
    void begin(GameEvent game_event) {
        wait(1s);
        link.play({.colour = colours::blue, .routine = &routines_for(game_event).front()});
    }

    /// Gives the model each pace and each kind of coasting in turn, as Catch2 repeats the test.
    void vary_the_wheels() {
        robot.tick_rate = GENERATE(15, 28, 40, 60);
        robot.coast_ticks = GENERATE(0, 5, 12, 20, 30);
        robot.is_coast_fixed = GENERATE(false, true);
    }

    bool was_ever_tilted = false;  ///< True once the link has said that the robot is not upright.
    VirtualClock clock;
    std::shared_ptr<ModelDevice> device = std::make_shared<ModelDevice>();
    Finch2Model& robot = device->robot;
    Link link{clock, *this, {}};
};

std::vector<const Routine*> every_routine() {
    std::vector<const Routine*> routines;
    for (int game_event = 0; game_event <= static_cast<int>(GameEvent::wheels_test); ++game_event) {
        for (const Routine& routine : routines_for(static_cast<GameEvent>(game_event)))
            routines.push_back(&routine);
    }
    return routines;
}

}  // namespace

TEST_CASE("a Finch 2.0 ends every routine as it began, within 2 s, and is never flooded") {
    Finch2Rig rig;
    rig.robot.is_v1 = GENERATE(false, true);
    rig.robot.burst_interval = Milliseconds(GENERATE(10, 50, 70));
    rig.robot.tick_rate = GENERATE(15, 28, 40, 60);
    rig.robot.coast_ticks = 0;
    CAPTURE(rig.robot.tick_rate, rig.robot.burst_interval / 1ms);
    rig.wait(1s);
    for (const Routine* routine : every_routine()) {
        const int turns_before = rig.robot.turn_count;
        const Time began = rig.clock.now();
        rig.perform(*routine);
        CHECK((rig.robot.last_moved_at - began) / 1ms <= 2000);
        CHECK((rig.robot.turn_count > turns_before) == !routine->motion.empty());
        CHECK(rig.robot.ticks_left == 0);
        CHECK(std::abs(rig.robot.degrees()) < 2.5);
        CHECK(rig.robot.beak == colours::blue);
    }
    const auto too_close = [](Time first, Time second) { return second - first < 30ms; };
    CHECK(std::ranges::adjacent_find(rig.robot.sent_at, too_close) == rig.robot.sent_at.end());
    CHECK(rig.robot.connections == 1);
}

TEST_CASE(
    "a Finch 2.0 that stops dead rests within 3 degrees after each of 50 rounds, on any link") {
    Finch2Rig rig;
    rig.robot.is_v1 = GENERATE(false, true);
    rig.robot.tick_rate = GENERATE(15, 28, 60);
    rig.robot.coast_ticks = 0;
    struct Timing {
        Milliseconds burst_interval;
        Milliseconds report_delay;
    };
    const Timing timing =
        GENERATE(Timing{10ms, 0ms}, Timing{70ms, 0ms}, Timing{50ms, 300ms}, Timing{250ms, 0ms});
    rig.robot.burst_interval = timing.burst_interval;
    rig.robot.report_delay = timing.report_delay;
    CAPTURE(rig.robot.tick_rate, rig.robot.burst_interval / 1ms, rig.robot.report_delay / 1ms);
    const std::vector<const Routine*> routines = every_routine();
    Random random(7);
    for (int round = 0; round < 50; ++round) {
        // A quick player starts the next round before the routine is over.
        rig.link.play({.colour = colours::red, .routine = random.pick(routines)});
        rig.wait(Milliseconds(random.below(400)));
        rig.perform(*random.pick(routines));
        REQUIRE(std::abs(rig.robot.degrees()) < 3);
    }
    CHECK(rig.robot.turn_count > 100);
    CHECK(rig.robot.connections == 1);
}

TEST_CASE("a Finch 2.0 that coasts rests within 10 degrees after each of 50 rounds, within 2 s") {
    Finch2Rig rig;
    rig.vary_the_wheels();
    rig.robot.burst_interval = Milliseconds(GENERATE(10, 50, 70));
    CAPTURE(rig.robot.tick_rate, rig.robot.coast_ticks, rig.robot.is_coast_fixed,
            rig.robot.burst_interval / 1ms);
    const std::vector<const Routine*> routines = every_routine();
    Random random(7);
    rig.wait(1s);
    double worst_degrees = 0;
    Duration longest{};
    for (int round = 0; round < 50; ++round) {
        const Routine* routine = random.pick(routines);
        while (routine->motion.empty()) routine = random.pick(routines);
        const Time began = rig.clock.now();
        rig.perform(*routine);
        REQUIRE(rig.link.state().activity.value().moved);
        worst_degrees = std::max(worst_degrees, std::abs(rig.robot.degrees()));
        longest = std::max(longest, rig.robot.last_moved_at - began);
    }
    CAPTURE(worst_degrees, longest / 1ms);
    CHECK(worst_degrees < 10);
    CHECK(longest / 1ms <= 2000);
    CHECK_FALSE(rig.was_ever_tilted);
    // The encoders must not lose count, or the error would grow in a longer match.
    CHECK(std::abs(rig.robot.reported_ticks - rig.robot.actual_ticks) <
          2 * Finch2Model::ticks_per_degree);
}

TEST_CASE("a Finch 2.0 that coasts passes 100 tests of its wheels") {
    Finch2Rig rig;
    rig.vary_the_wheels();
    CAPTURE(rig.robot.tick_rate, rig.robot.coast_ticks, rig.robot.is_coast_fixed);
    int passes = 0;
    for (int check = 0; check < 100; ++check) {
        // Each check begins at a different moment between two reports.
        rig.wait(Milliseconds(check));
        rig.perform(routines_for(GameEvent::wheels_test).front());
        if (rig.link.state().activity.value().moved && std::abs(rig.robot.degrees()) < 10) ++passes;
    }
    CHECK(passes == 100);
    CHECK_FALSE(rig.was_ever_tilted);
}

TEST_CASE("a Finch 2.0 with one dead wheel fails its test, however far the other coasts") {
    Finch2Rig rig;
    rig.vary_the_wheels();
    rig.robot.is_right_wheel_dead = true;
    rig.perform(routines_for(GameEvent::wheels_test).front());
    CHECK_FALSE(rig.link.state().activity.value().moved);
    CHECK(rig.robot.speed == 0);
}

TEST_CASE("a held wheel of a Finch 2.0 is stopped, and the routine still ends") {
    Finch2Rig rig;
    rig.robot.tick_rate = 0;
    CHECK(rig.perform(routines_for(GameEvent::loses).front()) <= 2s);
    CHECK(rig.robot.turn_count == 1);
    CHECK(rig.robot.ticks_left == 0);
    CHECK_FALSE(rig.link.state().activity.value().moved);

    rig.robot.tick_rate = 40;
    rig.perform(routines_for(GameEvent::ties).front());
    CHECK(rig.robot.turn_count == 4);
}

TEST_CASE("a Finch 2.0 whose version is lost on the way is asked again") {
    Finch2Rig rig;
    rig.robot.version_replies_to_lose = GENERATE(1, 3);
    rig.wait(100ms);
    CHECK_FALSE(rig.link.state().problem);
    CHECK(rig.robot.connections == 1);
}

TEST_CASE("a Finch 2.0 that someone has turned stays as they left it") {
    Finch2Rig rig;
    rig.perform(routines_for(GameEvent::wins).front());
    rig.robot.actual_ticks = rig.robot.unreported_ticks = 30 * Finch2Model::ticks_per_degree;
    rig.wait(1s);
    rig.perform(routines_for(GameEvent::countdown).front());
    rig.perform(routines_for(GameEvent::wins).front());
    CHECK(std::abs(rig.robot.degrees() - 30) < 2.5);
}

TEST_CASE("a Finch 2.0 plays each note of each tune, and only a drum roll loses some") {
    Finch2Rig rig;
    rig.robot.burst_interval = Milliseconds(GENERATE(50, 70));
    for (const Routine* routine : every_routine()) {
        rig.robot.tones.clear();
        rig.perform(*routine);
        const auto& heard = rig.robot.tones;
        CHECK(std::ranges::adjacent_find(heard, {}, &Finch2Model::Tone::when) == heard.end());
        std::vector<Note> notes = routine->tune;
        std::erase_if(notes, [](const Note& note) { return note.hz == 0; });
        if (routine == &routines_for(GameEvent::drum_roll).front()) notes.resize(8, notes.front());
        REQUIRE(heard.size() == notes.size());
        for (std::size_t index = 0; index < notes.size(); ++index)
            CHECK(std::abs(heard[index].hz - notes[index].hz) <= notes[index].hz / 100);
    }
}

TEST_CASE("a Finch 2.0 moves only when it is upright") {
    Finch2Rig rig;
    rig.robot.is_upright = false;
    rig.perform(routines_for(GameEvent::wins).front());
    CHECK_FALSE(rig.link.state().is_upright);
    CHECK(rig.robot.turn_count == 0);
    CHECK(rig.robot.tones.size() == 4);
}

TEST_CASE("a Finch 2.0 that is tipped over in a routine keeps still, and turns back in the next") {
    Finch2Rig rig;
    rig.begin(GameEvent::wheels_test);
    rig.wait(200ms);
    rig.robot.is_upright = false;
    rig.wait(3s);
    CHECK(rig.robot.turn_count == 1);
    CHECK_FALSE(rig.link.state().busy);

    rig.robot.is_upright = true;
    rig.wait(1s);
    rig.perform(routines_for(GameEvent::ties).front());
    CHECK(std::abs(rig.robot.degrees()) < 2.5);
}

TEST_CASE("a jolt in the middle of a motion does not leave a Finch 2.0 turned away") {
    Finch2Rig rig;
    rig.begin(GameEvent::wheels_test);
    rig.wait(200ms);
    rig.robot.is_upright = false;
    rig.wait(600ms);
    rig.robot.is_upright = true;
    rig.wait(2s);
    CHECK(rig.robot.turn_count == 2);
    CHECK(std::abs(rig.robot.degrees()) < 2.5);
}

TEST_CASE("quiet and still take effect in the middle of a Finch 2.0's routine") {
    Finch2Rig rig;
    rig.begin(GameEvent::groans);
    rig.wait(600ms);
    REQUIRE(rig.robot.degrees() < -20);
    rig.link.set_limits({.quiet = true, .still = true});
    rig.wait(150ms);
    CHECK(rig.robot.tones.back().when + rig.robot.tones.back().length <= rig.clock.now());
    rig.wait(600ms);
    CHECK(std::abs(rig.robot.degrees()) < 2.5);
    const int turns_before = rig.robot.turn_count;
    rig.perform(routines_for(GameEvent::wins).front());
    CHECK(rig.robot.turn_count == turns_before);
}

TEST_CASE("a Finch 2.0 that vanishes in a swing stops by itself, and turns back on its return") {
    Finch2Rig rig;
    rig.begin(GameEvent::loses);
    rig.wait(200ms);
    rig.robot.is_in_range = false;
    rig.wait(1700ms);
    CHECK(rig.link.state().problem == Problem::out_of_range);
    CHECK_FALSE(rig.robot.is_connected);
    CHECK(rig.robot.ticks_left == 0);
    REQUIRE(rig.robot.degrees() > 30);

    rig.link.play({.colour = colours::green, .icon = icon_for(duel::Sign::scissors)});
    rig.robot.is_in_range = true;
    rig.wait(2s);
    CHECK_FALSE(rig.link.state().problem);
    CHECK(std::abs(rig.robot.degrees()) < 2.5);
    CHECK(rig.robot.beak == colours::green);
    CHECK(rig.robot.display != 0);
}

TEST_CASE("a Finch 2.0 that is released in a swing is stopped, dark and disconnected") {
    Finch2Rig rig;
    rig.begin(GameEvent::loses);
    rig.wait(200ms);
    const Time asked = rig.clock.now();
    rig.link.release();
    CHECK(rig.clock.now() - asked <= 30ms);
    rig.robot.run_until(asked + 80ms);
    CHECK(rig.robot.ticks_left == 0);
    CHECK(rig.robot.beak == colours::off);
    CHECK_FALSE(rig.robot.is_connected);
}

TEST_CASE("a Finch 2.0 that does not answer is connected afresh, and used once it does") {
    Finch2Rig rig;
    rig.robot.is_hung = true;
    rig.wait(1s);
    CHECK(rig.link.state().problem == Problem::not_answering);
    CHECK_FALSE(rig.robot.is_connected);
    rig.robot.is_hung = false;
    rig.wait(3s);
    CHECK_FALSE(rig.link.state().problem);
}

TEST_CASE("an idle Finch 2.0 is sent just enough to keep it from switching off") {
    Finch2Rig rig;
    rig.wait(1s);
    rig.robot.sent_at.clear();
    rig.wait(5min);
    CHECK((rig.robot.sent_at.size() >= 2 && rig.robot.sent_at.size() <= 5));
}

TEST_CASE("a Finch 2.0 displays its sign for as long as its beak has that colour") {
    Finch2Rig rig;
    rig.wait(1s);
    Finch finch(nullptr, &rig, {}, {});
    FinchPlayer player(duel::make_random_opponent(Random(1)), finch);
    const auto displayed = [&] {
        rig.wait(2s);
        return rig.robot.display;
    };
    std::set<int> pictures;
    for (const duel::Sign sign : duel::all_signs) {
        player.reveal({sign, sign, duel::Result::tie});
        pictures.insert(displayed());
    }
    CHECK((pictures.size() == 3 && !pictures.contains(0)));

    finch.perform(GameEvent::match_point, colours::green);
    CHECK(displayed() != 0);
    SECTION("another colour") {
        finch.perform(GameEvent::finale, colours::off);
    }
    SECTION("leaving the game") {
        finch.cancel_routine();
    }
    SECTION("a choice that is no sign") {
        finch.reveal(GameEvent::wins, colours::green, {});
    }
    CHECK(displayed() == 0);
}

}  // namespace arcade::robot
