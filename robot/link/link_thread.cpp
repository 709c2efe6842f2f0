#include "robot/link/link_thread.hpp"

#include <utility>

#include <sys/eventfd.h>

namespace arcade::robot {

LinkThread::LinkThread(SourceMaker make_source, std::function<void()> on_change)
    : make_source_(std::move(make_source)),
      on_change_(std::move(on_change)),
      stop_event_(eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC)) {}

void LinkThread::start() {
    if (thread_.joinable()) return;
    const Lock lock(mutex_);
    is_stopping_ = is_halted_;
    if (!is_stopping_) {
        // Reading an eventfd resets it, which clears any earlier request to stop.
        eventfd_t count = 0;
        eventfd_read(stop_event_.get(), &count);
    }
    state_ = {};
    thread_ = std::thread([this] { run(); });
}

void LinkThread::stop() {
    Lock lock(mutex_);
    request_stop();
    lock.unlock();
    if (thread_.joinable()) thread_.join();
}

void LinkThread::halt() {
    const Lock lock(mutex_);
    is_halted_ = true;
    request_stop();
}

void LinkThread::request_stop() {
    is_stopping_ = true;
    // The thread may be waiting for Bluetooth, for a USB robot to arrive, or for its next step.
    eventfd_write(stop_event_.get(), 1);
    if (source_) source_->wake();
    request_arrived_.notify_one();
}

void LinkThread::play(const PlayRequest& request) {
    const Lock lock(mutex_);
    if (request.is_tune_only && (pending_request_ || state_.problem)) return;
    pending_request_ = request;
    if (state_.problem) {
        // Keep only the colour and the icon. A robot that connects later must not play a routine
        // that is out of date.
        pending_request_->routine = nullptr;
    } else {
        state_.busy = true;
        request_arrived_.notify_one();
    }
}

void LinkThread::set_limits(OutputLimits limits) {
    const Lock lock(mutex_);
    limits_ = limits;
    if (!state_.problem) request_arrived_.notify_one();
}

LinkState LinkThread::update(const Listener& listener) {
    Lock lock(mutex_);
    const LinkState state = state_;
    const std::vector<Traffic> traffic = std::exchange(traffic_, {});
    lock.unlock();  // The listener may write to a file, which can block.
    std::ranges::for_each(traffic, listener);
    return state;
}

void LinkThread::run() {
    if (!link_) create_link();
    Lock lock(mutex_);
    while (!is_stopping_) {
        const OutputLimits applied_limits = limits_;
        link_->set_limits(applied_limits);
        if (pending_request_) link_->play(*pending_request_);
        pending_request_.reset();
        lock.unlock();

        const Deadline due = link_->advance();
        publish(link_->state());
        // With no step due, no robot is plugged in. Let the source wait for one, if it can.
        bool has_waited = false;
        if (!due) has_waited = source_->wait_for_arrival();

        lock.lock();
        if (has_waited) continue;
        const auto has_request = [&] {
            return is_stopping_ || pending_request_ || limits_ != applied_limits;
        };
        request_arrived_.wait_until(lock, due.value_or(clock_.now() + 24h), has_request);
    }
    lock.unlock();
    link_->release();
}

void LinkThread::create_link() {
    auto source = make_source_([this](pollfd file, Time limit) { wait(file, limit); });
    link_.emplace(clock_, *source, [this](const Traffic& traffic) {
        const Lock lock(mutex_);
        traffic_.push_back(traffic);
    });
    const Lock lock(mutex_);
    source_ = std::move(source);
}

void LinkThread::wait(pollfd file, Time limit) const {
    std::array<pollfd, 2> files{pollfd{.fd = stop_event_.get(), .events = POLLIN}, file};
    const Milliseconds time_left = std::chrono::ceil<Milliseconds>(limit - clock_.now());
    poll(files.data(), files.size(), std::max(time_left, 0ms).count());
    const bool is_stop_requested = files.front().revents != 0;
    // The exception ends the search, and run() then sees that it has to stop.
    if (is_stop_requested) throw RobotError(Problem::none_found);
}

void LinkThread::publish(const LinkState& state) {
    constexpr std::size_t max_uncollected_messages = 64;
    Lock lock(mutex_);
    const LinkState before = state_;
    state_ = state;
    if (pending_request_ && !state.problem)
        state_.busy = true;  // A new request arrived during the step.
    const bool should_notify = state_ != before || traffic_.size() >= max_uncollected_messages;
    lock.unlock();
    if (should_notify) on_change_();
}

}  // namespace arcade::robot
