// Virtual Finch 2.0 robots behind an imitation of BlueZ, Linux's Bluetooth service. They run on a
// private D-Bus, which is the only one that programs in the sandbox can find.
#pragma once

#include "tests/end_to_end/common.hpp"

namespace arcade::test {

/// The start of a command line for a duel with the virtual Finch 2.0 named FN1A2B3.
inline const std::string duel_with_named_finch = "exec finch-arcade duel --finch FN1A2B3 ";

/// A sandbox with virtual Finch 2.0 robots in Bluetooth range. Like the real BlueZ, it keeps
/// running while programs start and end. The test fails if any program causes a fault.
struct RadioRoom {
    /// Starts tests/tools/virtual-finch-2 with these extra options, and waits until it is ready.
    explicit RadioRoom(const std::string& options = {})
        : tool(home,
               "virtual-finch-2 --socket bus --trace air --control control " + options + " -- cat",
               Process::Role::helper) {
        REQUIRE(wait_for_event("started"));
    }
    RadioRoom(const RadioRoom&) = delete;
    RadioRoom& operator=(const RadioRoom&) = delete;
    ~RadioRoom() { CHECK(tool.finish().err.empty()); }  // NOLINT(bugprone-exception-escape)

    /// Returns the events of this kind that the virtual robot has traced so far, or all of its
    /// events if `event` is empty.
    std::vector<Json> traced(const std::string& event = {}) const {
        return events(home.read("air"), event);
    }
    /// Waits until the trace has at least `times` events of this kind. Returns false if it never
    /// does.
    bool wait_for_event(const std::string& event, std::size_t times = 1) const {
        return eventually([&] { return traced(event).size() >= times; });
    }
    /// Returns true if the trace mentions the D-Bus method with this name.
    bool was_called(const std::string& method) const {
        return home.read("air").find('"' + method + '"') != std::string::npos;
    }

    /// Makes something happen to the virtual robot, and waits until it has happened. The tool's
    /// --help lists the events.
    void simulate(const std::string& event) const {
        const std::size_t before = traced("world").size();
        home.write("control", event + '\n');
        REQUIRE(wait_for_event("world", before + 1));
    }

    /// Returns true if the program's last requests were to stop the robot and then to disconnect.
    bool was_stopped_and_disconnected() const {
        std::string sequence;
        for (const Json& event : traced()) {
            if (event["event"] != "disconnected")
                sequence += event.value("method", event["event"].get<std::string>()) + ' ';
        }
        return sequence.ends_with("stop Disconnect Ping ");
    }

    Sandbox home;
    /// The running virtual-finch-2.
    Process tool;
};

}  // namespace arcade::test
