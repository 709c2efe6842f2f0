// The command `finch-arcade robot check` finds a robot, tests it, and prints PASS or FAIL. With
// --watch, it tests each robot as it is plugged in.
#include <algorithm>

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

/// How long to keep trying a robot that we have no permission to open. A robot that has just been
/// plugged in appears on the bus before udev has set its permissions.
constexpr Duration udev_grace_period = 2s;

/// Opens the robot, and returns a checkup that is ready to run. If permission is denied, tries
/// again until `deadline`. Throws RobotError after that, or at once for any other problem.
std::unique_ptr<Checkup> open_when_permitted(Console& console, robot::Device& device, Clock& clock,
                                             Time deadline, Checkup::Verbosity verbosity) {
    constexpr Duration retry_interval = 50ms;
    for (;;) {
        try {
            return std::make_unique<Checkup>(console, device, clock, verbosity);
        } catch (const robot::RobotError& error) {
            if (error.problem != Problem::no_permission || clock.now() >= deadline) throw;
        }
        const Time retry_time = clock.now() + retry_interval;
        console.loop().wait_until(retry_time);
        clock.sleep_until(retry_time);  // Waiting in the event loop does not move a virtual clock.
    }
}

/// Returns the JSON event for the result of one check. `location` says where the robot is
/// connected, and is null if no robot was found. `problem` is nullopt if the robot passed.
Json make_check_event(const Json& location, std::optional<Problem> problem,
                      const std::vector<std::string>& skipped = {}) {
    Json event{{"event", "check"}, {"robot", location}, {"passed", !problem}};
    if (problem) event["problem"] = name(*problem);
    event["skipped"] = skipped;
    return event;
}

/// Checks one robot, and prints PASS or FAIL. A silent check prints nothing else. Returns the
/// robot's problem, or nullopt if it passed.
std::optional<Problem> check_device(Console& console, robot::Device& device, Clock& clock,
                                    Time found_at, Checkup::Verbosity verbosity) {
    const bool is_detailed = verbosity == Checkup::Verbosity::detailed;
    const std::string location = device.label();
    std::optional<Problem> problem;
    try {
        const auto checkup =
            open_when_permitted(console, device, clock, found_at + udev_grace_period, verbosity);
        if (is_detailed) console.say("Found the Finch (" + location + ").");
        const Checkup::Result result = checkup->run();
        console.report("PASS  " + location + ": " + result.summary,
                       make_check_event(location, std::nullopt, result.skipped));
        const bool is_simulated = location == robot::Simulator::device_label;
        const bool can_be_heard = !is_simulated || console.session().options().sound;
        if (is_detailed && can_be_heard) console.say(result.checklist);
    } catch (const robot::RobotError& error) {
        problem = error.problem;
        console.report("FAIL  " + location + ": " + in_brief(error.problem),
                       make_check_event(location, problem));
    }
    console.flush();
    return problem;
}

/// Checks the robots in turn, and stops at the first that passes. If none passes, throws a
/// RobotError with the problem that is most useful to report.
void check_until_one_passes(Console& console, const robot::Devices& finches, Clock& clock) {
    const Time found_at = clock.now();
    Problem main_problem = Problem::none_found;
    for (const auto& device : finches) {
        const auto problem =
            check_device(console, *device, clock, found_at, Checkup::Verbosity::detailed);
        if (!problem) return;
        main_problem = std::max(main_problem, *problem);  // Problem lists the most useful last.
    }
    if (finches.empty()) console.emit(make_check_event(nullptr, main_problem));
    console.flush();
    throw robot::RobotError(main_problem, console.session().options().finch_name);
}

/// Checks each robot as it is plugged in, until a signal such as Ctrl-C stops the program.
[[noreturn]] void watch_for_robots(Console& console, robot::DeviceSource& source, Clock& clock) {
    constexpr Duration poll_interval = 100ms;
    console.report(
        "Plug in each Finch in turn, and watch its beak, buzzer and wheels. Ctrl-C stops.",
        {{"event", "watching"}});
    console.flush();
    robot::Devices checked;
    bool has_explained_permission = false;
    for (;;) {
        const robot::Devices plugged_in = source.finches();
        const Time found_at = clock.now();
        for (const auto& device : plugged_in) {
            if (std::ranges::count(checked, device) > 0) continue;
            const auto problem =
                check_device(console, *device, clock, found_at, Checkup::Verbosity::silent);
            // Without permission every robot fails, and the fix is long, so explain it only once.
            if (problem == Problem::no_permission && !has_explained_permission) {
                print_diagnostic(advice(Problem::no_permission));
                has_explained_permission = true;
            }
        }
        checked = plugged_in;
        console.loop().wait_until(clock.now() + poll_interval);
    }
}

/// Checks the simulated Finch. The check runs in real time only if its buzzer is to be heard.
void check_simulated_finch(Console& console) {
    const bool is_heard = console.session().options().sound;
    if (is_heard) console.session().robots().speakers().set_enabled(true);
    RealClock real_clock;
    VirtualClock virtual_clock;
    Clock& clock = is_heard ? static_cast<Clock&>(real_clock) : virtual_clock;
    robot::Simulator simulator(clock);
    check_until_one_passes(console, simulator.finches(), clock);
}

/// Runs `robot check` on the robot that the options ask for. Throws UsageError if the flags
/// conflict, and RobotError if no robot passes.
void run_robot_check(Console& console, const cli::Setting<bool>& watch_flag) {
    const Options& options = console.session().options();
    FinchMode mode = options.finch.value_or(FinchMode::usb);

    // --watch works only on USB, so it conflicts with any other --finch. If just one of the two was
    // typed, that one overrides the other, which came from a config file.
    const bool is_usb = mode == FinchMode::usb || mode == FinchMode::automatic;
    const bool watch_is_typed = watch_flag.source.is_typed();
    const bool finch_overrides_watch = !is_usb && options.finch_is_typed && !watch_is_typed;
    const bool watch_overrides_finch = watch_is_typed && !options.finch_is_typed;
    const bool watching = watch_flag.value && !finch_overrides_watch;
    if (watching && watch_overrides_finch) mode = FinchMode::usb;
    if (mode == FinchMode::off) throw UsageError("with --finch off there is no robot to check");
    if (mode == FinchMode::sim && watching) throw UsageError("--watch is for real robots only");

    if (mode == FinchMode::bluetooth) {
        if (watching) throw UsageError("--watch is for robots on USB only");
        const std::string& name = options.finch_name;
        announce_search(name);
        RealClock clock;
        robot::finch2::NamedFinch source(name, console.loop().robot_wait());
        return check_until_one_passes(console, source.finches(), clock);
    }
    if (mode != FinchMode::sim) {
        RealClock clock;
        robot::UsbBus bus;
        if (watching) watch_for_robots(console, bus, clock);
        const robot::Devices finches = bus.finches();
        // With --finch auto and no robot on USB, fall back to the simulated Finch.
        if (mode == FinchMode::usb || !finches.empty())
            return check_until_one_passes(console, finches, clock);
    }
    check_simulated_finch(console);
}

}  // namespace

ArcadeCommand robot_check_command() {
    const auto watch_flag = std::make_shared<cli::Setting<bool>>();
    const cli::Command usage{
        .name = "robot check",
        .help = "Test a Finch",
        .examples = {"finch-arcade robot check    # why does the robot do nothing?",
                     "finch-arcade robot check --finch FN1A2B3    # a Finch 2.0",
                     "finch-arcade robot check --watch --quiet    # a shelf of them"},
        .flags = {cli::toggle("watch", "Check each robot as it is plugged in to USB, until Ctrl-C",
                              *watch_flag)},
        // A general `finch` setting in a config may be the very reason why the games do not use
        // the robot. It must not stop a teacher from checking that robot.
        .ignored_outside_section = {"finch"}};
    return {
        .usage = usage,
        .run_headless = [watch_flag](Console& console) { run_robot_check(console, *watch_flag); },
        .drives_robot = true};
}

}  // namespace arcade
