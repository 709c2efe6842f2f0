// Runs the link to a real robot on a thread, so that neither it nor the game waits for the other.
#pragma once

#include <condition_variable>
#include <mutex>

#include "robot/file_descriptor.hpp"
#include "robot/link/link.hpp"

namespace arcade::robot {

/// The thread does no file or terminal I/O, and nothing is ever waited for under its one lock.
/// So a show ends on time, whatever the rest of the program is stuck on.
class LinkThread : public LinkRunner {
public:
    /// The source is given a way to wait that stop() and halt() cut short.
    using SourceMaker = std::function<std::unique_ptr<DeviceSource>(Wait)>;

    /// Both are called on the link's thread. `on_news` says that update() has something new.
    LinkThread(SourceMaker make_source, std::function<void()> on_news);
    ~LinkThread() override { LinkThread::stop(); }

    void start() override;
    void stop() override;
    /// Parks the robot and lets go of it for good, without waiting. Any thread may call this.
    void halt();
    void play(const Cue& cue) override;
    void set_limits(OutputLimits limits) override;
    LinkState update(const Listener& listener) override;

private:
    using Lock = std::unique_lock<std::mutex>;

    void ask_to_stop(bool for_good);
    void run();
    void open_source();
    void wait(pollfd file, Time limit) const;
    void publish(const LinkState& state);

    const SourceMaker make_source_;
    const std::function<void()> on_news_;
    const FileDescriptor stop_event_;  ///< Readable while `stopping_`, for a wait in poll().

    // Shared between the threads.
    std::mutex mutex_;
    std::condition_variable orders_changed_;
    std::optional<Cue> cue_;  ///< Only the latest is kept, so no backlog can build up.
    OutputLimits limits_;
    bool stopping_ = false;
    bool halted_ = false;
    LinkState state_;
    std::vector<Traffic> traffic_;
    std::unique_ptr<DeviceSource> source_;

    // For the link's thread alone.
    RealClock clock_;
    std::optional<Link> link_;

    std::thread thread_;
};

}  // namespace arcade::robot
