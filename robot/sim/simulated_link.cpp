#include "robot/sim/simulated_link.hpp"

#include <utility>

namespace arcade::robot {

SimulatedLink::SimulatedLink(Clock& clock, Pace pace)
    : clock_(clock),
      pace_(pace),
      link_(clock, simulator_, [this](const Traffic& traffic) { traffic_.push_back(traffic); }) {}

void SimulatedLink::start() {
    if (std::exchange(running_, true)) return;
    due_ = clock_.now();
    catch_up();
}

void SimulatedLink::stop() {
    running_ = false;
    link_.release();
}

void SimulatedLink::play(const Cue& cue) {
    link_.play(cue);
    due_ = clock_.now();
}

void SimulatedLink::set_limits(OutputLimits limits) {
    link_.set_limits(limits);
    due_ = clock_.now();
}

LinkState SimulatedLink::update(const Listener& listener) {
    if (running_) catch_up();
    for (const Traffic& traffic : traffic_) listener(traffic);
    traffic_.clear();
    return link_.state();
}

void SimulatedLink::let_time_pass() {
    const Time end = clock_.now() + 1s;
    for (catch_up(); clock_.now() < end; catch_up()) clock_.sleep_until(*earliest({due_, end}));
}

void SimulatedLink::catch_up() {
    // With no robot the link sets no deadline, so advance it anyway, to look for one.
    if (!due_) due_ = link_.advance();
    while (due_) {
        if (pace_ == Pace::instant && link_.state().busy) clock_.sleep_until(*due_);
        if (*due_ > clock_.now()) return;
        due_ = link_.advance();
    }
}

}  // namespace arcade::robot
