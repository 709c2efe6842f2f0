#include "tui/robot_check/checkup.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/base/text.hpp"

namespace arcade {

using headless::Json;
using robot::GameEvent;

namespace {

/// Returns the word for a battery level from 0 to 3.
const char* battery_level_name(int battery_level) {
    return std::array{"flat", "low", "good", "full"}.at(battery_level);
}

}  // namespace

Checkup::Checkup(headless::Console& console, robot::Device& device, Clock& clock,
                 Verbosity verbosity)
    : console_(console),
      session_(console.session()),
      clock_(clock),
      verbosity_(verbosity),
      driver_(device.open(clock_, [this](const robot::Traffic& traffic) {
          session_.robot_log().write(traffic.when - start_time_, traffic);
          session_.robots().speakers().handle_traffic(traffic);
      })) {
    driver_->greet();
    routine_player_.set_limits(session_.options().limits, clock_.now());
    // Stop the robot before Ctrl-Z suspends the program, or its wheels could keep turning.
    console_.loop().hooks.suspend = [this] {
        routine_player_.interrupt(clock_.now());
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
    Result result{.summary = check_sensors()};
    const auto note_skipped = [&](const std::string& part, const std::string& message) {
        result.skipped.push_back(part);
        result.summary += "; " + part + ' ' + message;
    };
    const robot::OutputLimits limits = session_.options().limits;
    // Only a Finch 2.0 can measure how far its wheels have turned.
    const bool is_finch_2 = driver_->odometer().has_value();

    test_part("beak", "watch for red, then green, then blue", GameEvent::beak_test,
              robot::icon_for(duel::Sign::scissors));
    std::vector<std::string> expected_effects{"the beak red, then green, then blue"};
    if (is_finch_2)
        expected_effects.emplace_back("the tail in the same colours, and scissors on the display");

    const char* why_no_sound = "skipped, for --quiet";
    test_part("buzzer", limits.quiet ? why_no_sound : "listen for three rising notes",
              GameEvent::buzzer_test);
    if (limits.quiet) {
        note_skipped("buzzer", why_no_sound);
    } else {
        expected_effects.emplace_back("three rising notes");
    }

    const char* why_no_motion =
        limits.still ? "skipped, for --still" : "skipped, as it is not level";
    const auto may_move = [&] { return !limits.still && routine_player_.is_upright(); };
    routine_player_.check_upright(*driver_);
    test_part("wheels", may_move() ? "watch it turn right on the spot, then back" : why_no_motion,
              GameEvent::wheels_test);
    if (driver_->are_wheels_stuck()) throw robot::RobotError(robot::Problem::wheels_stuck);
    if (may_move()) check_upright_at_rest();  // The robot may have tipped over by now.
    if (may_move()) {
        expected_effects.emplace_back("a turn to the right on the spot, and back");
    } else {
        note_skipped("wheels", why_no_motion);
    }

    result.checklist = "You should have seen and heard:\n  " + join(expected_effects, "\n  ") +
                       "\nIf any of these did not happen, that part of the robot may be faulty.";
    return result;
}

std::string Checkup::check_sensors() {
    const robot::Readings readings = driver_->read_sensors();
    const double reply_ms = driver_->reply_time() / 1.0ms;
    std::string summary = fmt::format("replies in {:.0f} ms", reply_ms);
    std::vector<std::string> lines;
    Json event{{"event", "sensors"}};
    // Adds one reading to both forms of the report: the lines of text, and the JSON event.
    const auto add_reading = [&](const char* label, const std::string& text, const char* key,
                                 const Json& value) {
        lines.push_back(fmt::format("  {:13}{}", label, text));
        event[key] = value;
    };
    add_reading("Reply time", fmt::format("{:.1f} ms", reply_ms), "reply_ms", reply_ms);
    if (const auto celsius = readings.celsius) {
        const std::string text = fmt::format("{:.1f} C", *celsius);
        add_reading("Temperature", text, "celsius", *celsius);
        summary += ", " + text;
    }
    if (const auto charge = readings.battery_level) {
        const std::string text = battery_level_name(*charge);
        add_reading("Battery", text, "battery", *charge);
        summary += ", battery " + text;
    }
    if (const auto volts = readings.battery_volts) {
        const std::string text = fmt::format("{:.2f} V", *volts);
        add_reading("Battery", text, "battery_volts", *volts);
        summary += ", battery " + text;
    }
    const auto [left, right] = readings.light;
    add_reading("Light", fmt::format("left {}, right {} (of 255)", left, right), "light",
                {left, right});
    if (const auto obstacles = readings.obstacles) {
        const auto describe = [](bool is_close) { return is_close ? "close" : "none"; };
        const std::string text =
            fmt::format("left {}, right {}", describe(obstacles->left), describe(obstacles->right));
        add_reading("Obstacles", text, "obstacles", {obstacles->left, obstacles->right});
    }
    if (const auto cm = readings.distance_cm)
        add_reading("Distance", fmt::format("{} cm", *cm), "distance_cm", *cm);
    const robot::Acceleration tilt = readings.tilt;
    const std::string tilt_text = fmt::format("x {:.2f}, y {:.2f}, z {:.2f} g: {}", tilt.x, tilt.y,
                                              tilt.z, tilt.is_upright() ? "level" : "not level");
    add_reading("Tilt", tilt_text, "acceleration", {tilt.x, tilt.y, tilt.z});
    event["level"] = tilt.is_upright();

    report_progress(join(lines, "\n"), event);
    if (readings.is_battery_flat) throw robot::RobotError(robot::Problem::battery_flat);
    return summary;
}

void Checkup::test_part(const char* part, const char* message, GameEvent game_event,
                        robot::Icon icon) {
    report_progress(fmt::format("Testing the {}: {}.", part, message),
                    {{"event", "step"}, {"part", part}, {"message", message}});
    do {
        if (was_suspended_) {
            // Ctrl-Z interrupted the test. Turn the robot back to face ahead before repeating it.
            was_suspended_ = false;
            routine_player_.restore(colours::off, {}, clock_.now());
            finish_routine();
        }
        routine_player_.start({.routine = &routines_for(game_event).front(), .icon = icon},
                              clock_.now());
        finish_routine();
    } while (was_suspended_);
    driver_->ping();  // This throws if the robot stopped answering during the test.
}

void Checkup::finish_routine() {
    while (const Deadline due = routine_player_.advance(*driver_, clock_.now())) {
        // Wait in the event loop, so that signals are handled. A virtual clock starts at zero, so
        // its times are all in the past, and only sleep_until() below has any effect.
        while (session_.now() < *due) console_.loop().wait_until(due);
        clock_.sleep_until(*due);
    }
}

void Checkup::check_upright_at_rest() {
    constexpr Duration retry_interval = 50ms;
    const Time limit = clock_.now() + 500ms;
    while (routine_player_.check_upright(*driver_) == robot::Posture::moving &&
           clock_.now() < limit)
        clock_.sleep_until(clock_.now() + retry_interval);
}

void Checkup::report_progress(const std::string& text, const Json& event) {
    if (verbosity_ == Verbosity::silent) return;
    console_.report(text, event);
    console_.flush();
}

}  // namespace arcade
