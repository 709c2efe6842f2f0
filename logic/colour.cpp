#include "logic/colour.hpp"

#include <algorithm>
#include <array>

namespace arcade {

std::string name(Colour colour) {
    if (colour == colours::off) return "dark";
    using Named = std::pair<const char*, Colour>;
    constexpr std::array<Named, 8> names{{{"red", colours::red},
                                          {"orange", colours::amber},
                                          {"yellow", {255, 255, 0}},
                                          {"green", colours::green},
                                          {"teal", {0, 255, 255}},
                                          {"blue", colours::blue},
                                          {"purple", {255, 0, 255}},
                                          {"white", colours::white}}};
    const int brightest = std::max({colour.red, colour.green, colour.blue});
    const auto distance = [&](const Named& named) {
        const auto apart = [&](int ours, int theirs) {
            return std::abs(brightness(ours, brightest) - theirs);
        };
        return apart(colour.red, named.second.red) + apart(colour.green, named.second.green) +
               apart(colour.blue, named.second.blue);
    };
    return std::ranges::min(names, {}, distance).first;
}

}  // namespace arcade
