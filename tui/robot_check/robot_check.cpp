// The command `finch-arcade robot check` tests each robot that --finch names, and prints PASS or
// FAIL. With --watch, it tests each robot as it is plugged in.
#include <algorithm>
#include <set>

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
        console.report("FAIL  " + location + ": " + short_description(error.problem),
                       make_check_event(location, problem));
    }
    console.flush();
    return problem;
}

/// Checks the robots in turn, and stops at the first that passes. If none passes, throws a
/// RobotError with the problem that is most useful to report. The error includes `finch_name`,
/// which is empty unless the robot is a Finch 2.0.
void check_until_one_passes(Console& console, const robot::Devices& finches, Clock& clock,
                            const std::string& finch_name = {}) {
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
    throw robot::RobotError(main_problem, finch_name);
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

/// Checks the robot that one value of --finch stands for. Throws RobotError if it fails.
void check_choice(Console& console, const FinchChoice& choice) {
    RealClock clock;
    if (choice.mode == FinchMode::bluetooth) {
        announce_search(choice.name);
        robot::finch2::NamedFinch source(choice.name, console.loop().robot_wait());
        return check_until_one_passes(console, source.finches(), clock, choice.name);
    }
    if (choice.mode != FinchMode::sim) {
        robot::UsbBus bus;
        const robot::Devices finches = bus.finches();
        // With --finch auto and no robot on USB, fall back to the simulated Finch.
        if (choice.mode == FinchMode::usb || !finches.empty())
            return check_until_one_passes(console, finches, clock);
    }
    check_simulated_finch(console);
}

/// Checks every chosen robot, even after one has failed. Throws the last failure as a RobotError,
/// after printing the advice for any earlier ones.
void check_each_choice(Console& console, const std::vector<FinchChoice>& choices) {
    std::vector<robot::RobotError> failures;
    for (const FinchChoice& choice : choices) {
        try {
            check_choice(console, choice);
        } catch (const robot::RobotError& error) {
            failures.push_back(error);
        }
    }
    if (failures.empty()) return;

    // main() prints the advice for the last failure. A problem with the computer gives the same
    // advice for every robot, and the user needs to read it only once.
    const robot::RobotError& last = failures.back();
    std::set<std::string> explained{advice(last.problem, last.finch_name)};
    for (const robot::RobotError& failure : failures) {
        const std::string text = advice(failure.problem, failure.finch_name);
        if (explained.insert(text).second) print_diagnostic(text);
    }
    throw robot::RobotError(last.problem, last.finch_name);
}

/// Returns the robots to check, in the order typed and without repeats. Throws UsageError if the
/// last --finch is "off". An earlier "off" is ignored.
std::vector<FinchChoice> choices_to_check(const Options& options) {
    if (!options.finch) return {{.mode = FinchMode::usb}};
    if (options.finch == FinchMode::off)
        throw UsageError("with --finch off there is no robot to check");
    std::vector<FinchChoice> choices;
    for (const FinchChoice& choice : options.finch_choices) {
        const bool is_repeat = std::ranges::count(choices, choice) > 0;
        if (choice.mode != FinchMode::off && !is_repeat) choices.push_back(choice);
    }
    return choices;
}

/// Returns true if --watch applies. Throws UsageError if it conflicts with --finch.
bool should_watch(const Options& options, const cli::Setting<bool>& watch_flag) {
    if (!watch_flag.value) return false;
    // --watch works only on USB, so it conflicts with any other --finch. If just one of the two was
    // typed, that one overrides the other, which came from a config file.
    const bool watch_is_typed = watch_flag.source.is_typed();
    if (watch_is_typed && !options.finch_is_typed) return true;
    const auto choices = choices_to_check(options);
    const auto conflicting = std::ranges::find_if(choices, [](const FinchChoice& choice) {
        return choice.mode != FinchMode::usb && choice.mode != FinchMode::automatic;
    });
    if (conflicting == choices.end()) return true;
    if (options.finch_is_typed && !watch_is_typed) return false;
    if (conflicting->mode == FinchMode::sim) throw UsageError("--watch is for real robots only");
    throw UsageError("--watch is for robots on USB only");
}

/// Runs `robot check` on the robots that the options ask for. Throws UsageError if the flags
/// conflict, and RobotError if any of those robots fails.
void run_robot_check(Console& console, const cli::Setting<bool>& watch_flag) {
    const Options& options = console.session().options();
    if (should_watch(options, watch_flag)) {
        RealClock clock;
        robot::UsbBus bus;
        watch_for_robots(console, bus, clock);
    }
    check_each_choice(console, choices_to_check(options));
}

}  // namespace

ArcadeCommand robot_check_command() {
    const auto watch_flag = std::make_shared<cli::Setting<bool>>();
    const cli::Command usage{
        .name = "robot check",
        .help = "Test a Finch",
        .examples = {"finch-arcade robot check    # why does the robot do nothing?",
                     "finch-arcade robot check --finch FN1A2B3    # test a Finch 2.0",
                     "finch-arcade robot check --finch FN1A2B3 --finch FN4C5D6    # test two",
                     "finch-arcade robot check --watch --quiet    # test many robots in turn"},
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
