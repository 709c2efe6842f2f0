// `finch-arcade robot check`: finds one robot, or each of a shelf of them, and gives a verdict.
#include <utility>

#include <nlohmann/json.hpp>

#include "robot/finch2/named_finch.hpp"
#include "robot/original/usb_bus.hpp"
#include "tui/arcade/commands.hpp"
#include "tui/errors.hpp"
#include "tui/robot_check/advice.hpp"
#include "tui/robot_check/checkup.hpp"

namespace arcade {
namespace {

using headless::Console;
using headless::Json;
using robot::Problem;

/// A robot that has just been plugged in is on the bus before udev has said who may open it.
constexpr Duration wait_for_udev = 2s;

/// Takes "no permission" for an answer only after `give_up`.
std::unique_ptr<Checkup> open_when_permitted(Console& console, robot::Device& device, Clock& clock,
                                             Time give_up, bool silent) {
    for (;;) {
        try {
            return std::make_unique<Checkup>(console, device, clock, silent);
        } catch (const robot::RobotError& error) {
            if (error.problem != Problem::no_permission || clock.now() >= give_up) throw;
        }
        const Time retry = clock.now() + 50ms;
        console.loop().wait_until(retry);
        clock.sleep_until(retry);  // For a virtual clock.
    }
}

/// `place` is null when there is no robot.
Json check_event(const Json& place, std::optional<Problem> problem,
                 const std::vector<std::string>& skipped) {
    Json event{{"event", "check"}, {"robot", place}, {"passed", !problem}};
    if (problem) event["problem"] = name(*problem);
    event["skipped"] = skipped;
    return event;
}

/// Reports a pass or a fail, and returns the problem if there was one.
std::optional<Problem> check_one(Console& console, robot::Device& device, Clock& clock,
                                 Time found_at, bool watching) {
    const std::string place = device.label();
    std::optional<Problem> problem;
    try {
        const auto checkup =
            open_when_permitted(console, device, clock, found_at + wait_for_udev, watching);
        if (!watching) console.say("Found the Finch (" + place + ").");
        const auto [summary, skipped, expected] = checkup->run();
        console.report("PASS  " + place + ": " + summary, check_event(place, {}, skipped));
        const bool can_be_heard =
            place != robot::Simulator::device_label || console.session().options().sound;
        if (!watching && can_be_heard) console.say(expected);
    } catch (const robot::RobotError& error) {
        problem = error.problem;
        console.report("FAIL  " + place + ": " + in_brief(error.problem),
                       check_event(place, problem, {}));
    }
    console.flush();
    return problem;
}

void check_first_usable(Console& console, const robot::Devices& finches, Clock& clock) {
    const Time found_at = clock.now();
    Problem worst = Problem::none_found;
    for (const auto& device : finches) {
        const auto problem = check_one(console, *device, clock, found_at, false);
        if (!problem) return;
        worst = std::max(worst, *problem);
    }
    if (finches.empty()) console.emit(check_event(nullptr, worst, {}));
    console.flush();
    throw robot::RobotError(worst, console.session().options().finch_name);
}

[[noreturn]] void watch(Console& console, robot::DeviceSource& source, Clock& clock) {
    console.report(
        "Plug in each Finch in turn, and watch its beak, buzzer and wheels. Ctrl-C stops.",
        {{"event", "watching"}});
    console.flush();
    robot::Devices checked;
    bool advised = false;
    for (;;) {
        const robot::Devices plugged_in = source.finches();
        const Time found_at = clock.now();
        for (const auto& device : plugged_in) {
            if (std::ranges::count(checked, device) > 0) continue;
            const bool refused =
                check_one(console, *device, clock, found_at, true) == Problem::no_permission;
            // A whole shelf fails this way together, and the cure is too long for its line.
            if (refused && !std::exchange(advised, true)) complain(advice(Problem::no_permission));
        }
        checked = plugged_in;
        console.loop().wait_until(clock.now() + 100ms);
    }
}

void check_robot(Console& console, const cli::Setting<bool>& watch_flag) {
    const Options& options = console.session().options();
    FinchMode mode = options.finch.value_or(FinchMode::usb);
    // Only USB can be watched. Of that and another robot, a typed flag beats a config's.
    const bool is_usb = mode == FinchMode::usb || mode == FinchMode::automatic;
    const bool is_typed = watch_flag.source.is_typed();
    const bool watching = watch_flag.value && (is_usb || is_typed || !options.finch_is_typed);
    if (watching && is_typed && !options.finch_is_typed) mode = FinchMode::usb;
    if (mode == FinchMode::off) throw UsageError("with --finch off there is no robot to check");
    if (mode == FinchMode::sim && watching) throw UsageError("--watch is for real robots only");

    if (mode == FinchMode::bluetooth) {
        if (watching) throw UsageError("--watch is for robots on USB only");
        const std::string& name = options.finch_name;
        announce_search(name);
        RealClock clock;
        robot::finch2::NamedFinch source(name, console.loop().robot_wait());
        return check_first_usable(console, source.finches(), clock);
    }
    if (mode != FinchMode::sim) {
        RealClock clock;
        robot::UsbBus bus;
        if (watching) watch(console, bus, clock);
        const robot::Devices finches = bus.finches();
        if (mode == FinchMode::usb || !finches.empty())
            return check_first_usable(console, finches, clock);
    }
    const bool is_heard = options.sound;
    if (is_heard) console.session().robots().speakers().set_enabled(true);
    RealClock real_clock;
    VirtualClock virtual_clock;
    Clock& clock = is_heard ? static_cast<Clock&>(real_clock) : virtual_clock;
    robot::Simulator simulator(clock);
    check_first_usable(console, simulator.finches(), clock);
}

}  // namespace

ArcadeCommand robot_check_command() {
    const auto watching = std::make_shared<cli::Setting<bool>>();
    const cli::Command usage{
        .name = "robot check",
        .help = "Test a Finch",
        .examples = {"finch-arcade robot check    # why does the robot do nothing?",
                     "finch-arcade robot check --finch FN1A2B3    # a Finch 2.0",
                     "finch-arcade robot check --watch --quiet    # a shelf of them"},
        .flags = {cli::toggle("watch", "Check each robot as it is plugged in to USB, until Ctrl-C",
                              *watching)},
        // A teacher checks a robot because the games do not use it, and this may be why.
        .ignored_outside_section = {"finch"}};
    return {.usage = usage,
            .run_headless = [watching](Console& console) { check_robot(console, *watching); },
            .drives_robot = true};
}

}  // namespace arcade
