#include "robot/sound/buzzer.hpp"

#include <cmath>
#include <numbers>

namespace arcade::robot {
namespace {

constexpr int samples_per_ms = samples_per_second / 1000;
constexpr int fade_samples = 5 * samples_per_ms;
/// About a sixth of the loudest that a sample can be.
constexpr double volume = 5000;

}  // namespace

void Buzzer::start(Buzz note) {
    if (note.hz != 0) hz_ = note.hz;  // A note that is cut off fades out at its own pitch.
    samples_left_ = note.hz != 0 ? note.duration.count() * samples_per_ms : 0;
}

std::int16_t Buzzer::next_sample() {
    if (samples_left_ > 0) --samples_left_;
    const long long wanted = std::min<long long>(samples_left_, fade_samples);
    if (loudness_ != wanted) loudness_ += loudness_ < wanted ? 1 : -1;

    constexpr double circle = 2 * std::numbers::pi;
    phase_ = std::fmod(phase_ + circle * hz_ / samples_per_second, circle);
    // A real buzzer's square wave is harsh. One quiet overtone keeps a hint of it.
    const double wave = std::sin(phase_) + std::sin(3 * phase_) / 6;
    return static_cast<std::int16_t>(wave * volume * loudness_ / fade_samples);
}

}  // namespace arcade::robot
