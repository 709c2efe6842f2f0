// Runs the link to the simulated Finch from the program's main loop.
#pragma once

#include "robot/link/link.hpp"
#include "robot/sim/simulator.hpp"

namespace arcade::robot {

/// Connects the program to a simulated Finch, and plays routines on it. The simulator replies at
/// once, so no thread is needed, and with a virtual clock every run is the same.
class SimulatedLink : public LinkRunner {
public:
    /// How fast the simulated Finch plays its routines.
    enum class Pace {
        lifelike,  ///< A routine takes as long as it does on a real robot.
        instant    ///< update() plays the whole routine, by moving a virtual clock forward.
    };

    /// Makes a link to a new simulated Finch. `pace` says whether routines take real time or end at
    /// once. `clock` must outlive the link.
    SimulatedLink(Clock& clock, Pace pace);
    /// Makes a link to `simulator`. `pace` says whether routines take real time or end at once.
    /// `clock` must be the simulator's clock, and must outlive the link.
    SimulatedLink(Clock& clock, Pace pace, std::unique_ptr<Simulator> simulator);

    /// Connects to the simulated Finch. Does nothing if the link is already running.
    void start() override;
    /// Stops the simulated Finch's wheels and buzzer, and disconnects from it.
    void stop() override;
    /// Shows the beak colour and the icon in `request`, and starts its routine. The next call of
    /// update() sends the first commands.
    void play(const PlayRequest& request) override;
    /// Sets whether the buzzer is muted and whether the wheels are kept still, as `limits` says.
    /// This also affects a routine that is playing.
    void set_limits(OutputLimits limits) override;
    /// Plays every step of the routine that is due, and returns the link's state. Calls `listener`
    /// with each message that has gone to or from the robot since the last call.
    LinkState update(const Listener& listener) override;

    /// Runs the link for one second on its clock. That is long enough for the link to notice any
    /// change to the simulator, such as being tilted or unplugged.
    void let_time_pass();

    /// Returns when update() must be called for the next step of a routine, or nullopt if no
    /// routine is playing.
    Deadline due() const { return is_running_ && link_.state().busy ? due_ : std::nullopt; }
    /// Returns the simulated robot, so that the caller can tilt, unplug or hang it.
    Simulator& simulator() { return *simulator_; }

private:
    /// Advances the link until nothing more is due. If routines are to end at once (Pace::instant),
    /// also moves the clock forward until the routine has ended.
    void run_due_steps();

    /// The clock that times the routines. It is a virtual one if they are to take no real time.
    Clock& clock_;
    const Pace pace_;                       ///< Whether routines take real time, or end at once.
    std::unique_ptr<Simulator> simulator_;  ///< The simulated robot. Never null.
    /// The messages to and from the robot that update() has not yet passed to its listener.
    std::vector<Traffic> traffic_;
    Link link_;                ///< The link to the simulated robot.
    bool is_running_ = false;  ///< True from start() until stop().
    /// When the link's next step is due. Nullopt if it has none, as when the robot is unplugged.
    Deadline due_;
};

}  // namespace arcade::robot
