// The opponents on the ladder, which is a series of Finches that get harder to beat. Each of the
// first four follows a pattern that the user can discover. Patterns work with every rule set.
#pragma once

#include "logic/duel/opponent.hpp"

namespace arcade::duel {

/// The number of opponents on the ladder, a series of ever harder duels. The last opponent learns
/// from the user instead of following a fixed pattern.
constexpr int rival_count = 5;

/// The rule that an opponent on the ladder (a series of five ever harder opponents) follows in most
/// rounds. It either repeats a fixed cycle of choices, or bases each choice on the previous round.
struct Pattern {
    /// A way for the Finch to work out its next choice from the previous round.
    enum class Reply {
        copy_yours,       ///< Play the user's previous choice.
        transform_yours,  ///< Play Rules::transformed() of the user's previous choice.
        repeat_own,       ///< Play the Finch's previous choice again.
        transform_own,    ///< Play Rules::transformed() of the Finch's previous choice.
    };

    /// The choices that the Finch plays in order, one per round, starting again after the last. A
    /// list of one choice makes the Finch repeat that choice. If the list is empty, the Finch bases
    /// each choice on the previous round instead.
    Choices cycle;

    /// How the Finch chooses after a round that it won. This is used only if `cycle` is empty.
    Reply after_finch_win = Reply::copy_yours;

    /// How the Finch chooses after a round that it lost or tied. This is used only if `cycle` is
    /// empty.
    Reply after_finch_loss_or_tie = Reply::copy_yours;

    /// Returns the Finch's next choice under this pattern. A repeating cycle uses `rounds_played`
    /// to find its place. Any other pattern reacts to `previous_round` using `rules`, and returns
    /// nullopt if there is no such round. The result may be a card that the Finch does not hold.
    std::optional<Choice> next_choice(const Rules& rules, long long rounds_played,
                                      const std::optional<Round>& previous_round) const;
};

/// Returns a random pattern of play for opponent number `rival_number` (1 to 4) on the ladder, a
/// series of ever harder duels. Opponent 1 repeats one choice from `rules`, and 2 cycles through
/// three. Opponent 3 reacts to the user's previous choice. Opponent 4 reacts to either the user's
/// previous choice or its own, depending on whether it won that round.
Pattern random_pattern(int rival_number, const Rules& rules, Random& random);

/// Creates an opponent that follows `pattern` in about four rounds out of five, and otherwise
/// chooses at random. If the pattern depends on who won, the opponent avoids making one choice in
/// all of the first seven rounds, as that would hide the pattern. `rules` must outlive it.
std::unique_ptr<Opponent> make_pattern_opponent(Pattern pattern, const Rules& rules, Random random);

}  // namespace arcade::duel
