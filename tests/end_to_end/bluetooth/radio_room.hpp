// Finch 2.0s behind an imitation of BlueZ, on the private bus that a sandbox's programs look for.
#pragma once

#include "tests/end_to_end/common.hpp"

namespace arcade::test {

inline const std::string named_duel = "exec finch-arcade duel --finch FN1A2B3 ";

/// It outlasts the programs that use it, as BlueZ does. A fault in any of them fails the test.
struct RadioRoom {
    explicit RadioRoom(const std::string& options = {})
        : tool(home,
               "virtual-finch-2 --socket bus --trace air --control control " + options + " -- cat",
               Process::Role::helper) {
        REQUIRE(comes_to_see("started"));
    }
    RadioRoom(const RadioRoom&) = delete;
    RadioRoom& operator=(const RadioRoom&) = delete;
    ~RadioRoom() { CHECK(tool.finish().err.empty()); }  // NOLINT(bugprone-exception-escape)

    std::vector<Json> saw(const std::string& event = {}) const {
        return events(home.read("air"), event);
    }
    bool comes_to_see(const std::string& event, std::size_t times = 1) const {
        return eventually([&] { return saw(event).size() >= times; });
    }
    bool was_called(const std::string& method) const {
        return home.read("air").find('"' + method + '"') != std::string::npos;
    }

    void happen(const std::string& event) const {
        const std::size_t before = saw("world").size();
        home.write("control", event + '\n');
        REQUIRE(comes_to_see("world", before + 1));
    }

    /// Whether the last that it was asked was to stop everything, and then to disconnect.
    bool is_let_go() const {
        std::string story;
        for (const Json& event : saw()) {
            if (event["event"] != "disconnected")
                story += event.value("method", event["event"].get<std::string>()) + ' ';
        }
        return story.ends_with("stop Disconnect Ping ");
    }

    Sandbox home;
    Process tool;
};

}  // namespace arcade::test
