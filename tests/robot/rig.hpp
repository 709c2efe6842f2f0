// A driver on a simulated Finch and a virtual clock, with a record of it all.
#pragma once

#include <vector>

#include "robot/original/driver.hpp"
#include "robot/sim/simulator.hpp"

namespace arcade::robot {

struct Rig {
    template <typename Kind>
    struct Heard {
        Time when;
        Kind command;
    };

    Rig() {
        simulator.record = [this](const Command& command) {
            heard.push_back({clock.now(), command});
        };
        driver = std::make_unique<OriginalDriver>(simulator.transport(), clock);
    }

    template <typename Kind>
    std::vector<Heard<Kind>> all() const {
        std::vector<Heard<Kind>> found;
        for (const auto& [when, command] : heard) {
            if (const auto* wanted = std::get_if<Kind>(&command)) found.push_back({when, *wanted});
        }
        return found;
    }

    std::vector<Command> last(int count) const {
        std::vector<Command> commands;
        for (auto at = heard.end() - count; at != heard.end(); ++at)
            commands.push_back(at->command);
        return commands;
    }

    VirtualClock clock;
    std::vector<Heard<Command>> heard;
    Simulator simulator{clock};
    Simulator::Script* script = &simulator.script;
    std::unique_ptr<OriginalDriver> driver;
};

}  // namespace arcade::robot
