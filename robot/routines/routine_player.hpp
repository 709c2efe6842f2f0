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
struct PlayRequest {
    /// The colour that the beak shows during the routine and after it, apart from any flashes.
    Colour colour;
    /// The routine to play. If this is null, any routine that is playing stops, and the robot turns
    /// back to its starting direction.
    const Routine* routine = nullptr;
    /// If true, only the routine's tune is played, and only if no other tune is playing. The beak,
    /// the display and the wheels are left alone.
    bool is_tune_only = false;
    /// The picture that the robot's display shows during the routine and after it. Only a Finch 2.0
    /// has a display.
    Icon icon;
};

/// Plays a routine (a short performance of lights, notes and turns) by sending timed commands to a
/// driver. This object has no thread or clock of its own, so its owner must call advance() whenever
/// the next step is due.
class RoutinePlayer {
public:
    /// Starts playing `request` at time `now`. The request's colour and tune replace the current
    /// ones. If the robot is already moving, it finishes that motion and skips the new one.
    ///
    /// A request for only a tune is ignored if another tune is playing.
    void start(const PlayRequest& request, Time now);
    /// Discards the rest of the routine, without assuming that the wheels have stopped. Call this
    /// when the robot stops answering.
    void drop_routine();
    /// Discards the rest of the routine, and records that the wheels stopped at time `now`. Call
    /// this when the robot has been told to stop, or has been unplugged.
    void interrupt(Time now);
    /// Schedules commands from time `now`, to bring a robot that has just connected up to date.
    /// They show `colour` and `icon`, unless the colour is off. If the robot's last motion was
    /// interrupted, they also turn it back to its starting direction, unless it must keep still.
    void restore(Colour colour, Icon icon, Time now);
    /// Sets whether the buzzer is muted and whether the wheels are kept still, as `limits` says. If
    /// the wheels must become still during a motion, the robot first turns back to its starting
    /// direction, beginning at time `now`.
    void set_limits(OutputLimits limits, Time now);

    /// Gives `driver` the routine's next flash, wheel movement or note, if one is due at `now`.
    /// Returns when to call again, or nullopt once the routine is over. Throws RobotError if the
    /// robot is lost. Each call does only one of these, so the caller can stop between any two.
    Deadline advance(Driver& driver, Time now);

    /// Reads the accelerometer through `driver`, and returns whether the robot is upright, tilted
    /// or moving. Unless it is moving, also updates is_upright(). Throws RobotError if the robot is
    /// lost.
    Posture check_upright(Driver& driver);
    /// Returns true if the robot was upright when it was last checked, or has not been checked.
    bool is_upright() const { return is_upright_; }

private:
    /// The progress through one part of a routine: either its notes or its flashes.
    template <typename Step>
    struct Track {
        /// The notes or flashes that have not started yet.
        std::span<const Step> steps;
        /// When the current note or flash ends and the next is due. Nullopt if the track is not
        /// playing.
        Deadline due;

        /// Returns true if the track is playing, and its current note or flash has ended by `now`.
        bool is_due(Time now) const { return due && *due <= now; }
        /// Starts the next note or flash at time `now`, and returns it. If none is left, ends the
        /// track and returns null.
        const Step* start_next(Time now);
        /// Discards the notes or flashes that have not started, and makes the current one, if any,
        /// end at `now`.
        void cut_short(Time now) {
            steps = {};
            if (due) due = now;
        }
    };

    /// Discards the routine's remaining wheel movements, and schedules the robot to rotate back to
    /// its starting direction, beginning at time `now`.
    void turn_back(Time now);
    /// Lights the beak through `driver` with the routine's next flash, which starts at `now`, or
    /// with the steady colour if no flash is left.
    void play_next_flash(Driver& driver, Time now);
    /// Checks whether the robot may start moving at time `now`. If it has not come to rest yet,
    /// schedules another check. Cancels the motion if the robot is tilted, or does not settle in
    /// time.
    void check_before_motion(Driver& driver, Time now);
    /// Sends the routine's next wheel command through `driver`, at time `now`. Before the first
    /// turn, this function only checks that the robot is upright and at rest.
    void play_next_swing(Driver& driver, Time now);
    /// Plays the tune's next note through `driver`, starting at `now`. Silences the buzzer instead
    /// for a rest, or if the tune has ended.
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
    /// The turns of a routine whose motion is waiting to start. The list is empty once the motion
    /// has started.
    std::span<const Swing> pending_swings_;
    /// The time at which to cancel a motion that is still waiting for the robot to come to rest.
    /// Nullopt once that wait is over.
    Deadline upright_check_limit_;
    /// True if a motion was interrupted, and the robot has not yet turned back.
    bool was_motion_interrupted_ = false;
};

}  // namespace arcade::robot
