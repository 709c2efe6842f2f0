// Talks to one original Finch: tags each command, waits for its reply, and leaves the robot safe.
#pragma once

#include <memory>

#include "robot/driver.hpp"

namespace arcade::robot {

/// The way to an open Finch: 8 bytes out, 8 bytes back. Both calls throw RobotError if it is lost.
class Transport {
public:
    virtual ~Transport() = default;
    virtual void send(const Report& report) = 0;
    /// The next reply, which may be an old one, or nothing if none came in time.
    virtual std::optional<Report> receive(Duration timeout) = 0;
};

class OriginalDriver final : public Driver {
public:
    OriginalDriver(std::unique_ptr<Transport> transport, Clock& clock, Listener listener = {});
    ~OriginalDriver() override { park(); }

    /// It also finds out whether the robot replies to every command.
    void greet() override;
    bool may_recover() const override { return true; }
    /// It leaves the beak cycling through its idle colours.
    void park() noexcept override;

    void light(Colour colour, Icon /*icon*/) override { tell(Beak{colour}); }
    void sound(Buzz buzz) override { tell(buzz); }
    void turn(int speed, Duration length) override;

    void ping() override { read(Sensor::temperature); }
    bool is_level() override { return acceleration(read(Sensor::acceleration)).level(); }
    Readings read_sensors() override;

    void tell(const Command& command);
    Report read(Sensor sensor);

private:
    /// Returns whether the robot echoed it.
    bool tell(const Command& command, Duration timeout);
    void send(const Command& command);
    std::optional<Report> await_reply(Duration timeout);

    std::unique_ptr<Transport> transport_;
    Tag tag_ = 0;
    bool echoes_ = false;       ///< Whether commands other than sensor reads get a reply.
    bool wheels_echo_ = false;  ///< Whether a wheel command ever has.
};

}  // namespace arcade::robot
