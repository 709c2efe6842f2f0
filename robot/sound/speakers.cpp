#include "robot/sound/speakers.hpp"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <utility>

#include "robot/sound/sound_card.hpp"

namespace arcade::robot {
namespace {

constexpr Milliseconds slice = 5ms;
/// Longer than any rest in a tune, so that the device is opened once for each.
constexpr Duration longest_rest = 300ms;
/// Enough for a note to fade out and the device to empty.
constexpr Duration time_to_let_go = 100ms;

using Samples = std::array<std::int16_t, samples_per_second / 1000>;  // A millisecond's.

}  // namespace

class Speakers::Player {
public:
    explicit Player(std::function<void()> on_failure) : on_failure_(std::move(on_failure)) {}

    void run() {
        Lock lock(mutex_);
        for (;;) {
            changed_.wait(lock, [this] { return is_ending_ || is_wanted_; });
            if (!is_wanted_) return;
            lock.unlock();
            const auto failure = try_to_play();
            lock.lock();
            if (failure) {
                notes_.clear();
                failure_ = failure;
                if (!is_ending_) on_failure_();
            }
            is_wanted_ = !notes_.empty();
            changed_.notify_all();
        }
    }

    /// Opens the device and closes it again, unless a note comes meanwhile.
    void try_device() {
        const Lock lock(mutex_);
        failure_.reset();
        is_wanted_ = true;
        changed_.notify_all();
    }

    void add(Time when, Buzz note) {
        const Lock lock(mutex_);
        if (note.hz == 0 && !is_wanted_) return;
        notes_.push_back({when, note});
        is_wanted_ = true;
        is_hushed_ = false;
        changed_.notify_all();
    }

    void hush() {
        const Lock lock(mutex_);
        notes_.clear();
        is_hushed_ = true;
    }

    /// False if the device is still held.
    bool wait_for_silence() {
        Lock lock(mutex_);
        return changed_.wait_for(lock, time_to_let_go, [this] { return !is_wanted_; });
    }

    void end() {
        const Lock lock(mutex_);
        is_ending_ = true;
        changed_.notify_all();
    }

    std::optional<std::string> take_failure() {
        const Lock lock(mutex_);
        return std::exchange(failure_, {});
    }

private:
    using Lock = std::unique_lock<std::mutex>;
    struct TimedNote {
        Time when;
        Buzz note;
    };

    std::optional<std::string> try_to_play() {
        try {
            play_tune(open_sound_card());
            return {};
        } catch (const SoundError& error) {
            return error.what();
        }
    }

    /// The sound follows a little behind the clock, so each note is known by the time it is needed.
    void play_tune(const SoundCard& card) {
        Buzzer buzzer;
        Time reached = first_note_time();
        for (Time last_heard = reached; reached < last_heard + longest_rest; reached += 1ms) {
            if (reached + slice > clock_.now()) clock_.sleep_until(reached + 2 * slice);
            const bool is_hushed = take_notes(reached, buzzer);
            if (is_hushed && buzzer.is_silent()) return;
            if (!buzzer.is_silent()) last_heard = reached;
            Samples samples;
            for (std::int16_t& sample : samples) sample = buzzer.next_sample();
            card(samples);
        }
    }

    Time first_note_time() {
        const Lock lock(mutex_);
        return notes_.empty() ? clock_.now() : notes_.front().when;
    }

    /// Starts those that are due. Returns whether the tune has been hushed.
    bool take_notes(Time reached, Buzzer& buzzer) {
        const Lock lock(mutex_);
        for (; !notes_.empty() && notes_.front().when <= reached; notes_.pop_front())
            buzzer.start(notes_.front().note);
        if (is_hushed_) buzzer.start({});
        return is_hushed_;
    }

    const std::function<void()> on_failure_;
    RealClock clock_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<TimedNote> notes_;
    bool is_wanted_ = false;  ///< The device is open, or about to be.
    bool is_hushed_ = true;
    bool is_ending_ = false;
    std::optional<std::string> failure_;
};

Speakers::Speakers(std::function<void()> on_failure)
    : player_(std::make_shared<Player>(std::move(on_failure))) {}

Speakers::~Speakers() {
    if (!thread_.joinable()) return;
    player_->hush();
    player_->end();
    if (player_->wait_for_silence()) {
        thread_.join();
    } else {
        thread_.detach();
    }
}

void Speakers::switch_to(bool on) {
    are_on_ = on;
    if (!on) return hush();
    if (!thread_.joinable()) thread_ = std::thread(&Player::run, player_);
    player_->try_device();
}

void Speakers::hear(const Traffic& traffic) {
    if (!are_on_ || !traffic.command) return;
    if (const auto* note = std::get_if<Buzz>(&*traffic.command)) player_->add(traffic.when, *note);
    if (!std::holds_alternative<Idle>(*traffic.command)) return;
    // Ctrl-Z is about to stop the thread, which must not keep the device from other programs.
    hush();
    player_->wait_for_silence();
}

void Speakers::hush() {
    player_->hush();
}

std::optional<std::string> Speakers::take_failure() {
    if (!are_on_) return {};
    auto failure = player_->take_failure();
    are_on_ = !failure;
    return failure;
}

}  // namespace arcade::robot
