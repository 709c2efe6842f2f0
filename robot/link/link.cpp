#include "robot/link/link.hpp"

namespace arcade::robot {
namespace {

/// How often the accelerometer is read. Besides showing a tilt, the read detects a hung or
/// unplugged robot, and keeps the original Finch from going idle, which it does after 5 s.
constexpr Duration tilt_check_interval = 300ms;
/// How often a robot that cannot be used is tried again. A timer is needed because no event tells
/// us when a robot is freed, becomes permitted or recovers.
constexpr Duration retry_interval = 250ms;

}  // namespace

void Link::play(const PlayRequest& request) {
    if (!request.is_tune_only) {
        colour_ = request.colour;
        icon_ = request.icon;
    }
    if (state_.problem) return;
    routine_player_.start(request, clock_.now());
    state_.busy = true;
    state_.activity = Activity{};
}

Deadline Link::advance() {
    if (state_.problem) return search();
    try {
        return drive_robot();
    } catch (const RobotError& error) {
        return handle_lost_robot(error.problem);
    }
}

void Link::release() {
    routine_player_.interrupt(clock_.now());
    driver_.reset();
    device_.reset();
    state_ = {};
}

Deadline Link::search() {
    const Devices finches = source_.finches();
    const bool is_still_listed = std::ranges::count(finches, device_) > 0;
    if (!is_still_listed) close_unless_recoverable(Problem::none_found);
    Problem problem_to_report = Problem::none_found;
    for (const auto& device : finches) {
        try {
            connect(device);
            return clock_.now();
        } catch (const RobotError& error) {
            problem_to_report = std::max(problem_to_report, error.problem);
            if (device == device_) close_unless_recoverable(error.problem);
        }
    }
    state_ = {.problem = problem_to_report, .busy = false};
    if (finches.empty()) return {};
    return clock_.now() + retry_interval;
}

void Link::connect(const std::shared_ptr<Device>& device) {
    if (!driver_ || device != device_) {
        driver_ = device->open(clock_, listener_);
        device_ = device;
    }
    driver_->greet();
    // If the robot hung during a motion, its wheels kept turning until this greeting.
    routine_player_.interrupt(driver_->stopped_at());
    routine_player_.check_upright(*driver_);
    next_tilt_check_ = clock_.now() + tilt_check_interval;
    routine_player_.restore(colour_, icon_, clock_.now());
    state_ = {.problem = std::nullopt, .is_upright = routine_player_.is_upright()};
}

Time Link::drive_robot() {
    const Pose before = driver_->pose();
    const Deadline step_due = routine_player_.advance(*driver_, clock_.now());

    // A sensor read just before a step would delay that step. In that case the read is postponed,
    // but by no more than one interval.
    const bool has_time_to_check =
        !step_due || *step_due > clock_.now() + 2 * driver_->reply_time();
    const Duration postponement = has_time_to_check ? 0ms : tilt_check_interval;
    if (clock_.now() >= next_tilt_check_ + postponement) {
        routine_player_.check_upright(*driver_);
        next_tilt_check_ = clock_.now() + tilt_check_interval;
    }

    state_.busy = step_due.has_value();
    state_.is_upright = routine_player_.is_upright();
    state_.pose = driver_->pose();
    update_activity(before);
    return has_time_to_check ? *earliest({step_due, next_tilt_check_}) : *step_due;
}

void Link::update_activity(const Pose& before) {
    if (!state_.activity) return;
    const Pose& pose = driver_->pose();
    if (pose.turn_speed != 0) state_.activity->moved = true;
    if (driver_->are_wheels_stuck()) state_.activity->moved = false;
    const bool has_started_note =
        pose.last_note_ends_at != before.last_note_ends_at && pose.last_note_hz != 0;
    if (has_started_note) state_.activity->sounded = true;
}

Time Link::handle_lost_robot(Problem problem) {
    routine_player_.drop_routine();
    close_unless_recoverable(problem);
    state_ = {.problem = problem, .busy = false};
    return clock_.now() + retry_interval;
}

void Link::close_unless_recoverable(Problem problem) {
    if (!driver_) return;
    const bool is_unplugged = problem == Problem::none_found;
    if (!is_unplugged && driver_->may_recover()) return;
    routine_player_.interrupt(clock_.now());
    driver_.reset();
}

}  // namespace arcade::robot
