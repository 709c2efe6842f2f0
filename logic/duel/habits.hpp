// What a player of rock, paper, scissors does more often than chance would explain.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "logic/duel/sign.hpp"

namespace arcade::duel {

/// For example: after a loss, the user switched to paper, 8 times out of 9.
struct Habit {
    /// The round before, from the user's side.
    enum class After { anything, win, loss, tie, sign };
    enum class Did {
        play_sign,
        switch_to_sign,
        keep,
        change,
        beat_own_last,
        lose_to_own_last,
        copy_finch,
        beat_finch
    };

    After after = After::anything;
    Sign after_sign = Sign::rock;  ///< For After::sign.
    Did did = Did::play_sign;
    Sign sign = Sign::rock;  ///< For play_sign and switch_to_sign.
    std::int64_t times = 0;
    std::int64_t out_of = 0;
};

class Habits {
public:
    void add(Sign user, Sign finch);

    /// Nothing, if the counts show no habit.
    std::optional<Habit> clearest() const;

    struct Signs {
        Sign user;
        Sign finch;
    };
    /// How often the user played each sign.
    using Counts = std::array<std::int64_t, 3>;
    /// The same, by the user's sign and then the Finch's in the round before.
    using CountsAfter = std::array<std::array<Counts, 3>, 3>;

private:
    Counts played_{};
    CountsAfter played_after_{};
    std::optional<Signs> last_;
};

}  // namespace arcade::duel
