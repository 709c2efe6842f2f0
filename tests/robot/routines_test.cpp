#include "logic/base/random.hpp"
#include "robot/routines/routine_player.hpp"
#include "tests/robot/rig.hpp"
#include "tests/support/catch.hpp"

namespace arcade::robot {
namespace {

/// How far the left wheel has travelled, as its speed multiplied by milliseconds.
struct WheelTravel {
    long net = 0;    ///< Forward travel minus backward travel.
    long total = 0;  ///< Forward travel plus backward travel.
};

/// A routine player, with a driver and a mock robot to play on.
struct Stage : Rig {
    Stage() { driver->greet(); }

    void start(const Routine& routine, Colour colour = colours::red) {
        player.start({.colour = colour, .routine = &routine}, clock.now());
    }
    void start(GameEvent game_event, Colour colour = colours::red) {
        start(routines_for(game_event).front(), colour);
    }

    /// Plays for `length` of virtual time, or until the routine ends if that is sooner.
    void play_for(Duration length = 1h) {
        const Time limit = clock.now() + length;
        while (const Deadline due = player.advance(*driver, clock.now())) {
            clock.sleep_until(std::min(*due, limit));
            if (clock.now() >= limit) return;
        }
    }

    /// Returns how far the left wheel has travelled, going by the commands that the robot obeyed.
    WheelTravel travel() const {
        const auto commands = all<Wheels>();
        WheelTravel sums;
        for (std::size_t index = 0; index + 1 < commands.size(); ++index) {
            const Duration length = commands[index + 1].when - commands[index].when;
            const long moved = commands[index].command.left * (length / 1ms);
            sums.net += moved;
            sums.total += std::abs(moved);
        }
        return sums;
    }

    /// Returns the pitch of each buzzer command that the robot obeyed, oldest first.
    std::vector<int> pitches() const {
        std::vector<int> found;
        for (const auto& [when, buzz] : all<Buzz>()) found.push_back(buzz.hz);
        return found;
    }

    RoutinePlayer player;
};

int top_speed(const Routine& routine) {
    int top = 0;
    for (const Swing& swing : routine.motion) top = std::max(top, std::abs(swing.speed));
    return top;
}

}  // namespace

TEST_CASE("every routine turns on the spot, ends as it began, and is over within 2 s") {
    for (int game_event = 0; game_event <= static_cast<int>(GameEvent::wheels_test); ++game_event) {
        for (const Routine& routine : routines_for(static_cast<GameEvent>(game_event))) {
            CAPTURE(game_event);
            Stage stage;
            stage.start(routine, colours::blue);
            stage.play_for();
            CHECK(stage.clock.now() - Time() <= 2s);
            CHECK(stage.travel().net == 0);
            CHECK(stage.driver->pose().turn_speed == 0);
            CHECK(stage.driver->pose().beak == colours::blue);
            for (const auto& [when, wheels] : stage.all<Wheels>())
                CHECK(wheels.left == -wheels.right);
        }
    }
}

TEST_CASE("win, loss and tie can be told apart by sound alone and by motion alone") {
    const GameEvent game_event = GENERATE(GameEvent::wins, GameEvent::wins_again, GameEvent::loses,
                                          GameEvent::loses_again, GameEvent::ties);
    for (const Routine& routine : routines_for(game_event)) {
        Stage stage;
        stage.start(routine);
        stage.play_for();
        const std::vector<int> notes = stage.pitches();
        CHECK(stage.all<Beak>().size() == 1);
        if (game_event == GameEvent::ties) {
            CHECK(notes == std::vector(2, notes.front()));
            CHECK(stage.travel().total < 40'000);
        } else if (game_event == GameEvent::wins || game_event == GameEvent::wins_again) {
            CHECK(std::ranges::adjacent_find(notes, std::greater_equal()) == notes.end());
            CHECK(top_speed(routine) >= 200);
        } else {
            CHECK(std::ranges::adjacent_find(notes, std::less_equal()) == notes.end());
            CHECK(top_speed(routine) < 100);
            CHECK(stage.travel().total > 80'000);
        }
    }
}

TEST_CASE("a new round replaces colour and tune at once, and its motion is dropped") {
    Stage stage;
    stage.start(GameEvent::loses);
    stage.play_for(100ms);
    stage.start(GameEvent::wins, colours::green);
    stage.play_for(1ms);
    CHECK(stage.all<Beak>().back().when == Time(100ms));
    CHECK(stage.driver->pose().beak == colours::green);
    CHECK(stage.driver->pose().last_note_hz ==
          routines_for(GameEvent::wins).front().tune.front().hz);
    stage.play_for();
    for (const auto& [when, wheels] : stage.all<Wheels>()) CHECK(std::abs(wheels.left) < 100);
}

TEST_CASE(
    "fifty rounds as fast as keys repeat leave no drift and no backlog, on a slow robot too") {
    Stage stage;
    stage.robot.quirks.latency = Milliseconds(GENERATE(2, 8, 40));
    Random random(GENERATE(1, 2, 3));
    for (int round = 0; round < 50; ++round) {
        const auto& routines = routines_for(
            random.pick(std::array{GameEvent::wins, GameEvent::loses, GameEvent::ties}));
        stage.start(routines[round % routines.size()]);
        stage.play_for(stage.robot.quirks.latency * 2 + 30ms);
    }
    const Time last_round = stage.clock.now();
    stage.play_for();
    CHECK(stage.clock.now() - last_round <= 2s);
    CHECK(std::abs(stage.travel().net) * 20 < stage.travel().total);
}

TEST_CASE("a countdown leaves the beak and a result's tune alone, and the reveal lights at once") {
    Stage stage;
    const PlayRequest ticks{.routine = &routines_for(GameEvent::countdown).front(),
                            .is_tune_only = true};
    stage.start(GameEvent::wins);
    stage.player.start(ticks, stage.clock.now());
    stage.play_for();
    CHECK(stage.pitches().size() == 4);

    stage.obeyed.clear();
    stage.robot.quirks.latency = 8ms;
    stage.player.start(ticks, stage.clock.now());
    stage.play_for(175ms);
    CHECK_FALSE(stage.pitches().empty());
    const Time revealed = stage.clock.now();
    stage.start(GameEvent::loses, colours::green);
    stage.play_for();
    REQUIRE(stage.all<Beak>().size() == 1);
    CHECK(stage.all<Beak>().front().when - revealed < 50ms);
    CHECK(stage.travel().total > 80'000);
}

TEST_CASE("a tilted robot lights and sings, but does not move") {
    Stage stage;
    stage.robot.apply(SimulatorEvent::tilt);
    stage.start(GameEvent::wins);
    stage.play_for();
    CHECK_FALSE(stage.player.is_upright());
    CHECK(stage.all<Wheels>().empty());
    CHECK(stage.pitches().size() == 4);
}

TEST_CASE("quiet and still apply, and take effect in the middle of a routine") {
    Stage stage;
    stage.start(GameEvent::loses);
    stage.play_for(100ms);
    stage.player.set_limits({.quiet = true, .still = true}, stage.clock.now());
    stage.play_for();
    // The robot had turned at 80 for 100 ms, and comes back at 160.
    CHECK(stage.clock.now() == Time(150ms));
    CHECK(stage.last(3) == std::vector<Command>{Wheels{-160, 160}, Buzz{}, Wheels{}});

    stage.obeyed.clear();
    stage.start(GameEvent::wins);
    stage.play_for();
    CHECK(stage.obeyed.size() == 1);
    CHECK(stage.all<Beak>().size() == 1);
}

TEST_CASE("a cue with no routine cuts the finale short, and turns the robot back") {
    Stage stage;
    stage.start(GameEvent::finale);
    stage.play_for(330ms);
    stage.player.start({.colour = colours::off}, stage.clock.now());
    stage.play_for();
    CHECK(stage.clock.now() < Time(400ms));
    CHECK(stage.driver->pose() == Pose{.last_note_ends_at = Time(330ms)});
    CHECK(std::abs(stage.travel().net) < 200);
}

}  // namespace arcade::robot
