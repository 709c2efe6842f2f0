// Runs a link to the simulated Finch from the main loop. It never makes anyone wait, so it needs
// no thread, and on a virtual clock it does the same on every run.
#pragma once

#include "robot/link/link.hpp"
#include "robot/sim/simulator.hpp"

namespace arcade::robot {

class SimulatedLink : public LinkRunner {
public:
    /// A lifelike show takes as long as on a real robot. An instant one moves a virtual clock on.
    enum class Pace { lifelike, instant };

    SimulatedLink(Clock& clock, Pace pace);

    void start() override;
    void stop() override;
    void play(const Cue& cue) override;
    void set_limits(OutputLimits limits) override;
    LinkState update(const Listener& listener) override;

    /// Moves the clock on, for long enough that the link notices any change in the simulator.
    void let_time_pass();

    /// When update() has the next step of a show to take.
    Deadline due() const { return running_ && link_.state().busy ? due_ : std::nullopt; }
    Simulator& simulator() { return simulator_; }

private:
    void catch_up();

    Clock& clock_;
    const Pace pace_;
    Simulator simulator_{clock_};
    std::vector<Traffic> traffic_;
    Link link_;
    bool running_ = false;
    Deadline due_;
};

}  // namespace arcade::robot
