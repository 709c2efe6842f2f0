#include "robot/show_player.hpp"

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
    colour_ = cue.colour;
    if (cue.show == nullptr) {
        lights_ = {{}, now};
        tune_.cut(now);
        motion_.cut(now);
        return;
    }
    lights_ = {cue.show->lights, now};
    tune_ = {cue.show->tune, now};
    if (motion_.due) return;
    motion_ = {cue.show->motion, now};
    level_check_due_ = true;
}

void ShowPlayer::take_up(Colour colour, Time now) {
    colour_ = colour;
    lights_ = {};
    tune_ = {};
    motion_ = {};
    if (colour != colours::off) lights_.due = now;
}

Deadline ShowPlayer::advance(Driver& driver, Time now) {
    if (limits_.still) motion_.cut(now);
    if (limits_.quiet) tune_.cut(now);

    if (lights_.is_due(now)) {
        next_flash(driver, now);
    } else if (motion_.is_due(now)) {
        next_swing(driver, now);
    } else if (tune_.is_due(now)) {
        next_note(driver, now);
    }
    return earliest({lights_.due, motion_.due, tune_.due});
}

void ShowPlayer::next_flash(Driver& driver, Time now) {
    const Flash* flash = lights_.next(now);
    driver.tell(Beak{flash ? flash->colour : colour_});
}

void ShowPlayer::next_swing(Driver& driver, Time now) {
    if (std::exchange(level_check_due_, false) && !motion_.steps.empty()) {
        check_level(driver);
        if (!level_) motion_ = {};
        return;
    }
    const int last_speed = driver.pose().turn;
    heading_ += last_speed * (now - std::exchange(swing_began_, now));

    const Swing* swing = motion_.next(now);
    const int speed = swing ? swing->speed : 0;
    if (speed != 0 && motion_.steps.empty()) {
        // Earlier swings ran late, as real ones do. The last one lasts until that is made good.
        const Duration planned = swing->length;
        motion_.due = now + std::clamp(-heading_ / speed, planned / 2, planned * 3 / 2);
    }
    if (speed != last_speed) driver.tell(Wheels{speed, -speed});
}

void ShowPlayer::next_note(Driver& driver, Time now) {
    const Note* note = tune_.next(now);
    if (note && note->hz != 0) {
        // A breath after each note keeps two equal ones apart.
        driver.tell(Buzz{note->hz, note->length * 9 / 10});
    } else if (driver.pose().silent_at > now) {
        driver.tell(Buzz{});
    }
}

}  // namespace arcade::robot
