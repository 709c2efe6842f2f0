#include "robot/routines/motion.hpp"

namespace arcade::robot {
namespace {

/// With a slow robot, timing alone cannot do better than this, which is about ten degrees.
constexpr Duration worth_a_correction = 5 * straight_enough;
/// A robot that hung with its wheels running may have gone round and round.
constexpr Duration longest_way_back = 1900ms;

class TimedMotion : public Motion {
public:
    void start(Driver& /*driver*/, std::span<const Swing> swings, Time /*now*/) override {
        swings_ = swings;
        corrections_left_ = most_corrections;
    }

    void turn_back(Time now) override {
        set_speed(speed_, now);
        heading_ = std::clamp(heading_, -255 * longest_way_back, 255 * longest_way_back);
        const int pace = std::max<int>(way_back_speed, abs(heading_) / longest_way_back);
        const int speed = heading_ > 0s ? -pace : pace;
        way_back_ = {speed, std::chrono::round<Milliseconds>(-heading_ / speed)};
        swings_ = {&way_back_, way_back_.length > 0ms ? 1U : 0U};
    }

    Deadline advance(Driver& driver, Time now) override {
        if (swings_.empty()) return finish(driver, now);
        const Swing swing = swings_.front();
        swings_ = swings_.subspan(1);
        turn(driver, swing, now);
        if (swing.speed == 0 || !swings_.empty()) return now + swing.length;
        // Real swings run a little late, which leaves the robot off straight. So the last swing is
        // timed to bring the heading back to 0.
        const Duration planned = swing.length;
        return now + std::clamp(-heading_ / swing.speed, planned / 2, planned * 3 / 2);
    }

    void note_stop(Time now) override { set_speed(0, now); }

private:
    Deadline finish(Driver& driver, Time now) {
        turn(driver, {}, now);
        if (abs(heading_) <= worth_a_correction || corrections_left_ == 0) return {};
        --corrections_left_;
        turn_back(now);
        return now;
    }

    /// The order matters: if the robot has hung, the driver throws, and the old speed still holds.
    void turn(Driver& driver, Swing swing, Time now) {
        driver.turn(swing.speed, swing.length);
        set_speed(swing.speed, now);
    }

    void set_speed(int speed, Time now) {
        heading_ += speed_ * (now - speed_set_at_);
        speed_ = speed;
        speed_set_at_ = now;
    }

    std::span<const Swing> swings_;  ///< Those still to come.
    Swing way_back_{};
    int corrections_left_ = 0;
    Duration heading_{};  ///< Over all motions: 0 when it faces as it first did.
    int speed_ = 0;
    Time speed_set_at_;
};

}  // namespace

std::unique_ptr<Motion> make_timed_motion() {
    return std::make_unique<TimedMotion>();
}

}  // namespace arcade::robot
