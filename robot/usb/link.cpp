#include "robot/usb/link.hpp"

#include <spdlog/spdlog.h>

#include "robot/usb/transport.hpp"

namespace arcade::robot {
namespace {

/// One read keeps the robot awake (it dozes after 5 s), and notices a tilt, a hang or an unplug.
constexpr Duration check_interval = 300ms;
/// No event tells of a robot that is freed, permitted or recovered, so those are tried again.
constexpr Duration retry_interval = 250ms;

}  // namespace

UsbLink::UsbLink(Colour colour, Manners manners, Listener listener, std::function<void()> on_change)
    : listener_(std::move(listener)),
      on_change_(std::move(on_change)),
      cue_{colour},
      manners_(manners),
      thread_([this] { run(); }) {}

UsbLink::~UsbLink() {
    {
        const Lock lock(mutex_);
        stopping_ = true;
        if (bus_) bus_->wake();
        orders_changed_.notify_one();
    }
    thread_.join();
}

bool UsbLink::post(const Cue& cue) {
    const Lock lock(mutex_);
    cue_ = cue;
    cue_is_new_ = true;
    if (state_.problem) return false;
    state_.busy = true;
    orders_changed_.notify_one();
    return true;
}

void UsbLink::set_manners(Manners manners) {
    const Lock lock(mutex_);
    manners_ = manners;
    orders_changed_.notify_one();
}

UsbLink::State UsbLink::state() const {
    const Lock lock(mutex_);
    return state_;
}

bool UsbLink::stopping() const {
    const Lock lock(mutex_);
    return stopping_;
}

void UsbLink::run() {
    auto bus = std::make_unique<UsbBus>();  // Slow enough to keep off the first screen's path.
    {
        const Lock lock(mutex_);
        bus_ = std::move(bus);
    }
    while (!stopping()) {
        const std::vector<UsbDevice> finches = bus_->finches();
        serve(finches);
        if (finches.empty() && !stopping() && bus_->wait_for_arrival()) continue;

        Lock lock(mutex_);
        const Duration pause = finches.empty() ? 24h : retry_interval;
        orders_changed_.wait_for(lock, pause, [&] { return stopping_; });
    }
    driver_.reset();
    device_.reset();
}

/// Performs on the first of these that answers, for as long as it does.
void UsbLink::serve(const std::vector<UsbDevice>& finches) {
    if (std::ranges::count(finches, device_) == 0) driver_.reset();
    Problem problem = Problem::none_found;
    for (const UsbDevice& device : finches) {
        if (stopping()) return;
        try {
            if (!driver_ || device != device_) {
                driver_ = std::make_unique<Driver>(open_usb(device), clock_, listener_);
                device_ = device;
            }
            driver_->greet();
            perform();
        } catch (const RobotError& error) {
            problem = std::max(problem, error.problem);
            if (error.problem == Problem::none_found && device == device_) driver_.reset();
            if (!state().problem) break;  // It was in use: say so before trying any other.
        }
    }
    if (!stopping()) publish({.problem = problem, .busy = false});
}

void UsbLink::perform() {
    ShowPlayer player(*driver_);
    Time next_check = clock_.now();
    Lock lock(mutex_);
    cue_.show = nullptr;  // Any show was for the moment when it was posted.
    cue_is_new_ = cue_.colour != colours::off;
    while (!stopping_) {
        if (std::exchange(cue_is_new_, false)) player.start(cue_, clock_.now());
        const Manners manners = manners_;
        player.set_manners(manners);
        lock.unlock();

        const Deadline due = player.advance(clock_.now());
        // Not just before a step, which it would make late, unless it is well overdue.
        const bool gap = !due || *due > clock_.now() + 2 * driver_->reply_time();
        if (clock_.now() >= next_check + (gap ? 0ms : check_interval) && !stopping()) {
            player.check_level();
            next_check = clock_.now() + check_interval;
        }
        publish({std::nullopt, due.has_value(), player.level(), driver_->pose()});

        lock.lock();
        if (stopping_ || cue_is_new_ || manners != manners_) continue;
        orders_changed_.wait_until(lock, gap ? *earliest({due, next_check}) : *due);
    }
}

void UsbLink::publish(State state) {
    State before;
    {
        const Lock lock(mutex_);
        state.busy = state.busy || (cue_is_new_ && !state.problem);
        before = std::exchange(state_, state);
    }
    if (state.problem != before.problem) {
        spdlog::info("Finch on USB: {}", state.problem ? in_brief(*state.problem) : "ready");
    }
    if (state != before) on_change_();
}

}  // namespace arcade::robot
