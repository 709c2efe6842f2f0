// `finch-arcade robot check`: finds one robot, or each of a shelf of them, and gives a verdict.
#include <utility>

#include <nlohmann/json.hpp>

#include "tui/arcade/advice.hpp"
#include "tui/arcade/checkup.hpp"
#include "tui/arcade/commands.hpp"
#include "tui/errors.hpp"

namespace arcade {
namespace {

using headless::Console;
using headless::Json;
using robot::Problem;

/// Reports a pass or a fail, and returns the problem if there was one.
std::optional<Problem> check_one(Console& console, robot::Device& device, Clock& clock,
                                 bool watching) {
    const std::string place = device.place();
    std::optional<Problem> problem;
    std::string verdict;
    try {
        Checkup checkup(console, device, clock, watching);
        if (!watching) console.say("Found the Finch (" + place + ").");
        verdict = "PASS  " + place + ": " + checkup.run();
    } catch (const robot::RobotError& error) {
        problem = error.problem;
        verdict = "FAIL  " + place + ": " + in_brief(error.problem);
    }
    Json event{{"event", "check"}, {"robot", place}, {"passed", !problem}};
    if (problem) event["problem"] = name(*problem);
    console.report(verdict, event);
    console.flush();
    return problem;
}

void check_first_usable(Console& console, const robot::Devices& finches, Clock& clock) {
    Problem worst = Problem::none_found;
    for (const auto& device : finches) {
        const auto problem = check_one(console, *device, clock, false);
        if (!problem) return;
        worst = std::max(worst, *problem);
    }
    throw robot::RobotError(worst);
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
        for (const auto& device : plugged_in) {
            if (std::ranges::count(checked, device) > 0) continue;
            const bool refused = check_one(console, *device, clock, true) == Problem::no_permission;
            // A whole shelf fails this way together, and the cure is too long for its line.
            if (refused && !std::exchange(advised, true)) complain(advice(Problem::no_permission));
        }
        checked = plugged_in;
        console.loop().wait_until(clock.now() + 100ms);
    }
}

void check_robot(Console& console, bool watching) {
    const FinchMode mode = console.session().options().finch.value_or(FinchMode::usb);
    if (mode == FinchMode::off) throw UsageError("with --finch off there is no robot to check");
    if (mode == FinchMode::sim && watching) throw UsageError("--watch is for real robots only");

    if (mode != FinchMode::sim) {
        RealClock clock;
        robot::UsbBus bus;
        if (watching) watch(console, bus, clock);
        const robot::Devices finches = bus.finches();
        if (mode == FinchMode::usb || !finches.empty())
            return check_first_usable(console, finches, clock);
    }
    VirtualClock clock;
    robot::Simulator simulator(clock);
    check_first_usable(console, simulator.finches(), clock);
}

}  // namespace

cli::Command robot_check_command() {
    const auto watching = std::make_shared<bool>();
    return {.name = "robot check",
            .help = "Test a Finch's sensors, beak, buzzer and wheels: robot check",
            .examples = {"finch-arcade robot check    # why does the robot do nothing?",
                         "finch-arcade robot check --watch --quiet    # a shelf of them"},
            .flags = {cli::toggle("watch", "Check each robot as it is plugged in, until Ctrl-C",
                                  *watching)},
            .run_headless = [watching](Console& console) { check_robot(console, *watching); },
            .drives_robot = true};
}

}  // namespace arcade
