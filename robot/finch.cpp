#include "robot/finch.hpp"

#include <utility>

namespace arcade::robot {

Finch::Finch(LinkRunner* real, LinkRunner* simulated, OutputLimits limits, Recorder recorder,
             std::string finch_name)
    : real_(real), simulated_(simulated), links_{real, simulated}, recorder_(std::move(recorder)) {
    status_.finch_name = std::move(finch_name);
    std::erase(links_, nullptr);
    set_limits(limits);
    wake();
}

void Finch::perform(Act act, Colour colour, std::optional<std::size_t> which) {
    const std::vector<Show>& shows = shows_for(act);
    last_show_ = {act, colour};
    status_.act = act;
    if (std::exchange(colour_, colour) != colour) icon_ = {};
    const Show& show = shows[which.value_or(times_played_[act]++) % shows.size()];
    play({.colour = colour, .show = &show, .icon = icon_});
}

void Finch::reveal(Act act, Colour colour, Icon icon) {
    colour_ = colour;
    icon_ = icon;
    perform(act, colour);
}

std::optional<Performance> Finch::take_performance() {
    const auto show = std::exchange(last_show_, {});
    if (!show || !deeds_) return {};
    return Performance{show->act, show->beak, deeds_->moved, deeds_->sounded};
}

void Finch::settle() {
    status_.act.reset();
    icon_ = {};
    if (!times_played_.empty()) play({colours::off});
}

void Finch::play(const Cue& cue) {
    if (resting_) return;
    if (status_.body == Body::simulated) simulated_->start();
    // The link that is not playing notes the colour, in case it has to take over.
    for (LinkRunner* link : links_) link->play(cue);
    update();
}

void Finch::set_limits(OutputLimits limits) {
    limits_ = limits;
    for (LinkRunner* link : links_) link->set_limits(limits);
    update();
}

void Finch::update() {
    if (resting_) return;
    if (real_ != nullptr) follow_real();
    // While the first search for a real robot runs, the simulated one starts only if there is a
    // show to play.
    const bool is_too_soon = status_.busy && times_played_.empty();
    if (simulated_ != nullptr && status_.body != Body::real && !is_too_soon) follow_simulated();
}

void Finch::follow_real() {
    const LinkState real = real_->update(listener_for(Body::real));
    status_.body = real.problem ? Body::simulated : Body::real;
    status_.problem = real.problem;
    status_.busy = real.busy;
    if (real.problem) return;
    status_.was_found = true;
    mirror(real);
    // Stop the simulated Finch and discard its last commands, as the real robot never got them.
    simulated_->stop();
    simulated_->update([](const Traffic&) {});
}

void Finch::follow_simulated() {
    simulated_->start();
    const LinkState simulated = simulated_->update(listener_for(Body::simulated));
    status_.body = Body::simulated;
    mirror(simulated);
    if (real_ != nullptr) return;
    status_.problem = simulated.problem;
    status_.was_found = true;
}

void Finch::mirror(const LinkState& playing) {
    status_.level = playing.level;
    status_.pose = playing.pose;
    deeds_ = playing.deeds;
}

void Finch::rest() {
    resting_ = true;
    for (LinkRunner* link : links_) link->stop();
    for (LinkRunner* link : links_)
        link->update(listener_for(link == real_ ? Body::real : Body::simulated));
    status_ = {.finch_name = status_.finch_name};
}

void Finch::wake() {
    resting_ = false;
    if (real_ != nullptr) real_->start();
    update();
}

Listener Finch::listener_for(Body body) const {
    return [this, body](const Traffic& traffic) { recorder_(body, traffic); };
}

}  // namespace arcade::robot
