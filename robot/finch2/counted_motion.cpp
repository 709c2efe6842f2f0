// The firmware counts a wheel's travel backwards if the wheel is reversed between two reports. So
// a swing is sent only once the one before it has ended, and then the odometer can be trusted.
#include "robot/routines/motion.hpp"

namespace arcade::robot {
namespace {

constexpr Duration odometer_interval = 10ms;
/// Waiting for each swing takes time, so a busy motion is shortened. A swing that would go on past
/// this point is dropped, and the robot heads for home.
constexpr Duration last_swing_by = 1200ms;
/// This leaves time for the report that ends the show to come within 2 s.
constexpr Duration home_by = 1750ms;
/// Twice as far as any show turns. A robot that says it is this far off has restarted its count.
constexpr Duration past_belief = 255 * 640ms;

class CountedMotion : public Motion {
public:
    void start(Driver& driver, std::span<const Swing> swings, Time now) override {
        // Keep the old home, so that errors do not add up,
        // unless someone has moved the robot since.
        const Duration heading = driver.odometer().value().heading;
        const bool was_moved = abs(heading - last_heading_) > 2 * straight_enough;
        if (!home_ || was_moved || abs(heading - *home_) > past_belief) home_ = heading;
        begin(swings, now);
    }

    void turn_back(Time now) override { begin({}, now); }

    Deadline advance(Driver& driver, Time now) override {
        const Odometer odometer = driver.odometer().value();
        last_heading_ = odometer.heading;
        if (odometer.is_turning) return now + odometer_interval;
        if (driver.are_wheels_stuck() && has_swung_) return finish(driver);
        // A sudden stop can jolt the sensor, so a tilt is given time to pass.
        if (!driver.is_level())
            return now < began_ + home_by ? now + odometer_interval : finish(driver);

        const Duration heading = odometer.heading - home_.value_or(odometer.heading);
        if (swings_.size() > 1 && now + swings_.front().length <= began_ + last_swing_by)
            return take_swing(driver, heading);
        return head_home(driver, heading, now);
    }

    void note_stop(Time /*now*/) override {}  // The odometer knows where they stopped.

private:
    void begin(std::span<const Swing> swings, Time now) {
        swings_ = swings;
        began_ = step_ends_ = now;
        aim_ = 0s;
        tries_left_ = 1 + most_corrections;
        has_swung_ = false;
    }

    Deadline take_swing(Driver& driver, Duration heading) {
        const Swing swing = swings_.front();
        swings_ = swings_.subspan(1);
        aim_ += swing.speed * swing.length;
        turn_by(driver, aim_ - heading, std::abs(swing.speed));
        step_ends_ += swing.length;
        return step_ends_;
    }

    Deadline head_home(Driver& driver, Duration heading, Time now) {
        const bool is_home = abs(heading) <= straight_enough;
        if (is_home || abs(heading) > past_belief || tries_left_ == 0) return finish(driver);
        --tries_left_;
        const int planned = swings_.empty() ? way_back_speed : std::abs(swings_.back().speed);
        swings_ = {};
        // Fast enough to be home in time, even if the wheels go at half the speed that we assume.
        const Duration time_left = std::max<Duration>(began_ + home_by - now, 1ms);
        const int hurried = std::min<Duration::rep>(2 * abs(heading) / time_left, 255);
        turn_by(driver, -heading, std::max(planned, hurried));
        return now + odometer_interval;
    }

    /// A speed of 0 is a pause.
    void turn_by(Driver& driver, Duration angle, int speed) {
        if (speed == 0) return driver.turn(0, {});
        driver.turn(angle > 0s ? speed : -speed, abs(angle) / speed);
        has_swung_ = true;
    }

    Deadline finish(Driver& driver) {
        turn_by(driver, {}, 0);
        return {};
    }

    std::optional<Duration> home_;   ///< What the odometer reads when it faces as it first did.
    std::span<const Swing> swings_;  ///< Those still to come. The last always leads home.
    Duration last_heading_{};
    Time began_;
    Time step_ends_;  ///< By the show's plan. A pause lets a late robot catch up.
    Duration aim_{};  ///< Where the plan has it now, from home.
    int tries_left_ = 0;
    bool has_swung_ = false;
};

}  // namespace

std::unique_ptr<Motion> make_counted_motion() {
    return std::make_unique<CountedMotion>();
}

}  // namespace arcade::robot
