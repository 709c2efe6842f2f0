#include "robot/sound/speakers.hpp"

#include <array>
#include <condition_variable>
#include <deque>
#include <mutex>
#include <utility>

#include "robot/sound/sound_card.hpp"

namespace arcade::robot {
namespace {

/// How far the sound stays behind the clock, at least. The player sleeps in steps of this length.
constexpr Milliseconds playback_lag = 5ms;
/// The length of silence after which the device is closed. This is longer than any rest in a tune,
/// so the device is opened only once for each tune.
constexpr Duration silence_before_closing = 300ms;
/// How long to wait for the device to close. This is enough for a note to fade out, and for the
/// device's buffer to empty.
constexpr Duration close_timeout = 100ms;

/// How far the sound may fall behind the clock while the device's buffer is full. The player
/// cannot catch up then, because the device accepts samples only as fast as it plays them.
constexpr Duration max_lag_with_full_buffer = 100ms;
/// How far the sound may fall behind the clock while the device still accepts samples at once.
/// This is generous, so that a device that is slow to open does not lose the first note.
constexpr Duration max_lag_while_filling = 500ms;
/// A write that takes at least this long has had to wait for room in the device's buffer.
constexpr Duration slow_write = 2ms;

/// Plays the next millisecond of the buzzer's sound.
void play_one_millisecond(Buzzer& buzzer, const SoundCard& card) {
    std::array<std::int16_t, samples_per_second / 1000> samples{};
    for (std::int16_t& sample : samples) sample = buzzer.next_sample();
    card(samples);
}

/// Plays a copy of `buzzer` fading to silence, so that the sound can break off without a click.
void play_fade_out(Buzzer buzzer, const SoundCard& card) {
    buzzer.start(Buzz{});
    while (!buzzer.is_silent()) play_one_millisecond(buzzer, card);
}

}  // namespace

class Speakers::Player {
public:
    explicit Player(std::function<void()> on_failure) : on_failure_(std::move(on_failure)) {}

    /// Plays tunes as they arrive, until request_exit(). This is the body of the background thread.
    void run() {
        Lock lock(mutex_);
        for (;;) {
            changed_.wait(lock, [this] { return is_ending_ || needs_device_; });
            if (!needs_device_) return;
            lock.unlock();
            const auto failure = try_to_play();
            lock.lock();
            if (failure) {
                notes_.clear();
                failure_ = failure;
                if (!is_ending_) on_failure_();
            }
            needs_device_ = !notes_.empty();
            changed_.notify_all();
        }
    }

    /// Makes the thread open the device to see if it works. The thread closes it again at once,
    /// unless a note arrives meanwhile.
    void try_device() {
        const Lock lock(mutex_);
        failure_.reset();
        needs_device_ = true;
        changed_.notify_all();
    }

    /// Queues `note` to start at time `when`.
    void add(Time when, Buzz note) {
        const Lock lock(mutex_);
        if (note.hz == 0 && !needs_device_) return;
        notes_.push_back({when, note});
        needs_device_ = true;
        must_fade_out_ = false;
        changed_.notify_all();
    }

    /// Discards the queued notes, and makes the thread fade out and close the device.
    void fade_out() {
        const Lock lock(mutex_);
        notes_.clear();
        must_fade_out_ = true;
    }

    /// Waits briefly for the thread to close the device. Returns false if it is still open.
    bool wait_until_closed() {
        Lock lock(mutex_);
        return changed_.wait_for(lock, close_timeout, [this] { return !needs_device_; });
    }

    /// Makes run() return once the device is closed.
    void request_exit() {
        const Lock lock(mutex_);
        is_ending_ = true;
        changed_.notify_all();
    }

    /// Returns why the device failed, and forgets it. Returns nullopt if it has not failed.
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

    /// Opens the device and plays one tune. Returns the cause of a failure, or nullopt on success.
    std::optional<std::string> try_to_play() {
        try {
            play_tune(open_sound_card());
            return {};
        } catch (const SoundError& error) {
            return error.what();
        }
    }

    /// Plays the queued notes until they are faded out, or a long silence follows them. The sound
    /// stays a little behind the clock, so that each note has arrived by the time it is needed.
    void play_tune(const SoundCard& card) {
        Buzzer buzzer;
        Time position = first_note_time();
        Duration max_lag = max_lag_while_filling;
        for (Time last_heard = position; position < last_heard + silence_before_closing;
             position += 1ms) {
            if (clock_.now() - position > max_lag) {
                play_fade_out(buzzer, card);
                position = skip_to_present(position, buzzer);
            }
            if (position + playback_lag > clock_.now())
                clock_.sleep_until(position + 2 * playback_lag);
            const bool must_fade_out = start_due_notes(position, buzzer);
            if (must_fade_out && buzzer.is_silent()) return;
            if (!buzzer.is_silent()) last_heard = position;
            const Time write_began = clock_.now();
            play_one_millisecond(buzzer, card);
            const bool is_buffer_full = clock_.now() - write_began >= slow_write;
            max_lag = is_buffer_full ? max_lag_with_full_buffer : max_lag_while_filling;
        }
    }

    /// Moves `buzzer` silently through the notes from `position` up to the present, and returns the
    /// new position. A note that should still be sounding continues for the time it has left.
    Time skip_to_present(Time position, Buzzer& buzzer) {
        for (; position + playback_lag < clock_.now(); position += 1ms) {
            start_due_notes(position, buzzer);
            buzzer.skip(1ms);
        }
        return position;
    }

    /// Returns when the first queued note starts, or the current time if none is queued.
    Time first_note_time() {
        const Lock lock(mutex_);
        return notes_.empty() ? clock_.now() : notes_.front().when;
    }

    /// Starts the queued notes that are due by `position`. Returns true if the tune must fade out.
    bool start_due_notes(Time position, Buzzer& buzzer) {
        const Lock lock(mutex_);
        for (; !notes_.empty() && notes_.front().when <= position; notes_.pop_front())
            buzzer.start(notes_.front().note);
        if (must_fade_out_) buzzer.start(Buzz{});
        return must_fade_out_;
    }

    const std::function<void()> on_failure_;
    RealClock clock_;

    std::mutex mutex_;                 ///< Guards all the members below.
    std::condition_variable changed_;  ///< Notified when `needs_device_` or `is_ending_` changes.
    std::deque<TimedNote> notes_;      ///< The notes that have not started yet, oldest first.
    bool needs_device_ = false;        ///< True while the device is open, or about to be opened.
    bool must_fade_out_ = true;        ///< True if the sound must fade out. A new note clears this.
    bool is_ending_ = false;           ///< True if the thread has been asked to exit.
    std::optional<std::string> failure_;  ///< Why the device failed, until that is collected.
};

Speakers::Speakers(std::function<void()> on_failure)
    : player_(std::make_shared<Player>(std::move(on_failure))) {}

Speakers::~Speakers() {
    if (!thread_.joinable()) return;
    player_->fade_out();
    player_->request_exit();
    if (player_->wait_until_closed()) {
        thread_.join();
    } else {
        thread_.detach();
    }
}

void Speakers::set_enabled(bool enabled) {
    are_on_ = enabled;
    if (!enabled) return fade_out();
    if (!thread_.joinable()) thread_ = std::thread(&Player::run, player_);
    player_->try_device();
}

void Speakers::handle_traffic(const Traffic& traffic) {
    if (!are_on_ || !traffic.command) return;
    if (const auto* note = std::get_if<Buzz>(&*traffic.command)) player_->add(traffic.when, *note);
    if (!std::holds_alternative<Idle>(*traffic.command)) return;
    // The robot is being parked, perhaps because Ctrl-Z is about to suspend the program. A
    // suspended program must not keep the sound device from other programs.
    fade_out();
    player_->wait_until_closed();
}

void Speakers::fade_out() {
    player_->fade_out();
}

std::optional<std::string> Speakers::take_failure() {
    if (!are_on_) return {};
    auto failure = player_->take_failure();
    are_on_ = !failure;
    return failure;
}

}  // namespace arcade::robot
