// Handles each alternative of a std::variant with its own lambda. The games' commands and events
// are variants, so they are handled like this:
//
//     match(event, [](const Started& started) { ... }, [](const Solved& solved) { ... });
#pragma once

#include <variant>

namespace arcade {

/// Combines several lambdas into one function object, which has each lambda as an overload.
template <typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};

/// Calls the handler whose parameter accepts the value in `variant`, and returns that handler's
/// result. The call does not compile unless every alternative of the variant has a handler.
template <typename Variant, typename... Handlers>
auto match(const Variant& variant, Handlers... handlers) {
    return std::visit(Overloaded<Handlers...>{handlers...}, variant);
}

}  // namespace arcade
