// Plays the simulated Finch's notes through the computer's speakers.
#pragma once

#include <memory>
#include <string>
#include <thread>

#include "robot/driver.hpp"

namespace arcade::robot {

/// Plays buzzer commands through the computer's speakers.
///
/// A sound device can be slow to open, or can hang, so only a background thread uses it. The thread
/// starts when the speakers are first switched on. Between tunes it sleeps, with the device closed.
class Speakers {
public:
    /// Makes speakers that are switched off. If the sound device fails, `on_failure` is called on
    /// the background thread, and take_failure() then returns the cause.
    explicit Speakers(std::function<void()> on_failure);
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;
    /// Fades the sound out and ends the background thread. Abandons the thread if the device hangs.
    ~Speakers();

    /// Returns true if the speakers are switched on.
    bool are_on() const { return are_on_; }
    /// Switches the speakers on or off. Switching on also tries the sound device, so that a missing
    /// device is reported before the first note.
    void set_enabled(bool enabled);

    /// Plays the command in `traffic`, if it is a note and the speakers are on. Returns at once,
    /// except for the Idle command that parks the robot, which waits briefly for silence.
    void handle_traffic(const Traffic& traffic);
    /// Fades out the tune that is playing, after which the sound device is closed. The speakers
    /// stay switched on.
    void fade_out();

    /// Returns why the sound device could not be used, if it has just failed, and switches the
    /// speakers off. Returns nullopt if there is no new failure.
    std::optional<std::string> take_failure();

private:
    /// The queue of notes, and the code that plays them on the background thread.
    class Player;

    /// The queue of notes and the code that plays them. The thread shares ownership, so that it can
    /// safely outlive this object if the device hangs.
    std::shared_ptr<Player> player_;
    std::thread thread_;   ///< The background thread, which alone uses the sound device.
    bool are_on_ = false;  ///< True if the speakers are switched on.
};

}  // namespace arcade::robot
