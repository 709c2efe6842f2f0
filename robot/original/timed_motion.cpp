#include "robot/original/timed_motion.hpp"

namespace arcade::robot {
namespace {

/// The largest error of direction that is left uncorrected, which is about ten degrees. With a
/// robot that replies slowly, timing alone cannot do better.
constexpr Angle max_uncorrected_error = heading_tolerance * 5;
/// The longest that a turn back may take. It needs a limit, because a robot that hung with its
/// wheels running may have gone round many times.
constexpr Duration max_turn_back_time = 1900ms;
/// The furthest that the robot can turn back in the time allowed.
constexpr Angle max_turn_back = Angle::turned(full_speed, max_turn_back_time);

class TimedMotion : public Motion {
public:
    void start(Driver& /*driver*/, std::span<const Swing> swings, Time /*now*/) override {
        swings_ = swings;
        corrections_left_ = max_corrections;
    }

    void turn_back(Time now) override {
        update_heading(now);
        heading_ = std::clamp(heading_, -max_turn_back, max_turn_back);
        const int needed_speed = heading_.magnitude().speed_to_take(max_turn_back_time);
        const int unsigned_speed = std::max(turn_back_speed, needed_speed);
        const int speed = heading_.is_clockwise() ? -unsigned_speed : unsigned_speed;
        return_swing_ = {.speed = speed,
                         .length = std::chrono::round<Milliseconds>(time_to_turn_back(speed))};
        swings_ = {};
        if (return_swing_.length > 0ms) swings_ = std::span(&return_swing_, 1);
    }

    Deadline advance(Driver& driver, Time now) override {
        if (swings_.empty()) return stop_or_correct(driver, now);
        const Swing swing = swings_.front();
        swings_ = swings_.subspan(1);
        start_swing(driver, swing, now);
        if (swing.speed == 0 || !swings_.empty()) return now + swing.length;
        // Real swings run a little late, which leaves the robot off its starting direction. So the
        // last swing is timed to bring the heading back to 0.
        const Duration planned = swing.length;
        return now + std::clamp(time_to_turn_back(swing.speed), planned / 2, planned * 3 / 2);
    }

    void record_stop(Time now) override { record_speed(0, now); }

private:
    /// Stops the wheels. Returns nullopt if the motion is over. If the robot is too far from its
    /// starting direction, plans a turn back and returns `now`.
    Deadline stop_or_correct(Driver& driver, Time now) {
        start_swing(driver, {.speed = 0}, now);
        if (heading_.magnitude() <= max_uncorrected_error || corrections_left_ == 0) return {};
        --corrections_left_;
        turn_back(now);
        return now;
    }

    void start_swing(Driver& driver, Swing swing, Time now) {
        // The order matters. If the robot has hung, the driver throws and the old speed applies.
        driver.turn(swing.speed, swing.length);
        record_speed(swing.speed, now);
    }

    /// Returns how long the robot must turn at `speed` to face its starting direction.
    Duration time_to_turn_back(int speed) const { return (-heading_).time_at_speed(speed); }

    /// Records that the wheels run at `speed` from `now` on.
    void record_speed(int speed, Time now) {
        update_heading(now);
        speed_ = speed;
    }

    /// Adds the angle that the robot has turned since the last update to the heading.
    void update_heading(Time now) {
        heading_ += Angle::turned(speed_, now - heading_updated_at_);
        heading_updated_at_ = now;
    }

    std::span<const Swing> swings_;  ///< The swings that have not started yet.
    Swing return_swing_{};           ///< The swing that turn_back() planned. `swings_` may view it.
    int corrections_left_ = 0;       ///< How many more extra turns this motion may add.
    Angle heading_;                  ///< The estimated angle turned since before the first motion.
    Time heading_updated_at_;        ///< The time for which `heading_` was worked out.
    int speed_ = 0;                  ///< The speed at which the robot is turning.
};

}  // namespace

std::unique_ptr<Motion> make_timed_motion() {
    return std::make_unique<TimedMotion>();
}

}  // namespace arcade::robot
