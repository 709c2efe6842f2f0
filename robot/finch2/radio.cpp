#include "robot/finch2/radio.hpp"

#include <sys/socket.h>

#include "robot/file_descriptor.hpp"
#include "robot/finch2/scan.hpp"
#include "robot/problem.hpp"

namespace arcade::robot::finch2 {
namespace {

/// How long listen_for_robots() scans.
constexpr Duration listing_time = 3s;
/// How long to scan for a named robot before reporting that it is out of range.
constexpr Duration search_time = 5s;
/// The longest that connecting may take. Even with the driver's greeting on top, the user gets
/// either a working robot or advice within 12 s.
constexpr Duration connect_timeout = 9s;

Time time_now() {
    return RealClock().now();
}

/// Chooses the adapter through which to connect. `routes` lists the robot once for each adapter
/// that hears it. An existing connection is preferred. Otherwise each attempt takes the next
/// adapter, starting with the one that has the strongest signal.
BluezObject choose_route(std::vector<BluezObject> routes, std::size_t attempt) {
    const auto connected = std::ranges::find_if(routes, &BluezObject::is_connected);
    if (connected != routes.end()) return *connected;
    std::ranges::stable_sort(routes, std::greater(), &BluezObject::signal_strength);
    return routes[attempt % routes.size()];
}

/// Scans until the robot called `name` is heard, and returns it. Throws RobotError if it is not.
///
/// Connecting without a scan would be quicker. But BlueZ keeps trying to reach an absent robot even
/// after this program is killed, and would then hold on to the robot when it came back.
BluezObject search(Bluez& bluez, const std::string& name, const Wait& wait, std::size_t attempt) {
    Scan scan(bluez, wait);
    Problem problem = Problem::out_of_range;
    for (const Time limit = time_now() + search_time; time_now() < limit; scan.listen()) {
        std::vector<BluezObject> routes;
        for (const BluezObject& object : scan.in_range()) {
            if (finch_name(object.name) == name) routes.push_back(object);
            // A lone micro:bit looks for its Finch each second, so keep searching.
            if (finch_name_for_microbit(object.name) == name) problem = Problem::microbit_alone;
        }
        if (routes.empty()) continue;
        scan.stop();
        return choose_route(routes, attempt);
    }
    scan.require_scanning_adapter();
    throw RobotError(problem);
}

/// A Bluetooth connection to one Finch 2.0, through BlueZ.
class Connection : public Channel {
public:
    Connection(Wait wait, Time limit) : wait_(std::move(wait)), bluez_(wait_, limit) {}
    ~Connection() override {
        if (should_disconnect_) bluez_.disconnect_quickly(device_path_);
    }

    /// Finds the robot called `name`, connects to it and subscribes to its reports. `attempt`
    /// counts from 0, and chooses the adapter. Throws RobotError on failure.
    void open(const std::string& name, std::size_t attempt) {
        BluezObject robot = search(bluez_, name, wait_, attempt);
        while (robot.is_connected) {
            // claim() throws if another program is using the robot. Otherwise, either a killed run
            // left it sending reports, or a run has just ended and BlueZ is about to disconnect it.
            // A new connection fixes both cases.
            claim(robot);
            bluez_.disconnect(device_path_);
            command_socket_.reset();
            should_disconnect_ = false;
            robot = search(bluez_, name, wait_, attempt);
        }
        const std::string reports_path = claim(robot);
        bluez_.subscribe(reports_path);
    }

    void send(const EncodedCommand& command) override {
        const auto bytes = command.packet().bytes();
        const ssize_t sent =
            ::send(command_socket_->get(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
        if (sent < 0) throw RobotError(Problem::out_of_range);
    }

    std::optional<Packet> receive(Duration timeout) override {
        return bluez_.next_notification(time_now() + timeout);
    }

private:
    /// Connects to `robot` if necessary, and acquires the socket for commands. Returns the path of
    /// the characteristic that sends reports. Throws RobotError if another program has the robot.
    std::string claim(const BluezObject& robot) {
        device_path_ = robot.path;
        // If its services are resolved already, another program may be using the robot.
        should_disconnect_ = !robot.are_services_resolved;
        if (!robot.is_connected) bluez_.connect(device_path_);
        const std::vector<BluezObject> objects = objects_once_resolved();
        const auto characteristic = [&](const char* uuid) {
            for (const BluezObject& object : objects) {
                if (object.uuid == uuid && object.path.starts_with(device_path_ + '/'))
                    return object;
            }
            throw RobotError(Problem::not_answering);
        };
        const BluezObject reports = characteristic(reports_uuid);
        try {
            if (reports.has_subscriber) throw RobotError(Problem::busy);
            command_socket_.emplace(bluez_.acquire_write(characteristic(commands_uuid).path));
        } catch (const RobotError& error) {
            if (error.problem == Problem::busy) should_disconnect_ = false;
            throw;
        }
        should_disconnect_ = true;
        return reports.path;
    }

    /// Waits until BlueZ has listed the robot's characteristics, and returns all of BlueZ's
    /// objects. Throws RobotError if the robot disconnects first.
    std::vector<BluezObject> objects_once_resolved() {
        for (;; pause_between_polls(wait_)) {
            std::vector<BluezObject> objects = bluez_.objects();
            const auto robot = std::ranges::find(objects, device_path_, &BluezObject::path);
            if (robot == objects.end() || !robot->is_connected)
                throw RobotError(Problem::not_answering);
            if (robot->are_services_resolved) return objects;
        }
    }

    Wait wait_;
    Bluez bluez_;
    std::string device_path_;  ///< The robot's D-Bus path.
    /// True if the destructor should disconnect the robot. BlueZ lets any program disconnect any
    /// device, so this must be false if another program may be using it.
    bool should_disconnect_ = false;
    std::optional<FileDescriptor> command_socket_;  ///< The socket to which commands are written.
};

}  // namespace

InRange listen_for_robots(const Wait& wait) {
    Bluez bluez(wait, time_now() + connect_timeout);
    Scan scan(bluez, wait);
    InRange found;
    for (const Time end = time_now() + listing_time; time_now() < end; scan.listen()) {
        found = {};
        for (const BluezObject& object : scan.in_range()) {
            if (const auto name = finch_name(object.name)) found.finches.insert(*name);
            if (const auto name = finch_name_for_microbit(object.name))
                found.microbits_alone.insert(*name);
        }
    }
    if (found.finches.empty()) scan.require_scanning_adapter();
    return found;
}

std::unique_ptr<Channel> connect(const std::string& name, const Wait& wait) {
    const Time limit = time_now() + connect_timeout;
    // A Bluetooth connection often aborts at once, several times in a row, so keep trying.
    for (std::size_t attempt = 0;; ++attempt) {
        try {
            auto connection = std::make_unique<Connection>(wait, limit);
            connection->open(name, attempt);
            return connection;
        } catch (const RobotError& error) {
            if (error.problem != Problem::not_answering || time_now() >= limit) throw;
        }
        pause_between_polls(wait);
    }
}

}  // namespace arcade::robot::finch2
