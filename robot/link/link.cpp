#include "robot/link/link.hpp"

namespace arcade::robot {
namespace {

/// One read keeps the robot awake (it dozes after 5 s), and notices a tilt, a hang or an unplug.
constexpr Duration check_interval = 300ms;
/// No event comes when a robot is freed, gains permission or recovers, so we retry on a timer.
constexpr Duration retry_interval = 250ms;

}  // namespace

void Link::play(const Cue& cue) {
    if (!cue.is_aside) {
        colour_ = cue.colour;
        icon_ = cue.icon;
    }
    if (state_.problem) return;
    player_.start(cue, clock_.now());
    state_.busy = true;
    state_.deeds = Deeds{};
}

Deadline Link::advance() {
    if (state_.problem) return search();
    try {
        return perform();
    } catch (const RobotError& error) {
        return lose(error.problem);
    }
}

void Link::release() {
    player_.interrupt(clock_.now());
    driver_.reset();
    device_.reset();
    state_ = {};
}

/// Takes the first robot that answers.
Deadline Link::search() {
    const Devices finches = source_.finches();
    if (std::ranges::count(finches, device_) == 0) close_if_gone(Problem::none_found);
    Problem worst = Problem::none_found;
    for (const auto& device : finches) {
        try {
            join(device);
            return clock_.now();
        } catch (const RobotError& error) {
            worst = std::max(worst, error.problem);
            if (device == device_) close_if_gone(error.problem);
        }
    }
    state_ = {.problem = worst, .busy = false};
    if (finches.empty()) return {};
    return clock_.now() + retry_interval;
}

void Link::join(const std::shared_ptr<Device>& device) {
    if (!driver_ || device != device_) {
        driver_ = device->open(clock_, listener_);
        device_ = device;
    }
    driver_->greet();
    player_.interrupt(driver_->stopped_at());
    player_.check_level(*driver_);
    next_check_ = clock_.now() + check_interval;
    player_.take_up(colour_, icon_, clock_.now());
    state_ = {.problem = std::nullopt, .level = player_.level()};
}

Time Link::perform() {
    const Pose before = driver_->pose();
    const Deadline step_due = player_.advance(*driver_, clock_.now());
    // A sensor read just before a step would delay it. So the read is put off,
    // by one more interval at most.
    const bool has_time = !step_due || *step_due > clock_.now() + 2 * driver_->reply_time();
    if (clock_.now() >= next_check_ + (has_time ? 0ms : check_interval)) {
        player_.check_level(*driver_);
        next_check_ = clock_.now() + check_interval;
    }
    const Pose& pose = driver_->pose();
    state_.busy = step_due.has_value();
    state_.level = player_.level();
    state_.pose = pose;
    if (state_.deeds && pose.turn != 0) state_.deeds->moved = true;
    if (state_.deeds && driver_->are_wheels_stuck()) state_.deeds->moved = false;
    if (state_.deeds && pose.silent_at != before.silent_at && pose.hz != 0)
        state_.deeds->sounded = true;
    return has_time ? *earliest({step_due, next_check_}) : *step_due;
}

Time Link::lose(Problem problem) {
    player_.drop_show();
    close_if_gone(problem);
    state_ = {.problem = problem, .busy = false};
    return clock_.now() + retry_interval;
}

void Link::close_if_gone(Problem problem) {
    if (!driver_ || (problem != Problem::none_found && driver_->may_recover())) return;
    player_.interrupt(clock_.now());
    driver_.reset();
}

}  // namespace arcade::robot
