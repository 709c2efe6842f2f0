#include "tui/robot_check/checkup.hpp"

#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/base/text.hpp"

namespace arcade {

using headless::Json;
using robot::Act;

namespace {

const char* battery_words(int level) {
    return std::array{"flat", "low", "good", "full"}.at(level);
}

}  // namespace

Checkup::Checkup(headless::Console& console, robot::Device& device, Clock& clock, bool silent)
    : console_(console),
      session_(console.session()),
      clock_(clock),
      silent_(silent),
      driver_(device.open(clock_, [this](const robot::Traffic& traffic) {
          session_.robot_log().write(traffic.when - began_, traffic);
          session_.robots().speakers().handle_traffic(traffic);
      })) {
    driver_->greet();
    player_.set_limits(session_.options().limits, clock_.now());
    console_.loop().hooks.suspend = [this] {
        player_.interrupt(clock_.now());
        driver_->park();
        was_suspended_ = true;
    };
    console_.loop().watchdog().set_robot_parker([this] { driver_.reset(); });
}

Checkup::~Checkup() {
    console_.loop().hooks = {};
    console_.loop().watchdog().set_robot_parker({});
}

Checkup::Result Checkup::run() {
    Result result{.summary = read_sensors()};
    const auto note_skipped = [&](const std::string& part, const std::string& message) {
        result.skipped.push_back(part);
        result.summary += "; " + part + ' ' + message;
    };
    const robot::OutputLimits limits = session_.options().limits;
    const bool is_finch_2 = driver_->odometer().has_value();
    perform("beak", "watch for red, then green, then blue", Act::beak_test,
            robot::icon_for(duel::Sign::scissors));
    std::vector<std::string> signs{"the beak red, then green, then blue"};
    if (is_finch_2) signs.emplace_back("the tail in the same colours, and scissors on the display");

    const char* no_sound = "skipped, for --quiet";
    perform("buzzer", limits.quiet ? no_sound : "listen for three rising notes", Act::buzzer_test);
    if (limits.quiet) note_skipped("buzzer", no_sound);
    if (!limits.quiet) signs.emplace_back("three rising notes");

    const char* no_motion = limits.still ? "skipped, for --still" : "skipped, as it is not level";
    const auto may_move = [&] { return !limits.still && player_.is_upright(); };
    player_.check_upright(*driver_);
    perform("wheels", may_move() ? "watch it turn right on the spot, then back" : no_motion,
            Act::wheels_test);
    if (driver_->are_wheels_stuck()) throw robot::RobotError(robot::Problem::wheels_stuck);
    if (may_move()) player_.check_upright(*driver_);  // It may have been tipped over meanwhile.
    if (!may_move()) note_skipped("wheels", no_motion);
    if (may_move()) signs.emplace_back("a turn to the right on the spot, and back");
    result.expected = "You should have seen and heard:\n  " + join(signs, "\n  ") +
                      "\nThe program cannot tell. If one was missing, that part may be faulty.";
    return result;
}

std::string Checkup::read_sensors() {
    const robot::Readings readings = driver_->read_sensors();
    const double reply_ms = driver_->reply_time() / 1.0ms;
    std::string summary = fmt::format("replies in {:.0f} ms", reply_ms);
    std::vector<std::string> lines;
    Json event{{"event", "sensors"}};
    const auto add = [&](const char* label, const std::string& text, const char* key,
                         const Json& value) {
        lines.push_back(fmt::format("  {:13}{}", label, text));
        event[key] = value;
    };
    add("Reply time", fmt::format("{:.1f} ms", reply_ms), "reply_ms", reply_ms);
    if (const auto celsius = readings.celsius) {
        const std::string text = fmt::format("{:.1f} C", *celsius);
        add("Temperature", text, "celsius", *celsius);
        summary += ", " + text;
    }
    if (const auto level = readings.battery_level) {
        add("Battery", battery_words(*level), "battery", *level);
        summary += std::string(", battery ") + battery_words(*level);
    }
    if (const auto volts = readings.battery_volts) {
        const std::string text = fmt::format("{:.2f} V", *volts);
        add("Battery", text, "battery_volts", *volts);
        summary += ", battery " + text;
    }
    const auto [left, right] = readings.light;
    add("Light", fmt::format("left {}, right {} (of 255)", left, right), "light", {left, right});
    if (const auto near = readings.obstacles) {
        const auto seen = [](bool close) { return close ? "close" : "none"; };
        add("Obstacles", fmt::format("left {}, right {}", seen(near->left), seen(near->right)),
            "obstacles", {near->left, near->right});
    }
    if (const auto cm = readings.distance_cm)
        add("Distance", fmt::format("{} cm", *cm), "distance_cm", *cm);
    const robot::Acceleration tilt = readings.tilt;
    add("Tilt",
        fmt::format("x {:.2f}, y {:.2f}, z {:.2f} g: {}", tilt.x, tilt.y, tilt.z,
                    tilt.is_upright() ? "level" : "not level"),
        "acceleration", {tilt.x, tilt.y, tilt.z});
    event["level"] = tilt.is_upright();
    tell(join(lines, "\n"), event);
    if (readings.is_battery_flat) throw robot::RobotError(robot::Problem::battery_flat);
    return summary;
}

void Checkup::perform(const char* part, const char* message, Act act, robot::Icon icon) {
    tell(fmt::format("Testing the {}: {}.", part, message),
         {{"event", "step"}, {"part", part}, {"message", message}});
    do {
        if (std::exchange(was_suspended_, false)) {  // Ctrl-Z cut it short, so it starts again.
            player_.restore(colours::off, {}, clock_.now());
            play_to_the_end();
        }
        player_.start({.routine = &routines_for(act).front(), .icon = icon}, clock_.now());
        play_to_the_end();
    } while (was_suspended_);
    driver_->ping();
}

void Checkup::play_to_the_end() {
    while (const Deadline due = player_.advance(*driver_, clock_.now())) {
        // Wait in the event loop, so that signals are handled. A virtual clock starts at zero, so
        // its times are all in the past, and only sleep_until() below has any effect.
        while (session_.now() < *due) console_.loop().wait_until(due);
        clock_.sleep_until(*due);
    }
}

void Checkup::tell(const std::string& text, const Json& event) {
    if (silent_) return;
    console_.report(text, event);
    console_.flush();
}

}  // namespace arcade
