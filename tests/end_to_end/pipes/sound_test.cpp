// ALSA's file plugin stands in for a sound card, and records what is played.
#include <cstring>

#include "tests/end_to_end/usb/virtual_finch.hpp"

namespace arcade::test {
namespace {

constexpr double samples_per_ms = 48;

void install_sound_recorder(const Sandbox& home) {
    home.write(
        "alsa.conf",
        R"(pcm.default { type file; slave.pcm { type null }; file "|cat >>sound"; format raw })");
}

struct HeardNote {
    double hz;
    double length_ms;
};

/// Returns the notes in a recording of 16-bit samples. A note is the sound between two silences.
std::vector<HeardNote> notes_in(const std::string& bytes) {
    std::vector<std::int16_t> samples(bytes.size() / 2 + 100);
    std::memcpy(samples.data(), bytes.data(), bytes.size());
    std::vector<HeardNote> notes;
    for (auto note_end = samples.begin();;) {
        const auto start =
            std::find_if(note_end, samples.end(), [](int sample) { return sample != 0; });
        if (start == samples.end()) return notes;
        note_end = std::search_n(start, samples.end(), 20, 0);
        std::vector<double> wave_starts_ms;
        for (auto sample = start; sample != note_end; ++sample) {
            if (sample[0] < 0 && sample[1] >= 0)
                wave_starts_ms.push_back((sample - start) / samples_per_ms);
        }
        wave_starts_ms.pop_back();  // The last may be only the end of the fade.
        notes.push_back({1000.0 * (wave_starts_ms.size() - 1) /
                             (wave_starts_ms.back() - wave_starts_ms.front()),
                         (note_end - start) / samples_per_ms});
    }
}

}  // namespace

TEST_CASE("each note from the speakers has the pitch and length that the robot log gives",
          "[sound]") {
    const Sandbox home;
    install_sound_recorder(home);
    const std::string command = GENERATE("duel --seed 7", "robot check --finch sim");
    const Finished played = home.run("finch-arcade --sound --robot-log log " + command, "p\nr\n");
    CHECK(played.status == 0);
    CHECK(played.err.empty());
    auto logged = events(home.read("log"), "buzz");
    std::erase_if(logged, [](const Json& note) { return note["hz"] == 0; });
    REQUIRE(logged.size() >= 3);
    const auto heard = notes_in(home.read("sound"));
    REQUIRE(heard.size() == logged.size());
    for (std::size_t note_end = 0; note_end < heard.size(); ++note_end) {
        CHECK(std::abs(heard[note_end].hz / logged[note_end]["hz"].get<double>() - 1) < 0.005);
        CHECK(std::abs(heard[note_end].length_ms - logged[note_end]["duration_ms"].get<double>()) <
              1);
    }
}

TEST_CASE("the speakers are silent unless asked for, with --quiet, and beside a real robot",
          "[sound]") {
    const VirtualFinch finch;
    install_sound_recorder(finch.home);
    const std::string command =
        GENERATE(as<std::string>{}, "finch-arcade duel", "finch-arcade duel --sound --quiet",
                 VirtualFinch::with("", "duel --finch usb --sound"),
                 VirtualFinch::with("", "robot check --sound --still"));
    CAPTURE(command);
    CHECK(finch.home.run(command, "r\n").status == 0);
    CHECK(notes_in(finch.home.read("sound")).empty());
}

TEST_CASE("b switches the speakers, which keep the device open only during a tune", "[sound]") {
    const Sandbox home;
    home.write("alsa.conf", R"(pcm.default { type file; slave.pcm { type null }; format raw;
                                  file "|cat >>sound; echo >>closed" })");
    const Tmux terminal(home, "finch-arcade duel --finch sim");
    terminal.see("simulated");
    terminal.press("b");
    terminal.see("sound on");
    REQUIRE(eventually([&] { return home.read("closed").size() == 1; }));
    CHECK(home.read("sound").empty());
    terminal.press("r");
    REQUIRE(eventually([&] { return home.read("closed").size() > 1; }));
    CHECK_FALSE(notes_in(home.read("sound")).empty());
    terminal.press("b");
    terminal.see_no("sound on");
}

TEST_CASE("with no sound card, the game says so in one line and goes on", "[sound]") {
    const Finished played = Sandbox().run("finch-arcade duel --sound --json --seed 7", "r\nr\n");
    CHECK(played.status == 0);
    CHECK(events(played.out, "round").size() == 2);
    CHECK(played.err == "finch-arcade: There is no sound: no sound card can be used.\n");
}

TEST_CASE("a sound device that hangs delays neither the game nor its exit", "[sound]") {
    const Sandbox home;
    home.write("alsa.conf",
               R"(pcm.default { type file; slave.pcm { type null }; file "unread"; format raw })");
    const Finished played =
        home.run("mkfifo unread; finch-arcade duel --sound --json --seed 7", "r\nr\n");
    CHECK(played.status == 0);
    CHECK(events(played.out, "round").size() == 2);
}

}  // namespace arcade::test
