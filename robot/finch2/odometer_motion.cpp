// In this file, "home" is the direction that the robot faced before it first moved.
//
// The firmware counts a wheel's travel backwards if the wheel is reversed between two reports. So
// a swing is sent only once the wheels are at rest, and then the odometer can be trusted.
//
// The wheels coast for a little way after each swing. Nobody knows how far, so this file measures
// it on every swing, and shortens the next by as much.
#include "robot/finch2/odometer_motion.hpp"

namespace arcade::robot::finch2 {
namespace {

/// How often the odometer is read while waiting for a swing to end.
constexpr Duration odometer_interval = 10ms;
/// The time into a motion by which its planned swings must end. Waiting for each swing to finish
/// takes time, so a motion with many swings can run late. The robot then skips the remaining swings
/// and turns home.
constexpr Duration swing_time_limit = 1300ms;
/// The time into a motion by which the robot should be home. This leaves time for the report that
/// confirms it, so that the routine ends within 2 s.
constexpr Duration home_time_limit = 1750ms;
/// The furthest from home that the odometer is believed, which is twice as far as any routine
/// turns. A robot that reports a larger angle has restarted its count.
constexpr Angle max_plausible_turn = Angle::turned(full_speed, 640ms);
/// The time into a motion after which a small error is left for the next motion to correct.
constexpr Duration correction_time_limit = 1500ms;
/// The largest error that may be left when time is short, which is about nine degrees.
constexpr Angle acceptable_error = heading_tolerance * 5;
/// The shortest turn that the robot is asked for. The reports could not confirm a shorter one.
constexpr Angle shortest_turn = heading_tolerance;
/// The slowest that a routine's swing is played. On slow wheels, a slower one would end too late.
constexpr int min_swing_speed = 90;
/// The speed below which a small turn is not slowed any further.
constexpr int min_turn_speed = 60;
/// The most that the wheels are believed to coast. Any more means that someone pushed the robot.
constexpr Angle max_plausible_coasting = Angle::turned(full_speed, 100ms);

class OdometerMotion : public Motion {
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
        measure_last_turn(odometer.heading, now);
        if (driver.read_posture() != Posture::upright) {
            // A sudden stop can jolt the accelerometer, so wait to see whether the tilt passes.
            const bool can_wait = now < began_at_ + home_time_limit;
            return can_wait ? now + odometer_interval : finish(driver);
        }

        const Angle from_home = odometer.heading - home_.value_or(odometer.heading);
        // The routine's last swing is never played as written, because turn_home() replaces it.
        const bool can_play_next_swing =
            swings_.size() > 1 &&
            now + swings_.front().length + last_overrun_ <= began_at_ + swing_time_limit;
        if (can_play_next_swing) return play_next_swing(driver, from_home, now);
        return turn_home(driver, from_home, now);
    }

    /// Does nothing, because the odometer shows where the wheels stopped.
    void record_stop(Time /*now*/) override {}

private:
    /// A turn that the robot was told to make.
    struct Turn {
        Time began_at;
        Angle start;     ///< The odometer's heading before the turn.
        Angle distance;  ///< How far the motors were told to go, without the direction.
        int speed;       ///< The wheel speed, without the direction.
    };

    /// How far the wheels ran on after a turn at some speed.
    struct Coasting {
        Angle distance;
        int speed = full_speed;
    };

    /// Resets the progress for a new motion. With no swings, the motion only turns home.
    void begin(std::span<const Swing> swings, Time now) {
        swings_ = swings;
        began_at_ = now;
        planned_swing_end_ = now;
        planned_from_home_ = {};
        turns_home_left_ = 1 + max_corrections;
        has_swung_ = false;
        last_turn_.reset();
        last_overrun_ = {};
    }

    /// If a turn has just finished, records how far the wheels coasted and how late it ended.
    void measure_last_turn(Angle heading, Time now) {
        if (!last_turn_) return;
        const Time planned_end =
            last_turn_->began_at + last_turn_->distance.time_at_speed(last_turn_->speed);
        last_overrun_ = std::max(now - planned_end, Duration::zero());
        const Angle overshoot = (heading - last_turn_->start).magnitude() - last_turn_->distance;
        coasting_ = {.distance = std::clamp(overshoot, Angle(), max_plausible_coasting),
                     .speed = last_turn_->speed};
        last_turn_.reset();
    }

    /// Returns how far the wheels are expected to run on from `speed`. Slower wheels are taken to
    /// coast less, but faster ones are not taken to coast more, so a swing is never cut too short.
    Angle expected_coasting(int speed) const {
        return coasting_.distance * std::min(speed, coasting_.speed) / coasting_.speed;
    }

    /// Starts a turn to where the next swing should end, which also corrects any error so far.
    /// Returns when that swing should end.
    Deadline play_next_swing(Driver& driver, Angle from_home, Time now) {
        const Swing swing = swings_.front();
        swings_ = swings_.subspan(1);
        planned_from_home_ += Angle::turned(swing.speed, swing.length);
        const int speed = swing.speed == 0 ? 0 : std::max(std::abs(swing.speed), min_swing_speed);
        turn_by(driver, planned_from_home_ - from_home, speed, now);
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
        if (has_turned_home() && !is_worth_correcting(distance, now)) return finish(driver);
        --turns_home_left_;
        const int planned_speed =
            swings_.empty() ? turn_back_speed : std::abs(swings_.back().speed);
        swings_ = {};
        // Go fast enough to be home in time, even if the wheels run at half the speed we assume.
        const Duration time_left = std::max<Duration>(began_at_ + home_time_limit - now, 1ms);
        const int needed_speed =
            std::min<long long>((distance * 2).speed_to_take(time_left), full_speed);
        turn_by(driver, -from_home, std::max(planned_speed, needed_speed), now);
        return now + odometer_interval;
    }

    /// Returns true if this motion has already made a turn toward home.
    bool has_turned_home() const { return turns_home_left_ <= max_corrections; }

    /// Returns true if there is time for one more turn, and it would end nearer home than the robot
    /// is now. Even the shortest turn is followed by coasting.
    bool is_worth_correcting(Angle distance, Time now) const {
        const bool is_late = now > began_at_ + correction_time_limit;
        if (is_late && distance <= acceptable_error) return false;
        return shortest_turn + expected_coasting(turn_back_speed) < distance * 2;
    }

    /// Starts a turn through `angle` at `speed`, which must not be negative. Speed 0 is a pause.
    void turn_by(Driver& driver, Angle angle, int speed, Time now) {
        if (speed == 0) return driver.turn(0, 0s);
        // Slow down for a turn so small that coasting alone would carry the robot past its end.
        while (speed > min_turn_speed &&
               expected_coasting(speed) + shortest_turn > angle.magnitude())
            speed = std::max(speed / 2, min_turn_speed);
        const Angle distance =
            std::max(angle.magnitude() - expected_coasting(speed), shortest_turn);
        driver.turn(angle.is_clockwise() ? speed : -speed, distance.time_at_speed(speed));
        last_turn_ =
            Turn{.began_at = now, .start = last_heading_, .distance = distance, .speed = speed};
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
    /// The turn whose coasting has not been measured yet, if there is one.
    std::optional<Turn> last_turn_;
    /// How much longer than planned the last turn took. The next is expected to be as late.
    Duration last_overrun_{};
    /// The latest measurement of the coasting. It is kept from one motion to the next.
    Coasting coasting_;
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

std::unique_ptr<Motion> make_odometer_motion() {
    return std::make_unique<OdometerMotion>();
}

}  // namespace arcade::robot::finch2
