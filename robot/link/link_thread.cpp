#include "robot/link/link_thread.hpp"

#include <utility>

#include <sys/eventfd.h>

namespace arcade::robot {

LinkThread::LinkThread(SourceMaker make_source, std::function<void()> on_news)
    : make_source_(std::move(make_source)),
      on_news_(std::move(on_news)),
      stop_event_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)) {}

void LinkThread::start() {
    if (thread_.joinable()) return;
    const Lock lock(mutex_);
    stopping_ = halted_;
    eventfd_t count = 0;
    if (!stopping_) eventfd_read(stop_event_.get(), &count);
    state_ = {};
    thread_ = std::thread([this] { run(); });
}

void LinkThread::stop() {
    ask_to_stop(false);
    if (thread_.joinable()) thread_.join();
}

void LinkThread::halt() {
    ask_to_stop(true);
}

void LinkThread::ask_to_stop(bool for_good) {
    const Lock lock(mutex_);
    stopping_ = true;
    halted_ = halted_ || for_good;
    eventfd_write(stop_event_.get(), 1);
    if (source_) source_->wake();
    orders_changed_.notify_one();
}

void LinkThread::play(const Cue& cue) {
    const Lock lock(mutex_);
    if (cue.is_aside && (cue_ || state_.problem)) return;
    cue_ = cue;
    if (state_.problem) {
        // Keep only the colour: a robot that joins later must not play a stale show.
        cue_->show = nullptr;
    } else {
        state_.busy = true;
        orders_changed_.notify_one();
    }
}

void LinkThread::set_limits(OutputLimits limits) {
    const Lock lock(mutex_);
    limits_ = limits;
    if (!state_.problem) orders_changed_.notify_one();
}

LinkState LinkThread::update(const Listener& listener) {
    Lock lock(mutex_);
    const LinkState state = state_;
    const std::vector<Traffic> traffic = std::exchange(traffic_, {});
    lock.unlock();  // The listener may write to a file.
    std::ranges::for_each(traffic, listener);
    return state;
}

void LinkThread::run() {
    if (!link_) open_source();
    Lock lock(mutex_);
    while (!stopping_) {
        const OutputLimits limits = limits_;
        link_->set_limits(limits);
        if (cue_) link_->play(*std::exchange(cue_, {}));
        lock.unlock();

        const Deadline due = link_->advance();
        publish(link_->state());
        const bool has_waited = !due && source_->wait_for_arrival();

        lock.lock();
        if (has_waited) continue;
        orders_changed_.wait_until(lock, due.value_or(clock_.now() + 24h),
                                   [&] { return stopping_ || cue_ || limits_ != limits; });
    }
    lock.unlock();
    link_->release();
}

/// Starting libusb is slow, so it is done on this thread, where it cannot delay the first screen.
void LinkThread::open_source() {
    auto source = make_source_([this](pollfd file, Time limit) { wait(file, limit); });
    link_.emplace(clock_, *source, [this](const Traffic& traffic) {
        const Lock lock(mutex_);
        traffic_.push_back(traffic);
    });
    const Lock lock(mutex_);
    source_ = std::move(source);
}

void LinkThread::wait(pollfd file, Time limit) const {
    std::array<pollfd, 2> files{{{stop_event_.get(), POLLIN, 0}, file}};
    const Milliseconds length = std::chrono::ceil<Milliseconds>(limit - clock_.now());
    poll(files.data(), files.size(), std::max(length, 0ms).count());
    // This ends the search, and run() then sees that it has to stop.
    if (files.front().revents != 0) throw RobotError(Problem::none_found);
}

void LinkThread::publish(const LinkState& state) {
    constexpr std::size_t traffic_worth_a_wake_up = 64;
    Lock lock(mutex_);
    const LinkState before = std::exchange(state_, state);
    if (cue_ && !state.problem) state_.busy = true;  // A new cue arrived during the step.
    const bool has_news = state_ != before || traffic_.size() >= traffic_worth_a_wake_up;
    lock.unlock();
    if (has_news) on_news_();
}

}  // namespace arcade::robot
