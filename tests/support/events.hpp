// Reads the JSON Lines that the program and the model robots print.
#pragma once

#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace arcade::test {

/// Parses each complete line. If `event` is given, returns only the objects with that event name.
std::vector<nlohmann::json> events(const std::string& lines, const std::string& event = {});

/// Returns the last object that events() would. Throws if there is none, which fails the test.
nlohmann::json last_event(const std::string& lines, const std::string& event = {});

/// Returns the last item of a list. Throws if the list is empty, which fails the test.
template <typename Item>
Item last_of(const std::vector<Item>& items) {
    return items.at(items.size() - 1);
}

}  // namespace arcade::test
