// One player's one go at one thing. Each game adds its own fields, and a line of the history holds
// the whole of one.
#pragma once

#include <ctime>
#include <optional>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace arcade {

/// How an attempt stands, in the terms that all the games share.
struct Standing {
    /// "exact", "under", "over", "won", "lost" or "finished". Nothing, if it has not ended.
    std::optional<std::string> outcome;
    std::optional<long long> score;
    bool operator==(const Standing&) const = default;
};

/// What an earlier release made of an attempt. It stands, though the rules have changed since.
struct AsReleased {
    std::string series;  ///< It is numbered among those with this one. Empty for none.
    int least_number = 1;
    bool later_try_is_help = true;
    bool is_in_totals = true;
    bool may_set_best = true;
};

struct Attempt {
    Attempt() = default;
    Attempt(const Attempt&) = default;
    Attempt& operator=(const Attempt&) = default;
    virtual ~Attempt() = default;

    virtual std::string_view game() const = 0;
    virtual Standing standing() const = 0;
    /// For a person to read: "3 under".
    virtual std::string result_in_words() const = 0;
    /// What was played: "Level 9". A report makes sure that no two things share one.
    virtual std::string label() const = 0;
    /// How well that label names the thing. A report uses the best that anyone has for it.
    virtual int naming() const { return 0; }
    /// Adds the game's own fields to a line.
    virtual void write(nlohmann::ordered_json& line) const = 0;
    /// The ids of what the player gets to see. Having seen any before makes this a later try.
    virtual std::vector<std::string> reveals() const { return {thing}; }
    /// A level is there to be learnt, so a later try at it is no help.
    virtual bool is_for_learning() const { return false; }

    bool has_ended() const { return standing().outcome.has_value(); }
    bool is_helped() const {
        const bool later_try_is_help =
            !is_for_learning() && (!as_released || as_released->later_try_is_help);
        return took_help || (number > 1 && later_try_is_help);
    }
    bool may_set_best() const { return as_released ? as_released->may_set_best : !is_helped(); }

    std::string key;  ///< No other attempt has it. Empty until it is on record.
    int revision = 0;
    std::time_t time = 0;  ///< Of its latest line.
    /// The id of what was played, the same for everyone. Empty if an early release did not keep it.
    std::string thing;
    bool took_help = false;
    int taken_back = 0;  ///< Moves, before the end.
    int number = 1;      ///< Among the player's tries at that thing. The ledger works it out.
    std::optional<AsReleased> as_released;
};

/// An id for whatever the text describes. Stored ids depend on it, so it must never change.
std::string id_for(std::string_view text);

}  // namespace arcade
