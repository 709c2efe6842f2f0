#include "logic/base/colour.hpp"

#include <algorithm>
#include <array>

namespace arcade {

std::string name(Colour colour) {
    if (colour == colours::off) return "dark";
    using Named = std::pair<const char*, Colour>;
    constexpr std::array<Named, 7> names{{{"red", colours::red},
                                          {"orange", colours::amber},
                                          {"yellow", {255, 255, 0}},
                                          {"green", colours::green},
                                          {"teal", {0, 255, 255}},
                                          {"blue", colours::blue},
                                          {"purple", {255, 0, 255}}}};
    const int brightest = std::max({colour.red, colour.green, colour.blue});
    // A light is some white, and on top of that a pure colour.
    const int white = std::min({colour.red, colour.green, colour.blue});
    if (white == brightest) return "white";
    const auto distance = [&](const Named& named) {
        const auto apart = [&](int ours, int theirs) {
            return std::abs(brightness(ours - white, brightest - white) - theirs);
        };
        return apart(colour.red, named.second.red) + apart(colour.green, named.second.green) +
               apart(colour.blue, named.second.blue);
    };
    return (2 * white >= brightest ? "pale " : "") +
           std::string(std::ranges::min(names, {}, distance).first);
}

}  // namespace arcade
