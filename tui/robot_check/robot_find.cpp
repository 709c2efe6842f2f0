// The command `finch-arcade robot find` lists the robots on USB and in Bluetooth range. It does not
// open any of them.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "robot/finch2/radio.hpp"
#include "robot/original/usb_bus.hpp"
#include "tui/arcade/commands.hpp"
#include "tui/headless/console.hpp"
#include "tui/robot_check/advice.hpp"

namespace arcade {
namespace {

/// Prints a line for each robot that is found. Throws RobotError if there is none.
void find_robots(headless::Console& console) {
    bool found_any = false;
    const auto report_found = [&](const std::string& robot, const char* kind,
                                  const std::string& how_to_use) {
        console.report(fmt::format("{:12} {}", robot, how_to_use),
                       {{"event", "found"}, {"robot", robot}, {"kind", kind}});
        console.flush();
        found_any = true;
    };
    robot::UsbBus bus;
    for (const auto& device : bus.finches())
        report_found(device->label(), "usb", "An original Finch. It joins any game on screen.");

    // If the search fails, the error message is about the robot with this name.
    std::string name_for_error = any_finch_2;
    try {
        announce_search("Finches by Bluetooth");
        const auto [finches, lone_microbits] =
            robot::finch2::listen_for_robots(console.loop().robot_wait());
        for (const std::string& name : finches)
            report_found(name, "bluetooth", "A Finch 2.0. Play with: finch-arcade --finch " + name);
        // A lone micro:bit is switched on, but has not found the Finch that it belongs in.
        for (const std::string& name : lone_microbits) {
            name_for_error = name;
            // If there is no usable robot, the last lone micro:bit becomes the command's error.
            const bool is_last = name == *lone_microbits.rbegin();
            if (!found_any && is_last) throw robot::RobotError(robot::Problem::microbit_alone);
            print_diagnostic(advice(robot::Problem::microbit_alone, name));
        }
        if (!found_any) throw robot::RobotError(robot::Problem::out_of_range);
    } catch (const robot::RobotError& error) {
        if (found_any)
            return print_diagnostic(std::string("No search by Bluetooth: ") + error.what());
        print_diagnostic("No Finch is plugged in to USB.");
        throw robot::RobotError(error.problem, name_for_error);
    }
}

}  // namespace

ArcadeCommand robot_find_command() {
    return {.usage = {.name = "robot find",
                      .help = "List the Finches on USB and Bluetooth",
                      .examples = {"finch-arcade robot find    # what is my Finch 2.0 called?"}},
            .run_headless = find_robots};
}

}  // namespace arcade
