#include "robot/bluetooth/radio.hpp"

#include <set>

#include <sys/socket.h>

#include "robot/bluetooth/bluez.hpp"
#include "robot/file_descriptor.hpp"
#include "robot/problem.hpp"

namespace arcade::robot::bluetooth {
namespace {

constexpr Duration listing_time = 3s;
constexpr Duration search_time = 5s;
/// With the driver's greeting, this keeps the promise of a robot or a cure within 12 s.
constexpr Duration connect_limit = 9s;
/// A Bluetooth connection often fails at the first try.
constexpr int connect_attempts = 3;
/// How often BlueZ is asked for news, while we search or connect.
constexpr Duration asking_interval = 100ms;

Time time_now() {
    return RealClock().now();
}

void sleep_for(const Wait& wait, Duration length) {
    for (const Time end = time_now() + length; time_now() < end;) wait({-1, 0, 0}, end);
}

std::string working_adapter(const std::vector<Object>& objects) {
    Problem problem = Problem::no_adapter;
    for (const Object& object : objects) {
        if (object.is_powered) return object.path;
        if (object.is_adapter) problem = Problem::adapter_off;
    }
    throw RobotError(problem);
}

/// A robot that is connected to this computer is silent, but it is there.
bool is_finch_in_range(const Object& object) {
    return finch_name(object.name) && object.has_service &&
           (object.is_heard || object.is_connected);
}

/// Scans until the robot is heard. Connecting without that would be quicker, but BlueZ goes on
/// trying for an absent robot even after we are killed, and then holds it when it comes back.
Object search(Bluez& bluez, const std::string& name, const Wait& wait) {
    std::string scanning;
    for (const Time limit = time_now() + search_time; time_now() < limit;) {
        const std::vector<Object> objects = bluez.objects();
        const std::string adapter = working_adapter(objects);
        for (const Object& object : objects) {
            if (!is_finch_in_range(object) || finch_name(object.name) != name) continue;
            if (!scanning.empty()) bluez.stop_scan(scanning);
            return object;
        }
        if (scanning.empty()) {
            bluez.start_scan(adapter);
            scanning = adapter;
        }
        sleep_for(wait, asking_interval);
    }
    throw RobotError(Problem::out_of_range);
}

class Connection : public Channel {
public:
    Connection(Wait wait, Time limit) : wait_(std::move(wait)), bluez_(wait_, limit) {}
    ~Connection() override {
        if (is_ours_) bluez_.let_go(device_);
    }

    void open(const std::string& name) {
        Object robot = search(bluez_, name, wait_);
        while (robot.is_connected) {
            // If no program has it, either a killed run left it reporting, or a run has just ended
            // and BlueZ is about to drop it. A new connection cures both.
            claim(robot);
            bluez_.disconnect(device_);
            orders_.reset();
            is_ours_ = false;
            robot = search(bluez_, name, wait_);
        }
        bluez_.subscribe(claim(robot));
    }

    void send(const Order& order) override {
        const auto bytes = order.packet().bytes();
        if (::send(orders_->get(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL) < 0)
            throw RobotError(Problem::out_of_range);
    }

    std::optional<Packet> receive(Duration timeout) override {
        return bluez_.next_notification(time_now() + timeout);
    }

private:
    /// Connects if need be, and takes the socket for orders. Returns the path that reports come
    /// from.
    std::string claim(const Object& robot) {
        device_ = robot.path;
        is_ours_ = !robot.is_resolved;  // Otherwise some program may be using it.
        if (!robot.is_connected) bluez_.connect(device_);
        const std::vector<Object> objects = objects_once_resolved();
        const auto characteristic = [&](const char* uuid) {
            for (const Object& object : objects) {
                if (object.uuid == uuid && object.path.starts_with(device_ + '/')) return object;
            }
            throw RobotError(Problem::not_answering);
        };
        const Object reports = characteristic(reports_uuid);
        try {
            if (reports.has_subscriber) throw RobotError(Problem::busy);
            orders_.emplace(bluez_.acquire_write(characteristic(orders_uuid).path));
        } catch (const RobotError& error) {
            if (error.problem == Problem::busy) is_ours_ = false;
            throw;
        }
        is_ours_ = true;
        return reports.path;
    }

    std::vector<Object> objects_once_resolved() {
        for (;; sleep_for(wait_, asking_interval)) {
            std::vector<Object> objects = bluez_.objects();
            const auto robot = std::ranges::find(objects, device_, &Object::path);
            if (robot == objects.end() || !robot->is_connected)
                throw RobotError(Problem::not_answering);
            if (robot->is_resolved) return objects;
        }
    }

    Wait wait_;
    Bluez bluez_;
    std::string device_;
    bool is_ours_ = false;  ///< To disconnect. Any program can disconnect another's robot.
    std::optional<FileDescriptor> orders_;
};

}  // namespace

std::vector<std::string> names_in_range(const Wait& wait) {
    Bluez bluez(wait, time_now() + connect_limit);
    bluez.start_scan(working_adapter(bluez.objects()));
    sleep_for(wait, listing_time);
    std::set<std::string> names;
    for (const Object& object : bluez.objects()) {
        if (is_finch_in_range(object)) names.insert(*finch_name(object.name));
    }
    return {names.begin(), names.end()};
}

std::unique_ptr<Channel> connect(const std::string& name, const Wait& wait) {
    const Time limit = time_now() + connect_limit;
    for (int attempt = 1;; ++attempt) {
        try {
            auto connection = std::make_unique<Connection>(wait, limit);
            connection->open(name);
            return connection;
        } catch (const RobotError& error) {
            if (error.problem != Problem::not_answering || attempt == connect_attempts) throw;
        }
    }
}

}  // namespace arcade::robot::bluetooth
