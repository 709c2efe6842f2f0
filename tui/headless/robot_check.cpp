// `finch-arcade robot check`: finds one robot, or each of a shelf of them, and gives a verdict.
#include <utility>

#include <nlohmann/json.hpp>

#include "tui/errors.hpp"
#include "tui/headless/checkup.hpp"
#include "tui/headless/commands.hpp"

namespace arcade::headless {
namespace {

using robot::Problem;
using UsbDevice = std::shared_ptr<robot::Device>;

/// Reports a pass or a fail, and returns the problem if there was one.
std::optional<Problem> check(Console& console, const UsbDevice& device,
                             VirtualClock* clock = nullptr) {
    const std::string place = device->place();
    std::optional<Problem> problem;
    std::string verdict;
    try {
        Checkup checkup(console, *device, clock);
        if (!console.session().options().watch) console.say("Found the Finch (" + place + ").");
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

void check_first_usable(Console& console, const std::vector<UsbDevice>& finches,
                        VirtualClock* clock = nullptr) {
    Problem worst = Problem::none_found;
    for (const UsbDevice& device : finches) {
        const auto problem = check(console, device, clock);
        if (!problem) return;
        worst = std::max(worst, *problem);
    }
    throw robot::RobotError(worst);
}

[[noreturn]] void watch(Console& console, robot::UsbBus& bus) {
    console.report(
        "Plug in each Finch in turn, and watch its beak, buzzer and wheels. Ctrl-C stops.",
        {{"event", "watching"}});
    console.flush();
    std::vector<UsbDevice> checked;
    bool advised = false;
    for (;;) {
        const std::vector<UsbDevice> plugged_in = bus.finches();
        for (const UsbDevice& device : plugged_in) {
            if (std::ranges::count(checked, device) > 0) continue;
            // A whole shelf fails this way together, and the cure is too long for its line.
            if (check(console, device) == Problem::no_permission && !std::exchange(advised, true)) {
                complain(advice(Problem::no_permission));
            }
        }
        checked = plugged_in;
        console.session().wait_until(RealClock().now() + 100ms);
    }
}

}  // namespace

void check_robot(Console& console) {
    using Mode = FinchMode;
    const Options& options = console.session().options();
    const Mode mode = options.finch.value_or(Mode::usb);
    if (mode == Mode::off) throw UsageError("with --finch off there is no robot to check");
    if (mode == Mode::sim && options.watch) throw UsageError("--watch is for real robots only");

    VirtualClock clock;
    robot::Simulator simulator(clock);
    if (mode == Mode::sim) return check_first_usable(console, simulator.finches(), &clock);
    robot::UsbBus bus;
    if (options.watch) watch(console, bus);
    const std::vector<UsbDevice> finches = bus.finches();
    if (finches.empty() && mode == Mode::automatic)
        return check_first_usable(console, simulator.finches(), &clock);
    check_first_usable(console, finches);
}

}  // namespace arcade::headless
