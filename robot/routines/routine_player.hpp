// Plays shows on a driver. It has no thread and no clock: its owner calls advance().
#pragma once

#include "robot/routines/motion.hpp"

namespace arcade::robot {

struct OutputLimits {
    bool quiet = false;  ///< No buzzer.
    bool still = false;  ///< No wheels.
    bool operator==(const OutputLimits&) const = default;
};

struct Cue {
    /// The beak holds this, during the show and after it.
    Colour colour;
    /// With none, whatever is playing is cut short, and the robot turns back.
    const Show* show = nullptr;
    /// Plays only the tune, and only if no other is playing. The beak is left alone.
    bool is_aside = false;
    /// The display holds this for as long as the beak holds the colour.
    Icon icon;
};

class ShowPlayer {
public:
    /// The colour and the tune take over at once. A motion under way finishes, and the new one is
    /// dropped, so that the robot ends up facing the way it began and no backlog builds up.
    void start(const Cue& cue, Time now);
    /// Drops the show, when the robot has stopped answering. Its wheels may still be turning.
    void drop_show();
    /// Drops the show, when the robot has been parked or unplugged.
    void interrupt(Time now);
    /// For a robot that has just joined: lights its beak, and turns it back to straight ahead
    /// if a motion was interrupted.
    void take_up(Colour colour, Icon icon, Time now);
    void set_limits(OutputLimits limits, Time now);

    /// Sends one command at most, so that the caller can check for a stop between any two. Returns
    /// when to call again, or nothing once the show is over. Throws RobotError.
    Deadline advance(Driver& driver, Time now);

    /// Reads the accelerometer. Throws RobotError.
    void check_level(Driver& driver) { level_ = driver.is_level(); }
    bool level() const { return level_; }

private:
    /// The steps still to come of one part of a show.
    template <typename Step>
    struct Track {
        std::span<const Step> steps;
        Deadline due;  ///< When the step under way ends.

        bool is_due(Time now) const { return due && *due <= now; }
        /// Starts the next step, or ends the track if there is none.
        const Step* next(Time now);
        void cut(Time now) { *this = {{}, due ? Deadline(now) : std::nullopt}; }
    };

    void turn_back(Time now);
    void next_flash(Driver& driver, Time now);
    void next_swing(Driver& driver, Time now);
    void next_note(Driver& driver, Time now);

    OutputLimits limits_;
    Colour colour_;
    Icon icon_;
    Track<Flash> lights_;
    Track<Note> tune_;
    bool level_ = true;

    std::unique_ptr<Motion> motion_;  ///< Made for the robot, when it first has to move.
    Deadline motion_due_;
    std::span<const Swing> new_swings_;  ///< Of a motion that has not started yet.
    bool level_check_due_ = false;
    /// A motion was interrupted, and the robot has not yet turned back.
    bool was_cut_short_ = false;
};

}  // namespace arcade::robot
