#include "robot/sound/buzzer.hpp"

#include <vector>

#include "tests/support/catch.hpp"

namespace arcade::robot {

TEST_CASE("the buzzer is soft, and never clicks, however a note ends") {
    Buzzer buzzer;
    std::vector<int> samples{0};
    const auto play = [&](Buzz note, int count) {
        buzzer.start(note);
        for (int sample = 0; sample < count; ++sample) samples.push_back(buzzer.next_sample());
    };
    play({262, 30ms}, 2000);  // This note plays to its end.
    CHECK(buzzer.is_silent());
    play({262, 1s}, 1001);  // This note is replaced by the next.
    play({294, 1s}, 1001);  // This note is cut off by silence.
    play({}, 300);
    CHECK(buzzer.is_silent());
    CHECK(samples.back() == 0);

    const int peak = std::ranges::max(samples);
    CHECK((peak > 32768 / 10 && peak < 32768 / 4));
    // A smooth wave of this pitch moves by about a twentieth of its height between two samples.
    const auto jumps = [&](int first, int second) { return std::abs(second - first) > peak / 12; };
    CHECK(std::ranges::adjacent_find(samples, jumps) == samples.end());
}

TEST_CASE("after a skip, a note fades back in and still ends on time") {
    constexpr int samples_per_ms = samples_per_second / 1000;
    Buzzer buzzer;
    buzzer.start({262, 100ms});
    for (int sample = 0; sample < 20 * samples_per_ms; ++sample) buzzer.next_sample();
    buzzer.skip(50ms);
    std::vector<int> rest;
    while (!buzzer.is_silent()) rest.push_back(buzzer.next_sample());
    REQUIRE(rest.size() == 30 * samples_per_ms);
    CHECK(std::abs(rest.front()) < std::ranges::max(rest) / 100);

    buzzer.start({262, 100ms});
    buzzer.skip(1s);
    CHECK(buzzer.is_silent());
}

}  // namespace arcade::robot
