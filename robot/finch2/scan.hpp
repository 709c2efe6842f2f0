// Scans for Finch 2.0s by Bluetooth.
#pragma once

#include <set>

#include "robot/finch2/bluez.hpp"

namespace arcade::robot::finch2 {

/// Pauses for 100 ms by calling `wait`, so that the Bluetooth service has time to learn something
/// new before it is asked again.
void pause_between_polls(const Wait& wait);

/// A Bluetooth scan. It uses every adapter that is switched on, because a computer's first adapter
/// may be a poor one. Call in_range() and listen() alternately until the wanted robot appears.
/// Every function throws RobotError if Bluetooth cannot be used.
class Scan {
public:
    /// Prepares a scan, but does not start it. `bluez` and `wait` must outlive this object.
    Scan(Bluez& bluez, const Wait& wait) : bluez_(bluez), wait_(wait) {}

    /// Returns the Finches that Bluetooth already knows to be in range, without starting a scan. A
    /// robot is listed once for each adapter that can reach it. Also notes which adapters are
    /// switched on, for listen() to use. Throws RobotError if no adapter is switched on.
    std::vector<BluezObject> in_range();
    /// Starts a Bluetooth scan on each adapter that in_range() found switched on, unless that
    /// adapter is already scanning. Then waits 100 ms for results, which in_range() returns.
    ///
    /// An adapter that does not answer, or refuses for an unknown reason, is asked again on the
    /// next call. Other failures, such as a lack of permission, throw RobotError.
    void listen();
    /// Throws RobotError if this scan is not running on any Bluetooth adapter. Call this before
    /// reporting that a robot is out of range, because the fault may be the computer's.
    void require_scanning_adapter() const;
    /// Stops scanning on every adapter.
    void stop();

private:
    Bluez& bluez_;  ///< The connection to the system's Bluetooth service.
    /// The function that is called to pause for scan results. It can throw to cancel the scan.
    const Wait& wait_;
    /// The D-Bus paths of the adapters that were switched on at the last call of in_range().
    std::set<std::string> powered_adapters_;
    /// The D-Bus paths of the adapters on which this scan has started.
    std::set<std::string> scanning_adapters_;
};

}  // namespace arcade::robot::finch2
