// The thread that owns the real robot: it finds one, plays shows on it, and gets over losing it.
#pragma once

#include <condition_variable>
#include <mutex>

#include "robot/problem.hpp"
#include "robot/show_player.hpp"
#include "robot/usb/bus.hpp"

namespace arcade::robot {

/// No call waits for the robot, but for the destructor, which parks it and gives it back.
class UsbLink {
public:
    struct State {
        std::optional<Problem> problem = Problem::none_found;  ///< None while a robot is in use.
        bool busy = true;  ///< With the first search, or with a show.
        bool level = true;
        Pose pose;
        bool operator==(const State&) const = default;
    };

    /// `listener` and `on_change` are called on the link's own thread.
    UsbLink(Colour colour, Manners manners, Listener listener, std::function<void()> on_change);
    ~UsbLink();

    /// False if no robot is there to play it. One that joins later takes up its colour.
    bool post(const Cue& cue);
    void set_manners(Manners manners);
    State state() const;

private:
    using Lock = std::unique_lock<std::mutex>;

    void run();
    void serve(const std::vector<UsbDevice>& finches);
    void perform();
    void publish(State state);
    bool stopping() const;

    const Listener listener_;
    const std::function<void()> on_change_;

    // Shared between the threads.
    mutable std::mutex mutex_;
    std::condition_variable orders_changed_;
    Cue cue_;  ///< Only the latest is kept, so no backlog can build up.
    bool cue_is_new_ = false;
    Manners manners_;
    bool stopping_ = false;
    State state_;
    std::unique_ptr<UsbBus> bus_;

    // The link's thread alone. A robot that falls silent is kept, so that it can still be parked.
    RealClock clock_;
    UsbDevice device_;
    std::unique_ptr<Driver> driver_;

    std::thread thread_;  ///< Last, so that it starts when all the rest is ready.
};

}  // namespace arcade::robot
