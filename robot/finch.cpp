#include "robot/finch.hpp"

#include <utility>

namespace arcade::robot {

Finch::Finch(LinkRunner* real, LinkRunner* simulated, OutputLimits limits, Recorder recorder,
             std::string finch_name)
    : real_(real), simulated_(simulated), links_{real, simulated}, recorder_(std::move(recorder)) {
    status_.finch_name = std::move(finch_name);
    std::erase(links_, nullptr);
    set_limits(limits);
    resume();
}

void Finch::perform(Act act, Colour colour, std::optional<std::size_t> routine_index) {
    last_performance_ = Performance{.act = act, .beak = colour};
    status_.act = act;
    if (colour != colour_) icon_ = {};
    colour_ = colour;

    const std::vector<Routine>& routines = routines_for(act);
    const std::size_t index = routine_index.value_or(times_played_[act]) % routines.size();
    ++times_played_[act];
    play({.colour = colour, .routine = &routines[index], .icon = icon_});
}

void Finch::reveal(Act act, Colour colour, Icon icon) {
    colour_ = colour;
    icon_ = icon;
    perform(act, colour);
}

void Finch::play_tune(Act act) {
    play({.routine = &routines_for(act).front(), .is_tune_only = true});
}

void Finch::cancel_routine() {
    status_.act.reset();
    icon_ = {};
    const bool has_performed = !times_played_.empty();
    if (has_performed) play({.colour = colours::off});
}

std::optional<Performance> Finch::take_performance() {
    auto performance = std::exchange(last_performance_, {});
    if (!performance || !activity_) return {};
    performance->moved = activity_->moved;
    performance->sounded = activity_->sounded;
    return performance;
}

void Finch::play(const Cue& cue) {
    if (is_suspended_) return;
    if (status_.body == Body::simulated) simulated_->start();
    // The link that is not in use remembers the colour, in case it has to take over.
    for (LinkRunner* link : links_) link->play(cue);
    update();
}

void Finch::set_limits(OutputLimits limits) {
    limits_ = limits;
    for (LinkRunner* link : links_) link->set_limits(limits);
    update();
}

void Finch::update() {
    if (is_suspended_) return;
    if (real_ != nullptr) update_from_real();
    // While the first search for a real robot runs, the simulated one starts only if there is a
    // routine to play.
    const bool is_too_soon = status_.busy && times_played_.empty();
    if (simulated_ != nullptr && status_.body != Body::real && !is_too_soon)
        update_from_simulated();
}

void Finch::update_from_real() {
    const LinkState real = real_->update(listener_for(Body::real));
    status_.body = real.problem ? Body::simulated : Body::real;
    status_.problem = real.problem;
    status_.busy = real.busy;
    if (real.problem) return;
    status_.was_found = true;
    copy_robot_state(real);
    // Stop the simulated Finch and discard its last commands, as the real robot never got them.
    simulated_->stop();
    simulated_->update([](const Traffic&) {});
}

void Finch::update_from_simulated() {
    simulated_->start();
    const LinkState simulated = simulated_->update(listener_for(Body::simulated));
    status_.body = Body::simulated;
    copy_robot_state(simulated);
    // If a real robot is wanted, the status goes on reporting that robot's problem.
    if (real_ != nullptr) return;
    status_.problem = simulated.problem;
    status_.was_found = true;
}

void Finch::copy_robot_state(const LinkState& state) {
    status_.is_upright = state.is_upright;
    status_.pose = state.pose;
    activity_ = state.activity;
}

void Finch::suspend() {
    is_suspended_ = true;
    for (LinkRunner* link : links_) link->stop();
    // Pass the commands that parked the robots to the recorder.
    for (LinkRunner* link : links_)
        link->update(listener_for(link == real_ ? Body::real : Body::simulated));
    status_ = {.finch_name = status_.finch_name};
}

void Finch::resume() {
    is_suspended_ = false;
    if (real_ != nullptr) real_->start();
    update();
}

Listener Finch::listener_for(Body body) const {
    return [this, body](const Traffic& traffic) { recorder_(body, traffic); };
}

}  // namespace arcade::robot
