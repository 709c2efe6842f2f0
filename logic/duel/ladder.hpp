// The opponents on the ladder, which is a series of Finches that get harder to beat. Each of the
// first four follows a pattern that the user can discover. Patterns work with every rule set.
#pragma once

#include "logic/duel/opponent.hpp"

namespace arcade::duel {

/// The number of opponents on the ladder, a series of ever harder duels. The last opponent learns
/// from the user instead of following a fixed pattern.
constexpr int ladder_levels = 5;

/// The rule that an opponent on the ladder (a series of five ever harder opponents) follows in most
/// rounds. It either repeats a fixed cycle of choices, or bases each choice on the previous round.
struct Pattern {
    /// A way for the Finch to work out its next choice from the previous round.
    enum class Reply {
        copy_yours,       ///< Play the user's previous choice.
        step_from_yours,  ///< Play Rules::step_from() of the user's previous choice.
        repeat_own,       ///< Play the Finch's previous choice again.
        step_from_own,    ///< Play Rules::step_from() of the Finch's previous choice.
    };

    /// The choices that the Finch plays in turn, over and over. With just one choice, the Finch
    /// keeps playing that favourite. If the list is empty, the Finch bases each choice on the
    /// previous round instead.
    Choices cycle;

    /// How the Finch chooses after a round that it won. This is used only if `cycle` is empty.
    Reply after_finch_win = Reply::copy_yours;

    /// How the Finch chooses after a round that it lost or tied. This is used only if `cycle` is
    /// empty.
    Reply after_finch_loss_or_tie = Reply::copy_yours;

    /// Returns the choice that the pattern calls for in the next round, once `rounds_played` rounds
    /// have been played. Returns nullopt if the pattern needs a previous round and there is none.
    /// The result may be a card that is not in the Finch's hand: see Rules::nearest().
    std::optional<Choice> next_choice(const Rules& rules, long long rounds_played,
                                      const std::optional<Round>& previous_round) const;
};

/// Returns the rule that the opponent on this ladder level will follow, with its details chosen at
/// random. Level 1 has a favourite choice, and level 2 has a cycle of three. Level 3 bases its
/// choice on the user's previous one. Level 4 has two ways to reply to the previous round, and
/// which it uses depends on who won.
Pattern draw_pattern(int level, const Rules& rules, Random& random);

/// Creates an opponent that follows `pattern` in four rounds out of five, on average, and otherwise
/// chooses at random. If the pattern depends on who won, the opponent never makes the same choice
/// in all of the first seven rounds. `rules` must outlive the opponent.
std::unique_ptr<Opponent> make_pattern_opponent(Pattern pattern, const Rules& rules, Random random);

}  // namespace arcade::duel
