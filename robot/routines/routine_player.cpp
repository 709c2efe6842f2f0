#include "robot/routines/routine_player.hpp"

namespace arcade::robot {
namespace {

/// How long a motion waits for the robot to come to rest from the one before.
constexpr Duration max_wait_for_rest = 300ms;
/// How often the robot is checked during that wait.
constexpr Duration rest_check_interval = 50ms;

}  // namespace

template <typename Step>
const Step* RoutinePlayer::Track<Step>::start_next(Time now) {
    due.reset();
    if (steps.empty()) return nullptr;
    const Step& step = steps.front();
    steps = steps.subspan(1);
    due = now + step.length;
    return &step;
}

void RoutinePlayer::start(const PlayRequest& request, Time now) {
    if (request.is_tune_only) {
        if (!tune_.due) tune_ = {.steps = request.routine->tune, .due = now};
        return;
    }
    colour_ = request.colour;
    icon_ = request.icon;
    if (request.routine == nullptr) {
        lights_ = {.steps = {}, .due = now};
        tune_.cut_short(now);
        if (motion_due_) turn_back(now);
        return;
    }
    lights_ = {.steps = request.routine->lights, .due = now};
    tune_ = {.steps = request.routine->tune, .due = now};
    if (motion_due_ || limits_.still || request.routine->motion.empty()) return;
    pending_swings_ = request.routine->motion;
    motion_due_ = now;
    rest_deadline_ = now + max_wait_for_rest;
}

void RoutinePlayer::set_limits(OutputLimits limits, Time now) {
    const bool becomes_still = limits.still && !limits_.still;
    if (becomes_still && motion_due_) turn_back(now);
    limits_ = limits;
}

void RoutinePlayer::drop_routine() {
    if (motion_due_) was_motion_interrupted_ = true;
    lights_ = {};
    tune_ = {};
    pending_swings_ = {};
    motion_due_.reset();
}

void RoutinePlayer::interrupt(Time now) {
    drop_routine();
    if (motion_) motion_->record_stop(now);
}

void RoutinePlayer::restore(Colour colour, Icon icon, Time now) {
    colour_ = colour;
    icon_ = icon;
    if (colour != colours::off) lights_.due = now;
    if (limits_.still || !was_motion_interrupted_) return;
    was_motion_interrupted_ = false;
    turn_back(now);
    rest_deadline_ = now + max_wait_for_rest;
}

void RoutinePlayer::turn_back(Time now) {
    pending_swings_ = {};
    motion_due_.reset();
    if (!motion_) return;  // The robot has never moved.
    motion_->turn_back(now);
    motion_due_ = now;
}

Deadline RoutinePlayer::advance(Driver& driver, Time now) {
    if (limits_.quiet) tune_.cut_short(now);

    if (lights_.is_due(now)) {
        play_next_flash(driver, now);
    } else if (motion_due_ && *motion_due_ <= now) {
        play_next_swing(driver, now);
    } else if (tune_.is_due(now)) {
        play_next_note(driver, now);
    } else {
        driver.send_next();
    }
    return earliest({lights_.due, motion_due_, tune_.due, driver.next_send()});
}

void RoutinePlayer::play_next_flash(Driver& driver, Time now) {
    const Flash* flash = lights_.start_next(now);
    driver.light(flash ? flash->colour : colour_, icon_);
}

Posture RoutinePlayer::check_upright(Driver& driver) {
    const Posture posture = driver.read_posture();
    if (posture != Posture::moving) is_upright_ = posture == Posture::upright;
    return posture;
}

void RoutinePlayer::check_before_motion(Driver& driver, Time now) {
    const Posture posture = check_upright(driver);
    if (posture == Posture::moving && now < rest_deadline_) {
        motion_due_ = now + rest_check_interval;
        return;
    }
    rest_deadline_.reset();
    if (posture != Posture::upright) motion_due_.reset();
}

void RoutinePlayer::play_next_swing(Driver& driver, Time now) {
    if (rest_deadline_) return check_before_motion(driver, now);
    if (!pending_swings_.empty()) {
        if (!motion_) motion_ = driver.make_motion();
        const std::span<const Swing> swings = pending_swings_;
        pending_swings_ = {};
        motion_->start(driver, swings, now);
    }
    motion_due_ = motion_->advance(driver, now);
}

void RoutinePlayer::play_next_note(Driver& driver, Time now) {
    const Note* note = tune_.start_next(now);
    if (note && note->hz != 0) {
        // The last tenth of each note is silent, so that two equal notes are heard as two.
        driver.sound({.hz = note->hz, .duration = note->length * 9 / 10});
    } else if (driver.pose().last_note_ends_at > now) {
        driver.sound(Buzz{});
    }
}

}  // namespace arcade::robot
