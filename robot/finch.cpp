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

void Finch::perform(GameEvent game_event, Colour colour, std::optional<std::size_t> routine_index) {
    last_performance_ = Performance{.game_event = game_event, .beak = colour};
    status_.game_event = game_event;
    if (colour != colour_) icon_ = {};
    colour_ = colour;

    const std::vector<Routine>& routines = routines_for(game_event);
    const std::size_t index = routine_index.value_or(times_played_[game_event]) % routines.size();
    ++times_played_[game_event];
    play({.colour = colour, .routine = &routines[index], .icon = icon_});
}

void Finch::reveal(GameEvent game_event, Colour colour, Icon icon) {
    colour_ = colour;
    icon_ = icon;
    perform(game_event, colour);
}

void Finch::play_tune(GameEvent game_event) {
    play({.routine = &routines_for(game_event).front(), .is_tune_only = true});
}

void Finch::cancel_routine() {
    status_.game_event.reset();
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

void Finch::play(const PlayRequest& request) {
    if (is_suspended_) return;
    if (status_.robot_kind == RobotKind::simulated) simulated_->start();
    // The link that is not in use remembers the colour, in case it has to take over.
    for (LinkRunner* link : links_) link->play(request);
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
    if (simulated_ != nullptr && status_.robot_kind != RobotKind::real && !is_too_soon)
        update_from_simulated();
}

void Finch::update_from_real() {
    const LinkState real = real_->update(listener_for(RobotKind::real));
    status_.robot_kind = real.problem ? RobotKind::simulated : RobotKind::real;
    status_.problem = real.problem;
    status_.busy = real.busy;
    if (real.problem) return;
    status_.was_found = true;
    update_status_from(real);
    // Stop the simulated Finch and discard its last commands, as the real robot never got them.
    simulated_->stop();
    simulated_->update([](const Traffic&) {});
}

void Finch::update_from_simulated() {
    simulated_->start();
    const LinkState simulated = simulated_->update(listener_for(RobotKind::simulated));
    status_.robot_kind = RobotKind::simulated;
    update_status_from(simulated);
    // If a real robot is wanted, the status goes on reporting that robot's problem.
    if (real_ != nullptr) return;
    status_.problem = simulated.problem;
    status_.was_found = true;
}

void Finch::update_status_from(const LinkState& state) {
    status_.is_upright = state.is_upright;
    status_.pose = state.pose;
    activity_ = state.activity;
}

void Finch::suspend() {
    is_suspended_ = true;
    for (LinkRunner* link : links_) link->stop();
    // Pass the commands that parked the robots to the recorder.
    for (LinkRunner* link : links_)
        link->update(listener_for(link == real_ ? RobotKind::real : RobotKind::simulated));
    status_ = {.finch_name = status_.finch_name};
}

void Finch::resume() {
    is_suspended_ = false;
    if (real_ != nullptr) real_->start();
    update();
}

Listener Finch::listener_for(RobotKind robot_kind) const {
    return [this, robot_kind](const Traffic& traffic) { recorder_(robot_kind, traffic); };
}

}  // namespace arcade::robot
