// Runs the link to the simulated Finch from the program's main loop.
#pragma once

#include "robot/link/link.hpp"
#include "robot/sim/simulator.hpp"

namespace arcade::robot {

/// Connects the program to a simulated Finch, and plays sequences of lights, notes and movements on
/// it. The simulator replies at once, so no thread is needed. With a virtual clock, which ignores
/// real time, every run is the same.
class SimulatedLink : public LinkRunner {
public:
    /// How fast the simulated Finch performs its lights, sounds and movements.
    enum class Pace {
        lifelike,  ///< A routine takes as long as it does on a real robot.
        instant    ///< update() plays the whole routine, by moving a virtual clock forward.
    };

    /// Makes a link to a new simulated Finch. `pace` says whether the robot's movements, lights and
    /// tunes take real time or end at once. `clock` must outlive the link.
    SimulatedLink(Clock& clock, Pace pace);
    /// Makes a link to `simulator`. `pace` says whether the robot's movements and sounds take real
    /// time or finish at once. `clock` must be the simulator's clock, and must outlive the link.
    SimulatedLink(Clock& clock, Pace pace, std::unique_ptr<Simulator> simulator);

    /// Connects to the simulated Finch. Does nothing if the link is already running.
    void start() override;
    /// Stops the simulated Finch's wheels and buzzer, and disconnects from it.
    void stop() override;
    /// Starts the routine (a short performance) in `request` on the simulated robot. Also shows the
    /// request's beak colour and icon, unless `request.is_tune_only` is set. The next call of
    /// update() sends the first commands. If the robot is not connected, the routine is skipped.
    void play(const PlayRequest& request) override;
    /// Sets whether the buzzer is muted and whether the wheels are kept still, as `limits` says.
    /// The change also applies to any tune or movement that the robot has already begun.
    void set_limits(OutputLimits limits) override;
    /// Plays every step of the routine that is due, and returns the link's state. Calls `listener`
    /// with each message that has gone to or from the robot since the last call.
    LinkState update(const Listener& listener) override;

    /// Runs the link for one second on its clock. That is long enough for the link to notice any
    /// change to the simulator, such as being tilted or unplugged.
    void let_time_pass();

    /// Returns the time at which update() must next be called to keep the robot's movements, lights
    /// and sounds going. Returns nullopt if the robot is not performing, or if the link is stopped.
    Deadline due() const { return is_running_ && link_.state().busy ? due_ : std::nullopt; }
    /// Returns the simulated robot, so that the caller can tilt it, unplug it or make it stop
    /// responding.
    Simulator& simulator() { return *simulator_; }

private:
    /// Does all the work that is due by now, such as connecting to the simulated robot or sending
    /// it a command. With Pace::instant, also moves the clock forward until the robot has finished
    /// its lights, sounds and movements.
    void run_due_steps();

    /// The clock that times the simulated robot's lights, sounds and movements. With Pace::instant,
    /// this should be a virtual clock, which jumps ahead instead of waiting.
    Clock& clock_;
    const Pace pace_;                       ///< Whether routines take real time, or end at once.
    std::unique_ptr<Simulator> simulator_;  ///< The simulated robot. Never null.
    /// The messages to and from the robot that update() has not yet passed to its listener.
    std::vector<Traffic> traffic_;
    Link link_;                ///< The link to the simulated robot.
    bool is_running_ = false;  ///< True from start() until stop().
    /// The time at which to call `link_.advance()` next, for example to play the robot's next note.
    /// It is nullopt if nothing is scheduled, as when the simulated robot is unplugged.
    Deadline due_;
};

}  // namespace arcade::robot
