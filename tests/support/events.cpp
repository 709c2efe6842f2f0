#include "tests/support/events.hpp"

#include <sstream>
#include <utility>

#include <nlohmann/json.hpp>

namespace arcade::test {

std::vector<nlohmann::json> events(const std::string& lines, const std::string& event) {
    std::vector<nlohmann::json> found;
    std::istringstream stream(lines);
    for (std::string line; std::getline(stream, line) && !stream.eof();) {
        auto object = nlohmann::json::parse(line);
        if (event.empty() || object.at("event") == event) found.push_back(std::move(object));
    }
    return found;
}

nlohmann::json last_event(const std::string& lines, const std::string& event) {
    const auto found = events(lines, event);
    if (found.empty()) throw std::runtime_error("there is no " + event + " event in:\n" + lines);
    return found.back();
}

}  // namespace arcade::test
