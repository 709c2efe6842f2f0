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

/// Writes an ALSA configuration of `devices`, which may use the plugin in model_sound_server.cpp.
void install_model_server(const Sandbox& home, const std::string& devices) {
    const std::string plugin = build_folder() / "tests/libmodel_sound_server.so";
    home.write("alsa.conf", "pcm_type.model_server { lib \"" + plugin + "\" }\n" + devices);
}

struct HeardNote {
    double hz;
    double length_ms;
};

/// Returns the samples in a 16-bit recording, followed by a little silence.
std::vector<std::int16_t> samples_in(const std::string& bytes) {
    std::vector<std::int16_t> samples(bytes.size() / 2 + 100);
    std::memcpy(samples.data(), bytes.data(), bytes.size());
    return samples;
}

/// Returns the notes in a recording of 16-bit samples. A note is the sound between two silences.
std::vector<HeardNote> notes_in(const std::string& bytes) {
    const auto samples = samples_in(bytes);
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

/// Returns true if a recording has a jump between two samples that is too steep for any note.
bool has_click(const std::string& bytes) {
    constexpr int steepest_step = 1000;
    const auto samples = samples_in(bytes);
    const auto jumps = [](int first, int second) {
        return std::abs(second - first) > steepest_step;
    };
    return std::ranges::adjacent_find(samples, jumps) != samples.end();
}

/// Returns the notes that the robot log has so far, leaving out commands that silence the buzzer.
auto logged_notes(const Sandbox& home) {
    const std::string log = home.read("log");
    auto notes = events(log.substr(0, log.rfind('\n') + 1), "buzz");
    std::erase_if(notes, [](const Json& note) { return note["hz"] == 0; });
    return notes;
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
    const auto logged = logged_notes(home);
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

TEST_CASE("a sound server is told to fill its buffer before it plays the first note", "[sound]") {
    const Sandbox home;
    install_model_server(home, "pcm.default { type model_server }");
    const Finished played = home.run("finch-arcade duel --sound --seed 7", "r\n");
    REQUIRE(played.err.empty());
    // The buffer holds 50 ms of sound. ALSA may round the threshold down a little.
    CHECK(std::stoi(home.read("start_threshold")) >= 40 * samples_per_ms);
}

TEST_CASE("a sound device that accepts only stereo plays the notes on both sides", "[sound]") {
    const Sandbox home;
    // The sandbox hides the system's alsa.conf, so "plug" is defined here in the same way.
    install_model_server(home, R"(
        pcm.plug { @args [ SLAVE ]; @args.SLAVE { type string }; type plug; slave.pcm $SLAVE }
        pcm.stereo { type model_server; stereo true }
        pcm.default { type file; slave.pcm stereo; file "|cat >>sound"; format raw })");
    const Finished played = home.run("finch-arcade duel --sound --seed 7 --robot-log log", "r\n");
    REQUIRE(played.err.empty());

    constexpr std::size_t sample_size = sizeof(std::int16_t);
    const std::string stereo = home.read("sound");
    std::string left;
    std::string right;
    for (std::size_t offset = 0; offset < stereo.size(); offset += 2 * sample_size) {
        left += stereo.substr(offset, sample_size);
        right += stereo.substr(offset + sample_size, sample_size);
    }
    const bool sides_match = left == right;
    CHECK(sides_match);
    const auto heard = notes_in(left);
    const auto logged = logged_notes(home);
    REQUIRE(heard.size() == logged.size());
    CHECK(std::abs(heard.at(0).hz / logged.at(0)["hz"].get<double>() - 1) < 0.005);
}

TEST_CASE("after the sound device stalls, the missed notes are skipped without a click",
          "[sound]") {
    const Sandbox home;
    home.write("alsa.conf",
               R"(pcm.default { type file; slave.pcm { type null }; file "card"; format raw })");
    // The device writes to a pipe that is already full, so it stalls until `cat` reads the pipe.
    Process game(home, "mkfifo card; exec 3<>card; " + fill_pipe_3 +
                           "finch-arcade duel --sound --seed 7 --robot-log log <<<$'r\\nr\\nr'");
    constexpr std::size_t notes_during_stall = 5;
    REQUIRE(eventually([&] { return logged_notes(home).size() >= notes_during_stall; }));
    home.run("cat card >sound");
    CHECK(game.finish().status == 0);

    const auto heard = notes_in(home.read("sound"));
    const auto logged = logged_notes(home);
    REQUIRE_FALSE(heard.empty());
    // Only the first and last notes of the stall can be heard, each in part.
    CHECK(heard.size() <= logged.size() - (notes_during_stall - 2));
    CHECK(std::abs(heard.back().hz / logged.back()["hz"].get<double>() - 1) < 0.005);
    CHECK_FALSE(has_click(home.read("sound")));
}

}  // namespace arcade::test
