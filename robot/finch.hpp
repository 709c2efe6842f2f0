// The Finch as the games see it. It uses the real robot whenever one is connected, and the
// simulated robot otherwise, so a game does not need to know which is there.
#pragma once

#include <map>

#include "robot/link/link.hpp"

namespace arcade::robot {

/// Which robot is acting as the Finch: none, the simulated one or a real one.
enum class RobotKind { none, simulated, real };

/// A snapshot of whether the Finch is connected and what it is doing. The screen shows it, and
/// headless (plain text) mode describes it in words.
struct Status {
    /// Which robot is acting as the Finch at the moment.
    RobotKind robot_kind = RobotKind::none;
    /// The name of the Finch 2.0 that the user asked for. Empty if the robot is sought on USB.
    std::string finch_name;
    /// Why the requested robot cannot be used, or nullopt if it is working. The requested robot is
    /// the real Finch, unless the user asked for the simulated one.
    std::optional<Problem> problem;
    /// True if the robot that the user wants has been in use at some point in this run. This tells
    /// a robot that was unplugged from one that was never there.
    bool was_found = false;
    /// False if the robot in use is tilted, in which case its wheels are kept still.
    bool is_upright = true;
    /// True while a real robot is acting out a game event with lights, sound or movement. It is
    /// also true during the first search for a real robot. The simulated robot never makes it true.
    bool busy = false;
    /// What the beak, wheels and buzzer of the robot in use are doing.
    Pose pose;
    /// The game event that the Finch last acted out, such as winning a round. It stays set after
    /// the robot's lights, notes and movements have ended. Finch::cancel_routine() clears it.
    std::optional<GameEvent> game_event;
};

/// A record of what the robot really did when it acted out one game event, such as a win. Headless
/// (plain text) mode describes it in words.
struct Performance {
    /// The game event that the robot was asked to act out, such as winning a round.
    GameEvent game_event;
    Colour beak;  ///< The colour that the beak was given.
    /// True if the wheels were told to turn, and were not found to be stuck.
    bool moved = false;
    bool sounded = false;  ///< True if the buzzer played a note.
};

/// The games' interface to the Finch robot. It makes the robot act out events, such as a win, with
/// light, sound and movement. While the real robot is not connected, it uses the simulated one, if
/// it was given one.
class Finch {
public:
    /// A function that is called with each message to or from a robot, and with which robot that
    /// was. It is called only from inside Finch's member functions, on the caller's thread.
    using Recorder = std::function<void(RobotKind, const Traffic&)>;

    /// Creates the Finch, and starts looking for a robot.
    /// - `real` and `simulated` connect to the two robots, and must outlive this object. Pass null
    ///   for `real` to use only the simulated robot, or for both to have no Finch.
    /// - `limits` can switch off the buzzer and the wheels.
    /// - `recorder` is called with each message to or from a robot.
    /// - `finch_name` names the wanted Finch 2.0, or is empty for a Finch on USB.
    Finch(LinkRunner* real, LinkRunner* simulated, OutputLimits limits, Recorder recorder,
          std::string finch_name = {});

    /// Makes the robot act out `game_event`, such as a win, with movement and sound. Lights the
    /// beak in `colour`, and returns without waiting. Clears any icon on the display if the colour
    /// changes.
    ///
    /// An event can have several routines (ways to act it out), and repeated calls cycle through
    /// them. Pass `routine_index` to choose a particular one.
    void perform(GameEvent game_event, Colour colour,
                 std::optional<std::size_t> routine_index = {});
    /// Shows the Finch's choice in a duel, by lighting the beak in `colour` and displaying `icon`.
    /// The robot also reacts to `game_event`, such as a win, with its usual lights, tune and
    /// movement. The icon stays until the colour or the icon changes, or cancel_routine() is
    /// called.
    void reveal(GameEvent game_event, Colour colour, Icon icon);
    /// Plays the tune for `game_event`, and leaves the beak, the display and the wheels alone. If
    /// the event has several tunes, this always plays the first. Does nothing if a tune is already
    /// playing.
    void play_tune(GameEvent game_event);
    /// Stops any lights, notes and moves that the Finch is performing. Also rotates the robot back
    /// to face the way it started, and switches off the beak and the display. Sends nothing to the
    /// robot if the Finch has never performed.
    void cancel_routine();

    /// Returns how the robot acted out the last game event: its beak colour, and whether it moved
    /// or made a sound. Call this only after the robot has finished acting. Each event is returned
    /// once, so a second call returns nullopt. Also returns nullopt if there has been no event, or
    /// if the robot has since been lost or replaced.
    std::optional<Performance> take_performance();

    /// Returns the settings that say whether the buzzer is muted, and whether the wheels are kept
    /// still.
    OutputLimits limits() const { return limits_; }
    /// Sets whether the buzzer is muted and whether the wheels are kept still, as `limits` says.
    /// This also affects a routine that is playing.
    void set_limits(OutputLimits limits);

    /// Updates status(), and switches between the real and the simulated robot if the real one has
    /// been connected or lost. Also passes each command or packet exchanged since the last call to
    /// the constructor's `recorder` callback. Does nothing while the Finch is suspended.
    void update();
    /// Returns the Finch's connection and activity, as of the last update().
    const Status& status() const { return status_; }

    /// Stops the robot and disconnects from it, so that other programs can use it. Nothing is
    /// played until resume() is called.
    void suspend();
    /// Starts looking for a robot again after suspend().
    void resume();

private:
    /// Sends `request` (a beak colour, an icon and a routine to perform) to both the real and the
    /// simulated robot, then calls update(). Only the robot in use performs it. The other keeps the
    /// colour and icon, in case it has to take over. Does nothing while the Finch is suspended.
    void play(const PlayRequest& request);
    /// Updates `status_` with the latest state of the real robot, and chooses which robot to use.
    /// If the real robot is working, uses it and stops the simulated one. Otherwise, marks the
    /// simulated robot as the one in use.
    void update_from_real();
    /// Starts the simulated robot if it is not running, and copies its latest state into `status_`.
    /// If the user wants a real robot, `status_` still reports why the real one cannot be used.
    void update_from_simulated();
    /// Copies the robot's pose and whether it is upright from `state` into `status_`. Also copies
    /// `state.activity` into `activity_`. `state` is the latest report from the robot in use.
    void update_status_from(const LinkState& state);
    /// Returns a callback that passes each message to or from a robot on to `recorder_`. The
    /// callback labels the messages with `robot_kind`, which is real or simulated.
    Listener listener_for(RobotKind robot_kind) const;

    LinkRunner* real_;  ///< The link to a real robot, or null if none is wanted.
    /// The link to the simulated robot. It is null if the games run with no robot at all, either
    /// real or simulated.
    LinkRunner* simulated_;
    std::vector<LinkRunner*> links_;  ///< The real and the simulated link, leaving out a null one.
    Recorder recorder_;               ///< Called with each message to or from a robot.
    /// Says whether the buzzer is muted, and whether the wheels are kept still.
    OutputLimits limits_;
    Colour colour_;  ///< The beak colour that the last call of perform() or reveal() asked for.
    /// The picture that reveal() last asked the robot to display. An empty one means a dark
    /// display. cancel_routine() clears it, and so does a call of perform() that changes the beak's
    /// colour.
    Icon icon_;
    /// How many times the robot has acted out each game event. An event can have several routines
    /// of lights, sound and movement, and perform() uses this count to cycle through them.
    std::map<GameEvent, std::size_t> times_played_;
    /// The game event and the beak colour of the last perform(). Nullopt before the first, and
    /// after take_performance() has collected them.
    std::optional<Performance> last_performance_;
    /// Whether the robot has moved or made a sound during its latest reaction to a game, such as
    /// celebrating a win. This describes the robot in use, whether real or simulated. It is nullopt
    /// if that robot has not begun any reaction since it connected.
    std::optional<Activity> activity_;
    Status status_;  ///< The Finch's connection and activity, as of the last update().
    /// True while the program is disconnected from every robot, as it is from suspend() until
    /// resume(). The constructor calls resume() to make the first connection.
    bool is_suspended_ = true;
};

}  // namespace arcade::robot
