#include "tui/arcade/checkup.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace arcade {

using headless::Json;
using robot::Act;
using robot::Sensor;

Checkup::Checkup(headless::Console& console, std::unique_ptr<robot::Transport> transport,
                 Clock& clock, bool silent)
    : console_(console),
      session_(console.session()),
      clock_(clock),
      silent_(silent),
      driver_(std::move(transport), clock_, [this](const robot::Traffic& traffic) {
          session_.robot_log().write(traffic.when - began_, traffic);
      }) {
    driver_.greet();
    player_.set_limits(session_.options().limits, clock_.now());
    console_.loop().hooks.suspend = [this] {
        player_.interrupt(clock_.now());
        driver_.park();
    };
}

Checkup::Result Checkup::run() {
    Result result{.summary = read_sensors()};
    const auto note_skipped = [&](const std::string& part, const std::string& message) {
        result.skipped.push_back(part);
        result.summary += "; " + part + ' ' + message;
    };
    const robot::OutputLimits limits = session_.options().limits;
    perform("beak", "watch for red, then green, then blue", Act::beak_test);

    const char* no_sound = "skipped, for --quiet";
    perform("buzzer", limits.quiet ? no_sound : "listen for three rising notes", Act::buzzer_test);
    if (limits.quiet) note_skipped("buzzer", no_sound);

    const char* no_motion = limits.still ? "skipped, for --still" : "skipped, as it is not level";
    const auto may_move = [&] { return !limits.still && player_.level(); };
    player_.check_level(driver_);
    perform("wheels", may_move() ? "watch it turn right on the spot, then back" : no_motion,
            Act::wheels_test);
    if (!may_move()) note_skipped("wheels", no_motion);  // The show checks the level once more.
    return result;
}

std::string Checkup::read_sensors() {
    const double celsius = robot::celsius(driver_.read(Sensor::temperature));
    const auto lit = robot::light(driver_.read(Sensor::light));
    const auto near = robot::obstacles(driver_.read(Sensor::obstacles));
    const auto tilt = robot::acceleration(driver_.read(Sensor::acceleration));
    const double reply_ms = driver_.reply_time() / 1.0ms;
    const auto seen = [](bool close) { return close ? "close" : "none"; };
    tell(fmt::format("  Reply time   {:.1f} ms\n"
                     "  Temperature  {:.1f} C\n"
                     "  Light        left {}, right {} (of 255)\n"
                     "  Obstacles    left {}, right {}\n"
                     "  Tilt         x {:.2f}, y {:.2f}, z {:.2f} g: {}",
                     reply_ms, celsius, lit.left, lit.right, seen(near.left), seen(near.right),
                     tilt.x, tilt.y, tilt.z, tilt.level() ? "level" : "not level"),
         {{"event", "sensors"},
          {"reply_ms", reply_ms},
          {"celsius", celsius},
          {"light", {lit.left, lit.right}},
          {"obstacles", {near.left, near.right}},
          {"acceleration", {tilt.x, tilt.y, tilt.z}},
          {"level", tilt.level()}});
    return fmt::format("replies in {:.0f} ms, {:.1f} C", reply_ms, celsius);
}

void Checkup::perform(const char* part, const char* message, Act act) {
    tell(fmt::format("Testing the {}: {}.", part, message),
         {{"event", "step"}, {"part", part}, {"message", message}});
    player_.start({colours::off, &shows_for(act).front()}, clock_.now());
    while (const Deadline due = player_.advance(driver_, clock_.now())) {
        // Wait in the event loop, so that signals are handled. A virtual clock starts at zero, so
        // its times are all in the past, and only sleep_until() below has any effect.
        while (session_.now() < *due) console_.loop().wait_until(due);
        clock_.sleep_until(*due);
    }
    driver_.read(Sensor::temperature);  // Only a sensor read proves that it is still there.
}

void Checkup::tell(const std::string& text, const Json& event) {
    if (silent_) return;
    console_.report(text, event);
    console_.flush();
}

}  // namespace arcade
