// Finds the user's habits at rock, paper, scissors, so that they can be described after a duel.
// A habit is something that the user does more often than chance would explain.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "logic/duel/sign.hpp"

namespace arcade::duel {

/// A tendency in the user's play at rock, paper, scissors, with the counts that show it. An
/// example is "after a loss, the user switched to paper 8 times out of 9".
struct Habit {
    /// What must have happened in the previous round for one of the user's habits to apply.
    enum class After {
        anything,  ///< The habit applies whatever happened.
        win,       ///< The user won.
        loss,      ///< The user lost.
        tie,       ///< The round was a tie.
        sign,      ///< The user played `after_sign`.
    };

    /// What the user tends to play when a habit applies.
    enum class Response {
        play_sign,         ///< The user plays `sign`.
        switch_to_sign,    ///< The user changes to `sign` from a different sign.
        keep,              ///< The user repeats their previous sign.
        change,            ///< The user plays any sign except their previous one.
        beat_own_last,     ///< The user plays the sign that beats their previous one.
        lose_to_own_last,  ///< The user plays the sign that loses to their previous one.
        copy_finch,        ///< The user plays the Finch's previous sign.
        beat_finch,        ///< The user plays the sign that beats the Finch's previous one.
    };

    /// What must have happened in the previous round for this habit to apply.
    After after = After::anything;
    /// The user's previous sign, for a habit such as "after rock, the user plays paper". It is
    /// ignored unless `after` is `After::sign`.
    Sign after_sign = Sign::rock;
    /// What the user tends to play when this habit applies.
    Response response = Response::play_sign;
    /// The hand sign, such as rock, that the user tends to play. It is ignored unless `response` is
    /// `play_sign` or `switch_to_sign`.
    Sign sign = Sign::rock;
    /// The number of rounds in which the user followed this habit.
    std::int64_t times = 0;
    /// The number of rounds in which the user had the chance to follow this habit. This is the 9 in
    /// "after a loss, the user played paper 8 times out of 9".
    std::int64_t out_of = 0;
};

/// Counts how often the user plays rock, paper and scissors in a duel, and finds the user's
/// clearest habit.
class HabitTracker {
public:
    /// Records the signs that the user and the Finch played in one round.
    void add(Sign user, Sign finch);

    /// Returns the habit that is least likely to be due to chance. Returns nullopt if chance could
    /// explain all of the user's play so far.
    std::optional<Habit> clearest() const;

    /// The signs that the two sides played in one round.
    struct RoundSigns {
        Sign user;
        Sign finch;
    };

    /// How many times the user played rock, paper and scissors, in that order.
    using SignCounts = std::array<std::int64_t, 3>;

    /// How many times the user played each sign after each possible previous round. The indices
    /// are `[user's previous sign][Finch's previous sign][user's next sign]`.
    using CountsByPreviousRound = std::array<std::array<SignCounts, 3>, 3>;

private:
    /// How many times the user has played rock, paper and scissors in the whole duel.
    SignCounts sign_counts_{};
    /// How many times the user played rock, paper or scissors after each possible previous round.
    /// The indices are `[user's previous choice][Finch's previous choice][user's next choice]`.
    CountsByPreviousRound counts_by_previous_round_{};
    /// What each side played (rock, paper or scissors) in the latest round. It is nullopt if no
    /// round has been played.
    std::optional<RoundSigns> previous_round_;
};

}  // namespace arcade::duel
