#include "robot/routines/routine_player.hpp"

#include <utility>

namespace arcade::robot {

template <typename Step>
const Step* ShowPlayer::Track<Step>::next(Time now) {
    due.reset();
    if (steps.empty()) return nullptr;
    const Step& step = steps.front();
    steps = steps.subspan(1);
    due = now + step.length;
    return &step;
}

void ShowPlayer::start(const Cue& cue, Time now) {
    if (cue.is_aside) {
        if (!tune_.due) tune_ = {cue.show->tune, now};
        return;
    }
    colour_ = cue.colour;
    icon_ = cue.icon;
    if (cue.show == nullptr) {
        lights_ = {{}, now};
        tune_.cut(now);
        if (motion_due_) turn_back(now);
        return;
    }
    lights_ = {cue.show->lights, now};
    tune_ = {cue.show->tune, now};
    if (motion_due_ || limits_.still || cue.show->motion.empty()) return;
    new_swings_ = cue.show->motion;
    motion_due_ = now;
    level_check_due_ = true;
}

void ShowPlayer::set_limits(OutputLimits limits, Time now) {
    if (limits.still && !limits_.still && motion_due_) turn_back(now);
    limits_ = limits;
}

void ShowPlayer::drop_show() {
    was_cut_short_ = was_cut_short_ || motion_due_;
    lights_ = {};
    tune_ = {};
    new_swings_ = {};
    motion_due_.reset();
}

void ShowPlayer::interrupt(Time now) {
    drop_show();
    if (motion_) motion_->note_stop(now);
}

void ShowPlayer::take_up(Colour colour, Icon icon, Time now) {
    colour_ = colour;
    icon_ = icon;
    if (colour != colours::off) lights_.due = now;
    if (limits_.still || !std::exchange(was_cut_short_, false)) return;
    turn_back(now);
    level_check_due_ = true;
}

void ShowPlayer::turn_back(Time now) {
    new_swings_ = {};
    motion_due_.reset();
    if (!motion_) return;
    motion_->turn_back(now);
    motion_due_ = now;
}

Deadline ShowPlayer::advance(Driver& driver, Time now) {
    if (limits_.quiet) tune_.cut(now);

    if (lights_.is_due(now)) {
        next_flash(driver, now);
    } else if (motion_due_ && *motion_due_ <= now) {
        next_swing(driver, now);
    } else if (tune_.is_due(now)) {
        next_note(driver, now);
    } else {
        driver.send_next();
    }
    return earliest({lights_.due, motion_due_, tune_.due, driver.next_send()});
}

void ShowPlayer::next_flash(Driver& driver, Time now) {
    const Flash* flash = lights_.next(now);
    driver.light(flash ? flash->colour : colour_, icon_);
}

void ShowPlayer::next_swing(Driver& driver, Time now) {
    if (std::exchange(level_check_due_, false)) {
        check_level(driver);
        if (!level_) motion_due_.reset();
        return;
    }
    if (!new_swings_.empty()) {
        if (!motion_) motion_ = driver.odometer() ? make_counted_motion() : make_timed_motion();
        motion_->start(driver, std::exchange(new_swings_, {}), now);
    }
    motion_due_ = motion_->advance(driver, now);
}

void ShowPlayer::next_note(Driver& driver, Time now) {
    const Note* note = tune_.next(now);
    if (note && note->hz != 0) {
        // The last tenth of each note is silent, so that two equal notes are heard as two.
        driver.sound({note->hz, note->length * 9 / 10});
    } else if (driver.pose().silent_at > now) {
        driver.sound({});
    }
}

}  // namespace arcade::robot
