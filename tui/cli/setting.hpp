// A setting is a value together with its source: the command line, a config file or the built-in
// default. When several sources give a value, the source with the highest rank wins.
#pragma once

#include <limits>
#include <optional>
#include <string>

#include "tui/errors.hpp"

namespace arcade::cli {

/// Says where a setting's value came from, and what priority that gives the value.
struct Source {
    /// The priority of a config line that does not apply to this run, such as one for another
    /// command. It is lower than even a default's priority, so the value is checked but never
    /// stored.
    static constexpr int unused_priority = -1;
    /// The priority of a setting's built-in default. A config file's priority is higher, so it
    /// overrides the default.
    static constexpr int built_in_priority = 0;
    /// The priority of a value that was typed on the command line. No priority is higher.
    static constexpr int typed_priority = std::numeric_limits<int>::max();

    /// The priority of this source. A source with a higher number overrides one with a lower
    /// number.
    int priority = built_in_priority;
    /// What error messages call this source, such as "--size" or "config.toml: puzzle.size".
    std::string name;

    /// Returns true if the value was typed on the command line.
    bool is_typed() const { return priority == typed_priority; }
    /// Returns true if the value is the default, because no flag or config file has set it.
    bool is_built_in() const { return priority == built_in_priority; }
    /// Returns true if this source has a strictly higher priority than `other`.
    bool overrides(const Source& other) const { return priority > other.priority; }
    /// Rejects the value from this source, by throwing a UsageError. The message is the source's
    /// name, a colon and `cause`, as in "--size: CAUSE".
    [[noreturn]] void refuse(const std::string& cause) const {
        throw UsageError(name + ": " + cause);
    }
};

/// Returns the source with the higher priority. On a tie, returns `first`.
inline Source stronger(const Source& first, const Source& second) {
    return second.overrides(first) ? second : first;
}

/// Holds the value of one option, and remembers where that value came from.
template <typename Value>
struct Setting {
    /// The value from the highest-priority source so far. It starts as the built-in default.
    Value value{};
    /// Where `value` came from: the command line, a config file or the built-in default.
    Source source;

    /// Stores the new value, unless the current value came from a source of higher priority. So
    /// between sources of equal priority, the later value wins.
    void set(const Value& new_value, const Source& new_source) {
        if (source.overrides(new_source)) return;
        value = new_value;
        source = new_source;
    }
};

/// Returns where the setting's value came from, or the lowest-priority source if the value is false
/// or nullopt. Use it to decide between two conflicting settings, so that one which is switched off
/// never wins.
template <typename Value>
Source source_if_set(const Setting<Value>& setting) {
    return setting.value ? setting.source : Source();
}

}  // namespace arcade::cli
