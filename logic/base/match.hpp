// Commands and events are variants. This handles each kind in one.
#pragma once

#include <variant>

namespace arcade {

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
