// An original Finch on a virtual USB bus, which the program reaches through the real libusb.
#pragma once

#include "tests/end_to_end/common.hpp"

namespace arcade::test {

/// A sandbox for running the program under tests/tools/virtual-finch. A test can make things happen
/// to the virtual robot, and read its trace, which lists everything that the robot saw.
struct VirtualFinch {
    /// Returns a command line that runs finch-arcade with `arguments` and a virtual robot. `robot`
    /// gives extra options for virtual-finch. The command exits with status 70 if the program
    /// causes a fault.
    static std::string with(const std::string& robot, const std::string& arguments) {
        return "virtual-finch --strict --trace trace --control control " + robot +
               " -- finch-arcade " + arguments;
    }

    /// Returns the events of this kind that the virtual robot has traced so far, or all of its
    /// events if `event` is empty.
    std::vector<Json> traced(const std::string& event = {}) const {
        return events(home.read("trace"), event);
    }
    /// Waits until the trace has at least `times` events of this kind. Returns false if it never
    /// does.
    bool wait_for_event(const std::string& event, std::size_t times = 1) const {
        return eventually([&] { return traced(event).size() >= times; });
    }
    /// Returns the process id of the finch-arcade that virtual-finch started.
    int pid() const { return traced("started").at(0)["pid"]; }

    /// Makes something happen to the virtual robot, such as "unplug", and waits until it has
    /// happened. The tool's --help lists the events.
    void simulate(const std::string& event) const {
        const std::size_t before = traced("world").size();
        home.write("control", event + '\n');
        REQUIRE(wait_for_event("world", before + 1));
    }

    /// Returns true if the program left the robot safe: it stopped the wheels, silenced the buzzer,
    /// set the robot to idle, and gave it back to the kernel's usbhid driver.
    bool is_parked() const {
        std::string sequence;
        for (const Json& event : traced()) {
            if (event["event"] != "exited") sequence += event["event"].get<std::string>() + ' ';
        }
        return sequence.ends_with("stop buzz idle released usbhid ");
    }

    Sandbox home;
};

}  // namespace arcade::test
