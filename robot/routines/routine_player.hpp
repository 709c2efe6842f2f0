// Plays routines on a robot, by sending each note, swing and flash to the driver at the right time.
#pragma once

#include "robot/routines/motion.hpp"

namespace arcade::robot {

/// The parts of the robot that the user has switched off, with --quiet and --still.
struct OutputLimits {
    bool quiet = false;  ///< True if the buzzer must stay silent.
    bool still = false;  ///< True if routines must not turn the wheels.
    bool operator==(const OutputLimits&) const = default;
};

/// A request for the robot to show a colour and an icon, and to play a routine.
struct Cue {
    /// The colour that the beak shows during the routine and after it, apart from any flashes.
    Colour colour;
    /// The routine to play. If this is null, any routine that is playing stops, and the robot turns
    /// back to its starting direction.
    const Routine* routine = nullptr;
    /// If true, only the routine's tune is played, and only if no other tune is playing. The beak,
    /// the display and the wheels are left alone.
    bool is_tune_only = false;
    /// The picture that the robot's display shows for as long as the beak keeps the colour that was
    /// requested with it.
    Icon icon;
};

/// Plays a routine (a short performance of lights, notes and turns) by sending timed commands to a
/// driver. This object has no thread or clock of its own, so its owner must call advance() whenever
/// the next step is due.
class RoutinePlayer {
public:
    /// Starts playing `cue`, which is a beak colour, an icon and a routine. Its colour and tune
    /// replace the current ones at once. If the robot is still moving, it finishes that motion and
    /// skips the new one. That way it ends up facing the way it started, and no backlog builds up.
    void start(const Cue& cue, Time now);
    /// Discards the rest of the routine, without assuming that the wheels have stopped. Call this
    /// when the robot stops answering.
    void drop_routine();
    /// Discards the rest of the routine, and records that the wheels stopped at time `now`. Call
    /// this when the robot has been told to stop, or has been unplugged.
    void interrupt(Time now);
    /// Schedules the steps that restore a robot which has just connected or resumed. They show
    /// `colour` and `icon`, and turn the robot back if its last motion was interrupted.
    void restore(Colour colour, Icon icon, Time now);
    /// Switches the buzzer and the wheels off or on. If the wheels are switched off during a
    /// motion, the robot first turns back to its starting direction.
    void set_limits(OutputLimits limits, Time now);

    /// Takes the next step of the routine, if one is due. Returns when to call again, or nullopt
    /// once the routine is over. Throws RobotError if the robot is lost. Each call sends at most
    /// one command, so that the caller can check for a request to stop between any two.
    Deadline advance(Driver& driver, Time now);

    /// Reads the accelerometer and returns the result. Stores it for is_upright(), unless the robot
    /// is moving. Throws RobotError if the robot is lost.
    Posture check_upright(Driver& driver);
    /// Returns true if the robot was upright when it was last checked, or has not been checked.
    bool is_upright() const { return is_upright_; }

private:
    /// The progress through one part of a routine: either its notes or its flashes.
    template <typename Step>
    struct Track {
        /// The steps that have not started yet.
        std::span<const Step> steps;
        /// When the current step ends and the next is due. Nullopt if the track is not playing.
        Deadline due;

        /// Returns true if the track is playing and its current step has ended.
        bool is_due(Time now) const { return due && *due <= now; }
        /// Starts the next step and returns it. If none is left, ends the track and returns null.
        const Step* start_next(Time now);
        /// Discards the remaining steps, and makes the current step, if any, end at `now`.
        void cut_short(Time now) {
            steps = {};
            if (due) due = now;
        }
    };

    /// Replaces the routine's remaining turns with one turn back to the robot's starting direction.
    void turn_back(Time now);
    /// Lights the beak with the routine's next flash, or with its steady colour if no flash is
    /// left.
    void play_next_flash(Driver& driver, Time now);
    /// Waits for the robot to come to rest before a motion, and cancels the motion if the robot is
    /// tilted or will not keep still.
    void check_before_motion(Driver& driver, Time now);
    /// Takes the next step of the routine's motion, which is a series of swings (turns on the
    /// spot).
    void play_next_swing(Driver& driver, Time now);
    /// Plays the tune's next note. Silences the buzzer for a rest, or if the tune has ended.
    void play_next_note(Driver& driver, Time now);

    OutputLimits limits_;     ///< Whether the buzzer and the wheels are switched off.
    Colour colour_;           ///< The colour that the beak shows when it is not flashing.
    Icon icon_;               ///< The picture for the display.
    Track<Flash> lights_;     ///< The progress through the routine's flashes.
    Track<Note> tune_;        ///< The progress through the routine's notes.
    bool is_upright_ = true;  ///< True if the robot was upright when it was last checked.

    /// The object that plays the routine's turns on the wheels. Null until the robot first has to
    /// move.
    std::unique_ptr<Motion> motion_;
    /// When the motion's next step is due, or nullopt if no motion is playing.
    Deadline motion_due_;
    /// The swings (turns on the spot) of a routine whose motion is waiting to start. Empty once it
    /// has started.
    std::span<const Swing> pending_swings_;
    /// While the robot has yet to be seen upright for this motion, the time at which to give up
    /// waiting for it to come to rest. Nullopt once the motion may go ahead.
    Deadline upright_check_limit_;
    /// True if a motion was interrupted, and the robot has not yet turned back.
    bool was_motion_interrupted_ = false;
};

}  // namespace arcade::robot
