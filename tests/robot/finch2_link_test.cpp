#include <set>

#include "logic/base/random.hpp"
#include "robot/finch_player.hpp"
#include "tests/robot/finch2_model.hpp"

namespace arcade::robot {
namespace {

/// The real link, player and driver, with the model for a robot.
struct Room : DeviceSource, LinkRunner {
    Devices finches() override { return {device}; }

    void start() override {}
    void stop() override { link.release(); }
    void play(const Cue& cue) override { link.play(cue); }
    void set_limits(OutputLimits limits) override { link.set_limits(limits); }
    LinkState update(const Listener& /*listener*/) override { return link.state(); }

    void wait(Duration length) {
        for (const Time end = clock.now() + length; clock.now() < end;)
            clock.sleep_until(*earliest({link.advance(), end}));
        robot.run_until(clock.now());
    }

    /// Returns how long the show took.
    Duration perform(const Show& show) {
        if (link.state().problem) wait(1s);
        const Time began = clock.now();
        link.play({colours::blue, &show});
        while (link.state().busy && clock.now() < began + 1min) wait(10ms);
        const Duration length = clock.now() - began;
        wait(100ms);
        return length;
    }

    void begin(Act act) {
        wait(1s);
        link.play({colours::blue, &shows_for(act).front()});
    }

    VirtualClock clock;
    std::shared_ptr<ModelDevice> device = std::make_shared<ModelDevice>();
    Finch2Model& robot = device->robot;
    Link link{clock, *this, {}};
};

std::vector<const Show*> every_show() {
    std::vector<const Show*> shows;
    for (int act = 0; act <= static_cast<int>(Act::wheels_test); ++act) {
        for (const Show& show : shows_for(static_cast<Act>(act))) shows.push_back(&show);
    }
    return shows;
}

}  // namespace

TEST_CASE("a Finch 2.0 ends every show as it began, within 2 s, and is never flooded") {
    Room room;
    room.robot.is_v1 = GENERATE(false, true);
    room.robot.burst_interval = Milliseconds(GENERATE(10, 50, 70));
    room.robot.pace = GENERATE(15, 28, 40, 60);
    CAPTURE(room.robot.pace, room.robot.burst_interval / 1ms);
    room.wait(1s);
    for (const Show* show : every_show()) {
        const int moves = room.robot.moves;
        const Time began = room.clock.now();
        room.perform(*show);
        CHECK((room.robot.last_moved - began) / 1ms <= 2000);
        CHECK((room.robot.moves > moves) == !show->motion.empty());
        CHECK(room.robot.ticks_left == 0);
        CHECK(std::abs(room.robot.degrees()) < 2.5);
        CHECK(room.robot.beak == colours::blue);
    }
    const auto too_close = [](Time first, Time second) { return second - first < 30ms; };
    CHECK(std::ranges::adjacent_find(room.robot.sent_at, too_close) == room.robot.sent_at.end());
    CHECK(room.robot.connections == 1);
}

TEST_CASE(
    "a Finch 2.0 rests within 3 degrees after each of 50 rounds, whatever its wheels and link") {
    Room room;
    room.robot.is_v1 = GENERATE(false, true);
    room.robot.pace = GENERATE(15, 28, 60);
    using Timing = std::pair<Milliseconds, Milliseconds>;
    std::tie(room.robot.burst_interval, room.robot.report_delay) =
        GENERATE(Timing{10ms, 0ms}, Timing{70ms, 0ms}, Timing{50ms, 300ms}, Timing{250ms, 0ms});
    CAPTURE(room.robot.pace, room.robot.burst_interval / 1ms, room.robot.report_delay / 1ms);
    const std::vector<const Show*> shows = every_show();
    Random random(7);
    for (int round = 0; round < 50; ++round) {
        // A quick player starts the next round before the show is over.
        room.link.play({colours::red, random.pick(shows)});
        room.wait(Milliseconds(random.below(400)));
        room.perform(*random.pick(shows));
        REQUIRE(std::abs(room.robot.degrees()) < 3);
    }
    CHECK(room.robot.moves > 100);
    CHECK(room.robot.connections == 1);
}

TEST_CASE("a held wheel of a Finch 2.0 is stopped, and the show still ends") {
    Room room;
    room.robot.pace = 0;
    CHECK(room.perform(shows_for(Act::loses).front()) <= 2s);
    CHECK(room.robot.moves == 1);
    CHECK(room.robot.ticks_left == 0);
    CHECK_FALSE(room.link.state().deeds.value().moved);

    room.robot.pace = 40;
    room.perform(shows_for(Act::ties).front());
    CHECK(room.robot.moves == 4);
}

TEST_CASE("a Finch 2.0 whose version is lost on the way is asked again") {
    Room room;
    room.robot.versions_to_lose = GENERATE(1, 3);
    room.wait(100ms);
    CHECK_FALSE(room.link.state().problem);
    CHECK(room.robot.connections == 1);
}

TEST_CASE("a Finch 2.0 that someone has turned stays as they left it") {
    Room room;
    room.perform(shows_for(Act::wins).front());
    room.robot.ticks = room.robot.uncounted = 30 * 4.335;
    room.wait(1s);
    room.perform(shows_for(Act::countdown).front());
    room.perform(shows_for(Act::wins).front());
    CHECK(std::abs(room.robot.degrees() - 30) < 2.5);
}

TEST_CASE("a Finch 2.0 plays each note of each tune, and only a drum roll is thinned") {
    Room room;
    room.robot.burst_interval = Milliseconds(GENERATE(50, 70));
    for (const Show* show : every_show()) {
        room.robot.tones.clear();
        room.perform(*show);
        const auto& heard = room.robot.tones;
        CHECK(std::ranges::adjacent_find(heard, {}, &Finch2Model::Tone::when) == heard.end());
        std::vector<Note> notes = show->tune;
        std::erase_if(notes, [](const Note& note) { return note.hz == 0; });
        if (show == &shows_for(Act::drum_roll).front()) notes.resize(8, notes.front());
        REQUIRE(heard.size() == notes.size());
        for (std::size_t at = 0; at < notes.size(); ++at)
            CHECK(std::abs(heard[at].hz - notes[at].hz) <= notes[at].hz / 100);
    }
}

TEST_CASE("a Finch 2.0 moves only when it is level") {
    Room room;
    room.robot.is_level = false;
    room.perform(shows_for(Act::wins).front());
    CHECK_FALSE(room.link.state().level);
    CHECK(room.robot.moves == 0);
    CHECK(room.robot.tones.size() == 4);
}

TEST_CASE("a Finch 2.0 that is tipped over in a show keeps still, and comes home with the next") {
    Room room;
    room.begin(Act::wheels_test);
    room.wait(200ms);
    room.robot.is_level = false;
    room.wait(3s);
    CHECK(room.robot.moves == 1);
    CHECK_FALSE(room.link.state().busy);

    room.robot.is_level = true;
    room.wait(1s);
    room.perform(shows_for(Act::ties).front());
    CHECK(std::abs(room.robot.degrees()) < 2.5);
}

TEST_CASE("a jolt in the middle of a motion does not leave a Finch 2.0 turned away") {
    Room room;
    room.begin(Act::wheels_test);
    room.wait(200ms);
    room.robot.is_level = false;
    room.wait(600ms);
    room.robot.is_level = true;
    room.wait(2s);
    CHECK(room.robot.moves == 2);
    CHECK(std::abs(room.robot.degrees()) < 2.5);
}

TEST_CASE("quiet and still take effect in the middle of a Finch 2.0's show") {
    Room room;
    room.begin(Act::groans);
    room.wait(600ms);
    REQUIRE(room.robot.degrees() < -20);
    room.link.set_limits({.quiet = true, .still = true});
    room.wait(150ms);
    CHECK(room.robot.tones.back().when + room.robot.tones.back().length <= room.clock.now());
    room.wait(600ms);
    CHECK(std::abs(room.robot.degrees()) < 2.5);
    const int moves = room.robot.moves;
    room.perform(shows_for(Act::wins).front());
    CHECK(room.robot.moves == moves);
}

TEST_CASE("a Finch 2.0 that vanishes in a swing stops by itself, and turns back on its return") {
    Room room;
    room.begin(Act::loses);
    room.wait(200ms);
    room.robot.is_in_range = false;
    room.wait(1700ms);
    CHECK(room.link.state().problem == Problem::out_of_range);
    CHECK_FALSE(room.robot.is_connected);
    CHECK(room.robot.ticks_left == 0);
    REQUIRE(room.robot.degrees() > 30);

    room.link.play({colours::green, nullptr, false, icon_for(duel::Sign::scissors)});
    room.robot.is_in_range = true;
    room.wait(2s);
    CHECK_FALSE(room.link.state().problem);
    CHECK(std::abs(room.robot.degrees()) < 2.5);
    CHECK(room.robot.beak == colours::green);
    CHECK(room.robot.display != 0);
}

TEST_CASE("a Finch 2.0 that is let go in a swing is stopped, dark and disconnected") {
    Room room;
    room.begin(Act::loses);
    room.wait(200ms);
    const Time asked = room.clock.now();
    room.link.release();
    CHECK(room.clock.now() - asked <= 30ms);
    room.robot.run_until(asked + 80ms);
    CHECK(room.robot.ticks_left == 0);
    CHECK(room.robot.beak == colours::off);
    CHECK_FALSE(room.robot.is_connected);
}

TEST_CASE("a Finch 2.0 that does not answer is connected afresh, and used once it does") {
    Room room;
    room.robot.is_hung = true;
    room.wait(1s);
    CHECK(room.link.state().problem == Problem::not_answering);
    CHECK_FALSE(room.robot.is_connected);
    room.robot.is_hung = false;
    room.wait(3s);
    CHECK_FALSE(room.link.state().problem);
}

TEST_CASE("an idle Finch 2.0 is sent just enough to keep it from switching off") {
    Room room;
    room.wait(1s);
    room.robot.sent_at.clear();
    room.wait(5min);
    CHECK((room.robot.sent_at.size() >= 2 && room.robot.sent_at.size() <= 5));
}

TEST_CASE("a Finch 2.0 displays its sign for as long as its beak has that colour") {
    Room room;
    room.wait(1s);
    Finch finch(nullptr, &room, {}, {});
    FinchPlayer player(duel::make_random_opponent(Random(1)), finch);
    const auto displayed = [&] {
        room.wait(2s);
        return room.robot.display;
    };
    std::set<int> pictures;
    for (const duel::Sign sign : duel::all_signs) {
        player.reveal({sign, sign, duel::Result::tie});
        pictures.insert(displayed());
    }
    CHECK((pictures.size() == 3 && !pictures.contains(0)));

    finch.perform(Act::match_point, colours::green);
    CHECK(displayed() != 0);
    SECTION("another colour") {
        finch.perform(Act::finale, colours::off);
    }
    SECTION("leaving the game") {
        finch.settle();
    }
    SECTION("a choice that is no sign") {
        finch.reveal(Act::wins, colours::green, {});
    }
    CHECK(displayed() == 0);
}

}  // namespace arcade::robot
