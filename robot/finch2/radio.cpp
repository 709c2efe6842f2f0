#include "robot/finch2/radio.hpp"

#include <sys/socket.h>

#include "robot/file_descriptor.hpp"
#include "robot/finch2/scan.hpp"
#include "robot/problem.hpp"

namespace arcade::robot::finch2 {
namespace {

constexpr Duration listing_time = 3s;
constexpr Duration search_time = 5s;
/// With the driver's greeting, this keeps the promise of a robot or a cure within 12 s.
constexpr Duration connect_limit = 9s;

Time time_now() {
    return RealClock().now();
}

/// Each attempt takes the next adapter that hears the robot, starting with the strongest.
Object choose_route(std::vector<Object> routes, std::size_t attempt) {
    const auto connected = std::ranges::find(routes, true, &Object::is_connected);
    if (connected != routes.end()) return *connected;
    std::ranges::stable_sort(routes, std::greater(), &Object::signal);
    return routes[attempt % routes.size()];
}

/// Scans until the robot is heard. Connecting without that would be quicker, but BlueZ goes on
/// trying for an absent robot even after we are killed, and then holds it when it comes back.
Object search(Bluez& bluez, const std::string& name, const Wait& wait, std::size_t attempt) {
    Scan scan(bluez, wait);
    Problem problem = Problem::out_of_range;
    for (const Time limit = time_now() + search_time; time_now() < limit; scan.listen()) {
        std::vector<Object> routes;
        for (const Object& object : scan.in_range()) {
            if (finch_name(object.name) == name) routes.push_back(object);
            // It looks for its Finch each second, so the search goes on.
            if (missing_finch_name(object.name) == name) problem = Problem::microbit_alone;
        }
        if (routes.empty()) continue;
        scan.stop();
        return choose_route(routes, attempt);
    }
    scan.require_listener();
    throw RobotError(problem);
}

class Connection : public Channel {
public:
    Connection(Wait wait, Time limit) : wait_(std::move(wait)), bluez_(wait_, limit) {}
    ~Connection() override {
        if (is_ours_) bluez_.let_go(device_);
    }

    void open(const std::string& name, std::size_t attempt) {
        Object robot = search(bluez_, name, wait_, attempt);
        while (robot.is_connected) {
            // If no program has it, either a killed run left it reporting, or a run has just ended
            // and BlueZ is about to drop it. A new connection cures both.
            claim(robot);
            bluez_.disconnect(device_);
            orders_.reset();
            is_ours_ = false;
            robot = search(bluez_, name, wait_, attempt);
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
    /// Connects if need be, and takes the socket for orders.
    /// Returns the path that reports come from.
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
        for (;; pause(wait_)) {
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

InRange listen_for_robots(const Wait& wait) {
    Bluez bluez(wait, time_now() + connect_limit);
    Scan scan(bluez, wait);
    InRange found;
    for (const Time end = time_now() + listing_time; time_now() < end; scan.listen()) {
        found = {};
        for (const Object& object : scan.in_range()) {
            if (const auto name = finch_name(object.name)) found.finches.insert(*name);
            if (const auto name = missing_finch_name(object.name)) found.missing.insert(*name);
        }
    }
    if (found.finches.empty()) scan.require_listener();
    return found;
}

std::unique_ptr<Channel> connect(const std::string& name, const Wait& wait) {
    const Time limit = time_now() + connect_limit;
    // A Bluetooth connection often aborts at once, several times running.
    for (std::size_t attempt = 0;; ++attempt) {
        try {
            auto connection = std::make_unique<Connection>(wait, limit);
            connection->open(name, attempt);
            return connection;
        } catch (const RobotError& error) {
            if (error.problem != Problem::not_answering || time_now() >= limit) throw;
        }
        pause(wait);
    }
}

}  // namespace arcade::robot::finch2
