// `finch-arcade robot find`: lists the robots on USB and in Bluetooth range, and opens none.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "robot/finch2/radio.hpp"
#include "robot/original/usb_bus.hpp"
#include "tui/arcade/commands.hpp"
#include "tui/headless/console.hpp"
#include "tui/robot_check/advice.hpp"

namespace arcade {
namespace {

void find_robots(headless::Console& console) {
    bool found_any = false;
    const auto list = [&](const std::string& robot, const char* kind, const std::string& how) {
        console.report(fmt::format("{:12} {}", robot, how),
                       {{"event", "found"}, {"robot", robot}, {"kind", kind}});
        console.flush();
        found_any = true;
    };
    robot::UsbBus bus;
    for (const auto& device : bus.finches())
        list(device->label(), "usb", "An original Finch. It joins any game on screen.");

    std::string whom = any_finch_2;
    try {
        announce_search("Finches by Bluetooth");
        const auto [finches, missing] =
            robot::finch2::listen_for_robots(console.loop().robot_wait());
        for (const std::string& name : finches)
            list(name, "bluetooth", "A Finch 2.0. Play with: finch-arcade --finch " + name);
        for (const std::string& name : missing) {
            whom = name;
            // The last is the reason for failing, if there is no robot at all.
            if (!found_any && name == *missing.rbegin())
                throw robot::RobotError(robot::Problem::microbit_alone);
            complain(advice(robot::Problem::microbit_alone, name));
        }
        if (!found_any) throw robot::RobotError(robot::Problem::out_of_range);
    } catch (const robot::RobotError& error) {
        if (found_any) return complain(std::string("No search by Bluetooth: ") + error.what());
        complain("No Finch is plugged in to USB.");
        throw robot::RobotError(error.problem, whom);
    }
}

}  // namespace

ArcadeCommand robot_find_command() {
    return {.usage = {.name = "robot find",
                      .help = "List the robots in reach",
                      .examples = {"finch-arcade robot find    # what is my Finch 2.0 called?"}},
            .run_headless = find_robots};
}

}  // namespace arcade
