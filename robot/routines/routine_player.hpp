// Plays routines on a robot, by sending each note, swing and flash to the driver at the right time.
#pragma once

#include "robot/routines/motion.hpp"

namespace arcade::robot {

/// The parts of the robot that the user has switched off, with --quiet and --still.
struct OutputLimits {
    bool quiet = false;  ///< True if the buzzer must stay silent.
    /// True if the robot must keep its wheels still.
    bool still = false;
    bool operator==(const OutputLimits&) const = default;
};

/// A request for the robot to perform a short sequence of lights, notes and movements. It also
/// gives the colour for the beak and the picture for the display.
struct PlayRequest {
    /// The colour for the robot's beak. The beak shows it whenever the routine is not flashing
    /// another colour, and keeps it after the routine ends. This field is ignored if `is_tune_only`
    /// is true.
    Colour colour;
    /// The sequence of lights, notes and movements to perform. Null stops the sequence that is
    /// playing. A robot that is stopped in mid-movement turns back to face the way it started. The
    /// pointer must not be null if `is_tune_only` is true.
    const Routine* routine = nullptr;
    /// If true, only the tune of `routine` is played, so `routine` must not be null. The beak, the
    /// display and the wheels are left alone. The request is ignored if another tune is still
    /// playing.
    bool is_tune_only = false;
    /// The picture to show on the robot's display. It stays there after the robot has finished
    /// performing. It is ignored if `is_tune_only` is true. Only a Finch 2.0 has a display.
    Icon icon;
};

/// Plays a routine (a short performance of lights, notes and turns) by sending timed commands to a
/// driver. This object has no thread or clock of its own, so its owner must call advance() whenever
/// the next step is due.
class RoutinePlayer {
public:
    /// Starts the lights, tune and movement in `request` at time `now`. The new colour, icon and
    /// tune replace the current ones. The movement is skipped if the robot is already moving, or is
    /// set to keep still.
    ///
    /// There are two special cases:
    /// - If `request.routine` is null, the flashes and tune stop, and a moving robot rotates back
    ///   to its starting direction. The new colour and icon are still shown.
    /// - If `request.is_tune_only` is true, only the tune starts. Nothing happens if another tune
    ///   is playing.
    void start(const PlayRequest& request, Time now);
    /// Cancels the remaining lights, sounds and movements, without sending anything to the robot.
    /// If the robot was moving, a later call of restore() rotates the robot back to face the way it
    /// started.
    ///
    /// Call this function when the robot stops answering. If you know that the wheels have stopped,
    /// call interrupt() instead.
    void drop_routine();
    /// Cancels the lights, notes and wheel movements that are still to be played. Records that the
    /// wheels stopped at time `now`, but sends nothing to the robot. Call this when the robot has
    /// been told to stop, or has been unplugged.
    void interrupt(Time now);
    /// Schedules the commands that bring a newly connected robot up to date, starting at `now`.
    ///
    /// The robot shows `colour` and `icon`. No lights are set if `colour` is off.
    ///
    /// If its last movement was cut short, the robot also rotates back to face its starting
    /// direction. It does not rotate under --still.
    void restore(Colour colour, Icon icon, Time now);
    /// Sets whether the buzzer is muted and whether the wheels are kept still, as `limits` says. If
    /// the wheels must become still during a motion, the robot first turns back to its starting
    /// direction, beginning at time `now`.
    void set_limits(OutputLimits limits, Time now);

    /// Plays the next flash, wheel movement or note through `driver`, if one is due at `now`. If
    /// none is due, lets the driver send a command that it has queued. Each call takes only one
    /// step, so the caller can stop between steps.
    ///
    /// Returns when to call again, or nullopt once nothing is left to play or send. Throws
    /// RobotError if the connection to the robot is lost.
    Deadline advance(Driver& driver, Time now);

    /// Reads the accelerometer through `driver`, and returns whether the robot is upright, tilted
    /// or moving. Unless it is moving, also updates is_upright(). Throws RobotError if the robot is
    /// lost.
    Posture check_upright(Driver& driver);
    /// Returns true if the robot was upright when it was last checked. A check made while the robot
    /// is moving does not count. Returns true before the first check.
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
    /// Lights the beak in the next colour of its flashing sequence, timing that flash from `now`.
    /// If no flash is left, lights the beak in the colour that it keeps afterwards. Also shows the
    /// current icon, if the robot has a display.
    void play_next_flash(Driver& driver, Time now);
    /// Checks whether the robot may start moving at time `now`. If it has not come to rest yet,
    /// schedules another check. Cancels the motion if the robot is tilted, or does not settle in
    /// time.
    void check_before_motion(Driver& driver, Time now);
    /// Does the next step of a wheel movement through `driver`, at time `now`.
    ///
    /// The first calls for each movement only check whether the robot is upright and still. Once it
    /// is, later calls drive the wheels. The movement is cancelled if the check finds the robot
    /// tilted, or if the robot takes too long to become still.
    void play_next_swing(Driver& driver, Time now);
    /// Plays the tune's next note through `driver`, starting at `now`. Silences the buzzer instead
    /// for a rest, or if the tune has ended.
    void play_next_note(Driver& driver, Time now);

    OutputLimits limits_;  ///< Whether the buzzer and the wheels are switched off.
    Colour colour_;        ///< The colour that the beak shows when it is not flashing.
    Icon icon_;            ///< The picture for the display.
    Track<Flash> lights_;  ///< The progress through the routine's flashes.
    Track<Note> tune_;     ///< The progress through the routine's notes.
    /// Whether the robot was upright when it was last checked. It starts as true. A check that is
    /// made while the robot is moving does not change it.
    bool is_upright_ = true;

    /// The object that drives the wheels when the robot has to rotate on the spot. Null until the
    /// robot first has to move.
    std::unique_ptr<Motion> motion_;
    /// When the motion's next step is due, or nullopt if no motion is playing.
    Deadline motion_due_;
    /// The spins and pauses of a requested movement that has not started yet. When the movement
    /// starts, the whole list is handed to `motion_`, and this becomes empty.
    std::span<const Swing> pending_swings_;
    /// The deadline for the robot to come to rest before its next wheel movement. The robot must be
    /// upright to move, and its tilt can only be measured at rest. If it is still moving at this
    /// time, the movement is cancelled. This is nullopt when no such check is waiting.
    Deadline rest_deadline_;
    /// True if the robot may be facing the wrong way because a movement was cut short, for example
    /// by unplugging the robot. Once a robot is connected and allowed to move, restore() rotates
    /// the robot back to its starting direction and clears this flag.
    bool was_motion_interrupted_ = false;
};

}  // namespace arcade::robot
