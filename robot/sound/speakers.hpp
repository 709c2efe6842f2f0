// Plays the simulated Finch's notes through the computer's speakers.
#pragma once

#include <memory>
#include <string>
#include <thread>

#include "robot/driver.hpp"

namespace arcade::robot {

/// A sound device can be slow to open, or hang, so only a thread of its own touches it. That thread
/// starts when the speakers are first switched on. Between tunes it sleeps, and holds no device.
class Speakers {
public:
    /// `on_failure` is called on that thread, and says that take_failure() has something.
    explicit Speakers(std::function<void()> on_failure);
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;
    ~Speakers();

    bool are_on() const { return are_on_; }
    /// Switching on tries the device, so that a missing one is known before the first note.
    void switch_to(bool on);

    /// Plays the command if it is a note. Never waits, but for a moment when the robot is parked.
    void hear(const Traffic& traffic);
    /// Fades out, and lets go of the device.
    void hush();

    /// Why the device could not be used, if it has just failed. The speakers are then off.
    std::optional<std::string> take_failure();

private:
    class Player;

    /// The thread shares it, so that it can be left behind with a device that hangs.
    std::shared_ptr<Player> player_;
    std::thread thread_;
    bool are_on_ = false;
};

}  // namespace arcade::robot
