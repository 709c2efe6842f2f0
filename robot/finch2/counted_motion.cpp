// In this file, "home" is the direction that the robot faced before it first moved.
//
// The firmware counts a wheel's travel backwards if the wheel is reversed between two reports. So
// a swing is sent only once the one before it has ended, and then the odometer can be trusted.
#include "robot/finch2/counted_motion.hpp"

namespace arcade::robot::finch2 {
namespace {

/// How often the odometer is read while waiting for a swing to end.
constexpr Duration odometer_interval = 10ms;
/// The time into a motion by which its planned swings must end. Waiting for each swing to finish
/// takes time, so a motion with many swings can run late. The robot then skips the remaining swings
/// and turns home.
constexpr Duration swing_time_limit = 1200ms;
/// The time into a motion by which the robot should be home. This leaves time for the report that
/// confirms it, so that the routine ends within 2 s.
constexpr Duration home_time_limit = 1750ms;
/// The furthest from home that the odometer is believed, which is twice as far as any routine
/// turns. A robot that reports a larger angle has restarted its count.
constexpr Angle max_plausible_turn = Angle::turned(full_speed, 640ms);

class CountedMotion : public Motion {
public:
    void start(Driver& driver, std::span<const Swing> swings, Time now) override {
        // Keep the same home from one motion to the next, so that errors do not add up. Choose a
        // new one only if someone has turned the robot by hand, or its count has restarted.
        const Angle heading = driver.odometer().value().heading;
        const bool was_moved = (heading - last_heading_).magnitude() > heading_tolerance * 2;
        const bool has_valid_home = home_ && (heading - *home_).magnitude() <= max_plausible_turn;
        if (was_moved || !has_valid_home) home_ = heading;
        begin(swings, now);
    }

    void turn_back(Time now) override { begin({}, now); }

    Deadline advance(Driver& driver, Time now) override {
        const Odometer odometer = driver.odometer().value();
        last_heading_ = odometer.heading;
        if (odometer.is_turning) return now + odometer_interval;
        if (driver.are_wheels_stuck() && has_swung_) return finish(driver);
        if (!driver.is_upright()) {
            // A sudden stop can jolt the accelerometer, so wait to see whether the tilt passes.
            const bool can_wait = now < began_at_ + home_time_limit;
            return can_wait ? now + odometer_interval : finish(driver);
        }

        const Angle from_home = odometer.heading - home_.value_or(odometer.heading);
        // The routine's last swing is never played as written, because turn_home() replaces it.
        const bool can_play_next_swing =
            swings_.size() > 1 && now + swings_.front().length <= began_at_ + swing_time_limit;
        if (can_play_next_swing) return play_next_swing(driver, from_home);
        return turn_home(driver, from_home, now);
    }

    /// Does nothing, because the odometer shows where the wheels stopped.
    void record_stop(Time /*now*/) override {}

private:
    /// Resets the progress for a new motion. With no swings, the motion only turns home.
    void begin(std::span<const Swing> swings, Time now) {
        swings_ = swings;
        began_at_ = now;
        planned_swing_end_ = now;
        planned_from_home_ = {};
        turns_home_left_ = 1 + max_corrections;
        has_swung_ = false;
    }

    /// Starts a turn to where the next swing should end, which also corrects any error so far.
    /// Returns when that swing should end.
    Deadline play_next_swing(Driver& driver, Angle from_home) {
        const Swing swing = swings_.front();
        swings_ = swings_.subspan(1);
        planned_from_home_ += Angle::turned(swing.speed, swing.length);
        turn_by(driver, planned_from_home_ - from_home, std::abs(swing.speed));
        planned_swing_end_ += swing.length;
        return planned_swing_end_;
    }

    /// Starts a turn toward home, and returns when to check on it. Ends the motion and returns
    /// nullopt if the robot is home, the odometer is implausible, or no tries are left.
    Deadline turn_home(Driver& driver, Angle from_home, Time now) {
        const Angle distance = from_home.magnitude();
        const bool is_home = distance <= heading_tolerance;
        if (is_home || distance > max_plausible_turn || turns_home_left_ == 0)
            return finish(driver);
        --turns_home_left_;
        const int planned_speed =
            swings_.empty() ? turn_back_speed : std::abs(swings_.back().speed);
        swings_ = {};
        // Go fast enough to be home in time, even if the wheels run at half the speed we assume.
        const Duration time_left = std::max<Duration>(began_at_ + home_time_limit - now, 1ms);
        const int needed_speed =
            std::min<long long>((distance * 2).speed_to_take(time_left), full_speed);
        turn_by(driver, -from_home, std::max(planned_speed, needed_speed));
        return now + odometer_interval;
    }

    /// Starts a turn through `angle` at `speed`, which must not be negative. Speed 0 is a pause.
    void turn_by(Driver& driver, Angle angle, int speed) {
        if (speed == 0) return driver.turn(0, 0s);
        driver.turn(angle.is_clockwise() ? speed : -speed, angle.magnitude().time_at_speed(speed));
        has_swung_ = true;
    }

    /// Tells the driver that the wheels are at rest, and returns nullopt to end the motion.
    static Deadline finish(Driver& driver) {
        driver.turn(0, 0s);
        return {};
    }

    /// The odometer's heading when the robot faces home. Nullopt before the first motion.
    std::optional<Angle> home_;
    /// The swings that have not started yet. The last one always leads home.
    std::span<const Swing> swings_;
    /// The odometer's heading at the last step, used to tell if the robot was moved since then.
    Angle last_heading_;
    /// The time at which this motion began.
    Time began_at_;
    /// When the current swing should end, by the routine's timing. A late robot catches up during
    /// a pause.
    Time planned_swing_end_;
    /// How far from home the robot should be at the end of the current swing.
    Angle planned_from_home_;
    /// How many more times this motion may try to turn home.
    int turns_home_left_ = 0;
    /// True once this motion has started a turn. Before that, stuck wheels are from an earlier one.
    bool has_swung_ = false;
};

}  // namespace

std::unique_ptr<Motion> make_counted_motion() {
    return std::make_unique<CountedMotion>();
}

}  // namespace arcade::robot::finch2
