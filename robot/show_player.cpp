#include "robot/show_player.hpp"

#include <utility>

namespace arcade::robot {
namespace {

constexpr int way_back_speed = 160;
/// The farthest that any show turns from straight ahead, as wheel speed times time.
constexpr Duration widest_turn = 255 * 320ms;
/// About two degrees.
constexpr Duration straight_enough = 255 * 8ms;
constexpr int most_corrections = 2;
constexpr Duration odometer_interval = 20ms;

}  // namespace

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
        if (motion_.due) turn_back(now);
        return;
    }
    lights_ = {cue.show->lights, now};
    tune_ = {cue.show->tune, now};
    if (motion_.due || limits_.still) return;
    motion_ = {cue.show->motion, now};
    level_check_due_ = true;
}

void ShowPlayer::set_limits(OutputLimits limits, Time now) {
    if (limits.still && !limits_.still && motion_.due) turn_back(now);
    limits_ = limits;
}

void ShowPlayer::interrupt(Time now) {
    set_speed(0, now);
    // A hung robot may not have turned as it was told, so limit the turn back to the most that a
    // show can turn.
    heading_ = std::clamp(heading_, -widest_turn, widest_turn);
    if (home_) heading_ = 0s;  // The odometer will know better.
    was_cut_short_ = was_cut_short_ || motion_.due || corrections_left_ > 0;
    lights_ = {};
    tune_ = {};
    motion_ = {};
}

void ShowPlayer::take_up(Colour colour, Icon icon, Time now) {
    colour_ = colour;
    icon_ = icon;
    if (colour != colours::off) lights_.due = now;
    if (limits_.still || !std::exchange(was_cut_short_, false)) return;
    turn_back(now);
    level_check_due_ = true;
}

/// Replaces the rest of the motion with the shortest way to straight ahead.
void ShowPlayer::turn_back(Time now) {
    set_speed(speed_, now);
    const int speed = heading_ > 0s ? -way_back_speed : way_back_speed;
    way_back_ = {speed, std::chrono::round<Milliseconds>(-heading_ / speed)};
    motion_ = {{&way_back_, way_back_.length > 0ms ? 1U : 0U}, now};
}

void ShowPlayer::set_speed(int speed, Time now) {
    heading_ += speed_ * (now - speed_set_at_);
    speed_ = speed;
    speed_set_at_ = now;
}

Deadline ShowPlayer::advance(Driver& driver, Time now) {
    if (limits_.quiet) tune_.cut(now);

    if (lights_.is_due(now)) {
        next_flash(driver, now);
    } else if (motion_.is_due(now)) {
        next_swing(driver, now);
    } else if (tune_.is_due(now)) {
        next_note(driver, now);
    } else {
        driver.send_next();
    }
    return earliest({lights_.due, motion_.due, tune_.due, driver.next_send()});
}

void ShowPlayer::next_flash(Driver& driver, Time now) {
    const Flash* flash = lights_.next(now);
    driver.light(flash ? flash->colour : colour_, icon_);
}

void ShowPlayer::next_swing(Driver& driver, Time now) {
    if (std::exchange(level_check_due_, false) && !motion_.steps.empty()) {
        check_level(driver);
        if (level_) return mark_home(driver);
        corrections_left_ = 0;
        motion_ = {};
        return;
    }
    const Swing* swing = motion_.next(now);
    const int speed = swing ? swing->speed : 0;
    set_speed(speed, now);
    if (speed != 0 && motion_.steps.empty()) {
        // Real swings run a little late, which leaves the robot off straight. So the last swing is
        // timed to bring the heading back to 0.
        const Duration planned = swing->length;
        motion_.due = now + std::clamp(-heading_ / speed, planned / 2, planned * 3 / 2);
    }
    driver.turn(speed, motion_.due.value_or(now) - now);
    if (swing == nullptr && home_) straighten(driver, now);
}

/// Before a motion, notes which way a robot with an odometer is facing.
void ShowPlayer::mark_home(Driver& driver) {
    const auto odometer = driver.odometer();
    if (!odometer) return;
    // Keep the old mark, so that small errors do not add up, unless someone has moved the robot.
    if (!home_ || abs(odometer->heading - *home_) > 2 * straight_enough) home_ = odometer->heading;
    heading_ = 0s;
    corrections_left_ = most_corrections;
}

/// After a motion, waits for the wheels to stop, and then turns back by what the odometer says is
/// left. A swing falls short if the next one reaches the robot before it is done.
void ShowPlayer::straighten(Driver& driver, Time now) {
    const Odometer odometer = driver.odometer().value();
    heading_ = 0s;
    if (odometer.is_turning) {
        motion_.due = now + odometer_interval;  // With no steps left, that leads back here.
        return;
    }
    check_level(driver);
    const Duration error = odometer.heading - *home_;
    // No show turns that far, so the robot has been pushed, or has restarted its count.
    const bool is_believable = abs(error) < 2 * widest_turn;
    if (corrections_left_ == 0 || !level_ || !is_believable || abs(error) <= straight_enough) {
        corrections_left_ = 0;
        return;
    }
    --corrections_left_;
    heading_ = error;
    turn_back(now);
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
