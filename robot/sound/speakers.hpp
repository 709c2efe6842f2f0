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
/// starts when the speakers are first switched on. Between tunes the thread sleeps, with the device
/// closed. If the device stalls, the notes that were missed are skipped, so later ones are on time.
class Speakers {
public:
    /// Makes speakers that are switched off. If the sound device fails, `on_failure` is called on
    /// the background thread, and take_failure() then returns the cause. A lock is held during that
    /// call, so `on_failure` must not call this object's functions.
    explicit Speakers(std::function<void()> on_failure);
    Speakers(const Speakers&) = delete;
    Speakers& operator=(const Speakers&) = delete;
    /// Fades the sound out and ends the background thread. If the sound device hangs, the thread
    /// is left running, so that the program can still exit.
    ~Speakers();

    /// Returns true if the speakers are switched on.
    bool are_on() const { return are_on_; }
    /// Switches the speakers on or off. Switching on also tries the sound device, so that a missing
    /// device is reported before the first note.
    void set_enabled(bool enabled);

    /// Reacts to a command that was sent to the robot, if the speakers are on.
    /// - A Buzz command is queued to be played, without waiting.
    /// - An Idle command fades the sound out, and waits briefly for the sound device to close.
    /// - Any other message is ignored.
    void handle_traffic(const Traffic& traffic);
    /// Fades out the tune that is playing, and discards its remaining notes. Returns without
    /// waiting for the sound to end. The background thread then closes the sound device. Later
    /// tunes still play, because this does not switch the speakers off.
    void fade_out();

    /// Checks whether the sound device has failed since the last call. If so, switches the speakers
    /// off and returns the cause. Returns nullopt otherwise, or if the speakers are already off.
    std::optional<std::string> take_failure();

private:
    /// Holds a queue of notes, and plays them on the background thread.
    class Player;

    /// The object that plays the notes. The background thread shares ownership of it, so that the
    /// thread can safely outlive this Speakers object if the sound device hangs.
    std::shared_ptr<Player> player_;
    std::thread thread_;   ///< The only thread that uses the sound device.
    bool are_on_ = false;  ///< True if the speakers are switched on.
};

}  // namespace arcade::robot
