#include "robot/sim/simulated_link.hpp"

#include <utility>

namespace arcade::robot {

SimulatedLink::SimulatedLink(Clock& clock, Pace pace)
    : SimulatedLink(clock, pace, std::make_unique<Simulator>(clock)) {}

SimulatedLink::SimulatedLink(Clock& clock, Pace pace, std::unique_ptr<Simulator> simulator)
    : clock_(clock),
      pace_(pace),
      simulator_(std::move(simulator)),
      link_(clock, *simulator_, [this](const Traffic& traffic) { traffic_.push_back(traffic); }) {}

void SimulatedLink::start() {
    if (is_running_) return;
    is_running_ = true;
    due_ = clock_.now();
    run_due_steps();
}

void SimulatedLink::stop() {
    is_running_ = false;
    link_.release();
}

void SimulatedLink::play(const PlayRequest& request) {
    link_.play(request);
    due_ = clock_.now();
}

void SimulatedLink::set_limits(OutputLimits limits) {
    link_.set_limits(limits);
    due_ = clock_.now();
}

LinkState SimulatedLink::update(const Listener& listener) {
    if (is_running_) run_due_steps();
    for (const Traffic& traffic : traffic_) listener(traffic);
    traffic_.clear();
    return link_.state();
}

void SimulatedLink::let_time_pass() {
    const Time end = clock_.now() + 1s;
    run_due_steps();
    while (clock_.now() < end) {
        clock_.sleep_until(*earliest({due_, end}));
        run_due_steps();
    }
}

void SimulatedLink::run_due_steps() {
    // With no robot the link sets no deadline, so advance it anyway, to look for one.
    if (!due_) due_ = link_.advance();
    while (due_) {
        if (pace_ == Pace::instant && link_.state().busy) clock_.sleep_until(*due_);
        if (*due_ > clock_.now()) return;
        due_ = link_.advance();
    }
}

}  // namespace arcade::robot
