// The rivals, who are five computer opponents that get harder to beat. Together they make up the
// "ladder". Each of the first four follows a pattern that the user can discover, and the fifth
// learns from the user. Patterns work with every rule set.
#pragma once

#include "logic/duel/opponent.hpp"

namespace arcade::duel {

/// The number of rivals. The rivals are the named computer opponents, such as Pip, and each is
/// harder to beat than the one before.
constexpr int rival_count = 5;

/// The fixed rule that a computer opponent follows in most rounds, and that the user can discover.
/// A pattern either repeats a cycle of choices, or bases each choice on the previous round.
struct Pattern {
    /// A way for the Finch to work out its next choice from the previous round.
    enum class Reply {
        copy_yours,       ///< Play the user's previous choice.
        transform_yours,  ///< Play Rules::transformed() of the user's previous choice.
        repeat_own,       ///< Play the Finch's previous choice again.
        transform_own,    ///< Play Rules::transformed() of the Finch's previous choice.
    };

    /// The choices that this pattern asks for, one in each round, starting again after the last. If
    /// the list is empty, the pattern bases each choice on the previous round instead.
    Choices cycle;

    /// How the Finch chooses after a round that it won. This is used only if `cycle` is empty.
    Reply after_finch_win = Reply::copy_yours;

    /// How the Finch chooses after a round that it lost or tied. This is used only if `cycle` is
    /// empty.
    Reply after_finch_loss_or_tie = Reply::copy_yours;

    /// Returns what the Finch should play next to follow this pattern. In the card game, this may
    /// be a card that is not in the Finch's hand.
    ///
    /// If `cycle` has entries, `rounds_played` selects one of them. If `cycle` is empty, the choice
    /// is a reply to `previous_round`. In that case, returns nullopt if there is no previous round.
    std::optional<Choice> next_choice(const Rules& rules, long long rounds_played,
                                      const std::optional<Round>& previous_round) const;
};

/// Returns a random pattern of play for one of the first four rivals (computer opponents), using
/// the choices in `rules`. The kind of pattern depends on `rival_number`:
/// - Rival 1 repeats one choice.
/// - Rival 2 cycles through three choices.
/// - Rival 3 reacts to the user's previous choice.
/// - Rival 4 does one thing after it wins a round, and another thing otherwise.
Pattern random_pattern(int rival_number, const Rules& rules, Random& random);

/// Creates an opponent that follows `pattern` in about four rounds out of five, and otherwise
/// chooses at random. `rules` must outlive the opponent.
///
/// Some patterns depend on who won the last round. An opponent with such a pattern never makes the
/// same choice in all of the first seven rounds. Otherwise the player could mistake the pattern for
/// a favourite choice.
std::unique_ptr<Opponent> make_pattern_opponent(Pattern pattern, const Rules& rules, Random random);

}  // namespace arcade::duel
