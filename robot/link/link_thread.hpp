// Runs the link to a real robot on its own thread, so that the robot and the game never wait for
// each other.
#pragma once

#include <condition_variable>
#include <mutex>

#include "robot/file_descriptor.hpp"
#include "robot/link/link.hpp"

namespace arcade::robot {

/// Finds and drives a real robot on a background thread. The robot's movements and sounds therefore
/// end on time, even if the rest of the program is stuck.
///
/// To keep this true, the thread must never use files or the terminal. No code may block while it
/// holds this class's mutex.
class LinkThread : public LinkRunner {
public:
    /// A function that creates a DeviceSource, which is a place to look for robots, such as the USB
    /// bus. The source should call the given Wait function whenever it has to wait. That lets
    /// stop() and halt() interrupt a slow search.
    using SourceMaker = std::function<std::unique_ptr<DeviceSource>(Wait)>;

    /// Makes a link that does nothing until start(). `make_source` is called once, to create the
    /// source of robots. `on_change` is called when the link's state changes, or many messages are
    /// waiting for update(). Both are called on the background thread.
    LinkThread(SourceMaker make_source, std::function<void()> on_change);
    ~LinkThread() override { LinkThread::stop(); }

    /// Starts the background thread, which looks for a robot. Does nothing if the thread is already
    /// running. Once halt() has been called, this can no longer connect to a robot.
    void start() override;
    /// Makes the background thread stop the robot's wheels and buzzer and disconnect, and waits for
    /// the thread to end.
    void stop() override;
    /// Asks the background thread to stop the robot's wheels and buzzer, and to disconnect
    /// permanently, so that start() cannot reconnect. Returns without waiting. Any thread may call
    /// this.
    void halt();
    /// Asks the background thread to play the lights, notes and movements in `request`. Replaces
    /// any request that is still waiting. If no robot is connected, only the beak colour and icon
    /// are kept, to show when a robot connects.
    ///
    /// A request for only a tune is dropped if another request is waiting, or if no robot is
    /// connected.
    void play(const PlayRequest& request) override;
    /// Passes `limits`, which says whether the buzzer is muted and whether the wheels are kept
    /// still, to the background thread. Returns without waiting.
    void set_limits(OutputLimits limits) override;
    /// Calls `listener` with each message that was sent to or received from the robot since the
    /// last call, and returns the state that the background thread last published.
    LinkState update(const Listener& listener) override;

private:
    using Lock = std::unique_lock<std::mutex>;

    /// Tells the background thread to stop, and wakes it from any wait. The caller must hold the
    /// mutex.
    void request_stop();
    /// Runs the link until a stop is requested, then releases the robot. This is the body of the
    /// background thread.
    void run();
    /// Creates the object that searches for robots, and the Link that controls the robot it finds.
    /// This runs on the background thread, because starting the USB library is slow and would delay
    /// the first screen.
    void create_link();
    /// Waits until `file` is ready or `limit` is reached. Throws RobotError if a stop is requested,
    /// which cancels a Bluetooth search.
    void wait(pollfd file, Time limit) const;
    /// Stores `state` for update() to return. The stored state is marked as busy if a robot is
    /// connected and a request to play is still waiting. Calls `on_change_` if the stored state has
    /// changed, or if many messages are waiting for update() to collect them.
    void publish(const LinkState& state);

    const SourceMaker make_source_;  ///< Creates the source of robots.
    /// The function that tells the owner to call update(). It runs on the background thread when
    /// the link's state changes. It also runs when 64 or more messages to or from the robot are
    /// waiting for update() to collect them.
    const std::function<void()> on_change_;
    /// An eventfd that becomes readable when a stop is requested, which ends a wait in poll().
    const FileDescriptor stop_event_;

    /// Guards the members that both threads use, from `pending_request_` to `source_`.
    std::mutex mutex_;
    /// Wakes the background thread when it has something new to play, when the buzzer or the wheels
    /// are switched on or off, or when it must stop.
    std::condition_variable request_arrived_;
    /// The lights, notes and movements that the background thread should play next, or nullopt.
    /// Only one request can wait, so no backlog builds up. A request for only a tune is dropped if
    /// another is waiting. Any other request replaces the waiting one.
    ///
    /// While no robot is in use, only a request's beak colour and icon are kept.
    std::optional<PlayRequest> pending_request_;
    OutputLimits limits_;       ///< Whether the buzzer and the wheels are switched off.
    bool is_stopping_ = false;  ///< True if the background thread has been asked to end.
    bool is_halted_ = false;    ///< True after halt(), when the link must never run again.
    LinkState state_;           ///< The link's state, as the background thread last published.
    /// The messages to and from the robot that update() has not collected yet.
    std::vector<Traffic> traffic_;
    /// The place to look for robots. Null until the background thread has created it.
    std::unique_ptr<DeviceSource> source_;

    /// The clock that the background thread uses to time the robot's lights, notes and movements.
    /// It gives the real time, not a simulated one.
    RealClock clock_;
    /// The object that finds and drives the robot. Only the background thread uses it, and it is
    /// nullopt until that thread first runs.
    std::optional<Link> link_;

    std::thread thread_;  ///< The background thread, which runs the link.
};

}  // namespace arcade::robot
