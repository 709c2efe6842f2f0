// What the games' commands and events have in common.
#pragma once

#include <string>
#include <variant>

namespace arcade {

/// A command was wrong. The game is as it was.
struct Refused {
    std::string reason;
};

template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};

/// Calls whichever handler takes what the variant holds. A missing handler does not compile.
template <typename Variant, typename... Handlers>
auto match(const Variant& variant, Handlers... handlers) {
    return std::visit(Overloaded<Handlers...>{handlers...}, variant);
}

}  // namespace arcade
