// A Finch on a virtual USB bus, behind the real libusb: what happens to it, and what it saw.
#pragma once

#include "tests/end_to_end/common.hpp"

namespace arcade::test {

struct VirtualFinch {
    /// A command line that runs finch-arcade with the robot. Any fault makes its status 70.
    static std::string with(const std::string& robot, const std::string& arguments) {
        return "virtual-finch --strict --trace trace --control control " + robot +
               " -- finch-arcade " + arguments;
    }

    std::vector<Json> saw(const std::string& event = {}) const {
        return events(home.read("trace"), event);
    }
    bool comes_to_see(const std::string& event, std::size_t times = 1) const {
        return eventually([&] { return saw(event).size() >= times; });
    }
    int pid() const { return saw("started").at(0)["pid"]; }

    void happen(const std::string& event) const {
        const std::size_t before = saw("world").size();
        home.write("control", event + '\n');
        REQUIRE(comes_to_see("world", before + 1));
    }

    /// Whether the last that it saw was stop, silence and idle, and usbhid getting it back.
    bool is_parked() const {
        std::string story;
        for (const Json& event : saw()) {
            if (event["event"] != "exited") story += event["event"].get<std::string>() + ' ';
        }
        return story.ends_with("stop buzz idle released usbhid ");
    }

    Sandbox home;
};

}  // namespace arcade::test
