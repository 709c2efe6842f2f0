#include "robot/finch.hpp"

#include <sys/eventfd.h>

#include "robot/simulator.hpp"

namespace arcade::robot {

Finch::StandIn::StandIn(Clock& clock, Listener listener)
    : driver(std::make_unique<Simulator>(clock), clock, std::move(listener)) {
    driver.greet();
}

Finch::Finch(Mode mode, Manners manners, bool virtual_time, Recorder recorder)
    : mode_(mode),
      virtual_time_(virtual_time),
      recorder_(std::move(recorder)),
      manners_(manners),
      news_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)) {
    wake();
}

void Finch::perform(Act act, Colour colour) {
    const std::vector<Show>& shows = shows_for(act);
    play({colour, &shows[times_played_[act]++ % shows.size()]});
}

void Finch::play(const Cue& cue) {
    if (resting_) return;
    const bool real = link_ && link_->post(cue);
    if (!real) stand_in().start(cue, stand_in_clock().now());
    colour_ = cue.colour;
    update();
}

void Finch::set_manners(Manners manners) {
    manners_ = manners;
    if (link_) link_->set_manners(manners);
    update();
}

void Finch::update() {
    eventfd_t count = 0;
    if (looks_for_real_one()) eventfd_read(news_.get(), &count);
    if (resting_) return;
    if (link_) {
        const UsbLink::State real = link_->state();
        const auto body = real.problem ? Status::Body::simulated : Status::Body::real;
        const bool had_real_one = status_.had_real_one || !real.problem;
        status_ = {body, real.problem, had_real_one, real.level, real.busy, real.pose};
        if (!real.problem) stand_in_.reset();
        // Until the first search ends, the stand-in waits for a show to call it on.
        if (!real.problem || (real.busy && !stand_in_)) return;
    }
    advance_stand_in();
}

void Finch::rest() {
    resting_ = true;
    link_.reset();
    status_ = {};
    stand_in_.reset();
}

void Finch::wake() {
    resting_ = mode_ == Mode::off;
    if (looks_for_real_one()) {
        link_.emplace(
            colour_, manners_, [this](const Command& command) { record(command); },
            [this] { eventfd_write(news_.get(), 1); });
    }
    update();
}

ShowPlayer& Finch::stand_in() {
    if (!stand_in_) {
        // What it does on leaving, when a real robot has taken over, is not what the robot was
        // told.
        stand_in_.emplace(stand_in_clock(), [this](const Command& command) {
            if (!link_ || link_->state().problem) record(command);
        });
        if (colour_ != colours::off) stand_in_->player.start({colour_}, stand_in_clock().now());
    }
    return stand_in_->player;
}

void Finch::advance_stand_in() {
    ShowPlayer& player = stand_in();
    Clock& clock = stand_in_clock();
    player.set_manners(manners_);
    Deadline due = player.advance(clock.now());
    while (due && (virtual_time_ || *due <= clock.now())) {
        clock.sleep_until(*due);
        due = player.advance(clock.now());
    }
    status_.body = Status::Body::simulated;
    status_.pose = stand_in_->driver.pose();
    stand_in_->due = due;
}

void Finch::record(const Command& command) {
    if (!recorder_) return;
    // A script with a simulated Finch takes no real time, so its log is the same on every run.
    const bool only_virtual = virtual_time_ && mode_ == Mode::sim;
    const Duration real = only_virtual ? Duration{} : real_clock_.now() - began_;
    recorder_(real + virtual_clock_.now().time_since_epoch(), command);
}

Clock& Finch::stand_in_clock() {
    if (virtual_time_) return virtual_clock_;
    return real_clock_;
}

}  // namespace arcade::robot
