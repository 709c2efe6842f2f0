// A setting is a value, and the source that it came from. The stronger source always wins.
#pragma once

#include <limits>
#include <optional>
#include <string>

#include "tui/errors.hpp"

namespace arcade::cli {

struct Source {
    // Each config file has ranks of its own, between built_in and typed.
    static constexpr int unused = -1;  ///< A config's line for a command that is not running.
    static constexpr int built_in = 0;
    static constexpr int typed = std::numeric_limits<int>::max();

    int rank = built_in;
    std::string name;  ///< "--size", or "config.toml: puzzle.size".

    bool is_typed() const { return rank == typed; }
    bool is_built_in() const { return rank == built_in; }
    bool beats(const Source& other) const { return rank > other.rank; }
    [[noreturn]] void refuse(const std::string& cause) const {
        throw UsageError(name + ": " + cause);
    }
};

/// The first of the two, unless the second beats it.
inline Source stronger(const Source& first, const Source& second) {
    return second.beats(first) ? second : first;
}

template <typename Value>
struct Setting {
    Value value{};
    Source source;

    /// Between equal sources, the later value wins.
    void set(const Value& new_value, const Source& new_source) {
        if (source.beats(new_source)) return;
        value = new_value;
        source = new_source;
    }
};

/// Who asked for it. A setting that is off or empty asks for nothing, so it beats no other.
template <typename Value>
Source source_if_set(const Setting<Value>& setting) {
    return setting.value ? setting.source : Source();
}

}  // namespace arcade::cli
