// Plays shows on a driver. It has no thread and no clock: its owner calls advance().
#pragma once

#include <span>

#include "robot/driver.hpp"
#include "robot/shows.hpp"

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
    /// Drops the show, when the robot has been parked or lost.
    void interrupt(Time now);
    /// For a robot that has just joined: lights its beak, and turns it back to straight ahead if a
    /// motion was interrupted.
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
    void set_speed(int speed, Time now);
    void next_flash(Driver& driver, Time now);
    void next_swing(Driver& driver, Time now);
    void next_note(Driver& driver, Time now);
    void mark_home(Driver& driver);
    void straighten(Driver& driver, Time now);

    OutputLimits limits_;
    Colour colour_;
    Icon icon_;
    Track<Flash> lights_;
    Track<Swing> motion_;
    Track<Note> tune_;
    bool level_ = true;
    bool level_check_due_ = false;
    Duration heading_{};  ///< Speed times time, over all motions: 0 when it faces as it first did.
    int speed_ = 0;
    Time speed_set_at_;
    Swing way_back_{};
    /// A motion was interrupted, and the robot has not yet turned back.
    bool was_cut_short_ = false;
    // For a robot with an odometer: what that reads when it faces as it first did, and how many
    // more tries this motion has at getting back there.
    std::optional<Duration> home_;
    int corrections_left_ = 0;
};

}  // namespace arcade::robot
