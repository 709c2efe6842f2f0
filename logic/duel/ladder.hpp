// The ladder's first four Finches. Each has a habit to discover, which works for any rule set.
#pragma once

#include "logic/duel/opponent.hpp"

namespace arcade::duel {

/// The last is the learning Finch, which has no routine.
constexpr int ladder_levels = 5;

/// A Finch's habit: what it plays in the rounds that are not random.
struct Routine {
    /// A way to go on from the round before.
    enum class Reply { copy_yours, step_from_yours, repeat_own, step_from_own };

    /// If there are any, it plays these in turn. One alone is a favourite.
    Choices cycle;
    /// Otherwise it replies.
    Reply after_its_win = Reply::copy_yours;
    Reply after_other = Reply::copy_yours;

    /// For the round after `rounds_played`. Nothing, if there is no round to reply to yet.
    std::optional<Choice> wanted(const Rules& rules, long long rounds_played,
                                 const std::optional<Round>& last) const;
};

/// For levels 1 to 4: a favourite, a cycle, a reply to your last choice, and a reply that depends
/// on who won. The details come from chance.
Routine draw_routine(int level, const Rules& rules, Random& random);

/// It follows the routine four times in five. The rules must outlive it.
std::unique_ptr<Opponent> make_creature_of_habit(Routine routine, const Rules& rules,
                                                 Random random);

}  // namespace arcade::duel
