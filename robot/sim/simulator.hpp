// A Finch in software. It stands in when there is no robot, and is the tests' mock device.
#pragma once

#include <functional>

#include "robot/link/devices.hpp"
#include "robot/original/driver.hpp"
#include "robot/problem.hpp"

namespace arcade::robot {

/// What can be done to the simulated Finch.
enum class Mishap { tilt, level, unplug, plug, hang, recover };

class Simulator : public DeviceSource {
public:
    /// What it senses, and how it fails. Any of this can be changed at any time.
    struct Script {
        Report temperature{120};
        Report light{120, 118};
        Report obstacles{0, 0};
        Report acceleration{153, 0, 0, 21};  ///< Level.
        Duration latency{};
        bool terse = false;  ///< Replies to sensor reads only.
        bool hung = false;   ///< Takes commands, but neither obeys nor replies.
        bool unplugged = false;
        std::optional<Problem> refusal;  ///< Why it cannot be opened.
        std::optional<Report> stale;     ///< Comes back once, ahead of the true reply.
    };

    static constexpr const char* place = "simulated";

    explicit Simulator(Clock& clock) : clock_(clock) {}

    Devices finches() override;
    void undergo(Mishap mishap);

    std::unique_ptr<Transport> transport();
    // What that transport does.
    void send(const Report& report);
    std::optional<Report> receive(Duration timeout);

    Script script;
    /// Given each command that it obeys.
    std::function<void(const Command&)> record;

private:
    Report sense(Sensor sensor) const;

    Clock& clock_;
    std::shared_ptr<Device> device_;  ///< Null while it is unplugged.
    std::optional<Report> reply_;     ///< One slot: the next command overwrites an unread reply.
    Time ready_;
};

}  // namespace arcade::robot
