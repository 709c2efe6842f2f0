// The names, looks and speech of the rivals. The rivals are five computer opponents that make up
// the "ladder". They are numbered from 1, and the flag --level takes that number.
#pragma once

#include "logic/duel/ladder.hpp"
#include "tui/curses/widgets/bird.hpp"
#include "tui/games/duel/rule_sets.hpp"

namespace arcade::duel {

/// Describes how one of the five named computer opponents looks and talks. It holds nothing about
/// how that opponent plays.
struct Rival {
    /// The rival's name on screen, such as "Pip".
    std::string name;
    /// A few words that describe the rival's character, such as "cheerful and stubborn".
    std::string personality;
    /// What the rival says before the first round.
    std::string greeting;
    /// What the rival says after it wins a round or a match.
    std::string speech_after_win;
    /// What the rival says after it loses a round or a match.
    std::string speech_after_loss;
    /// The colours and the hat with which the rival's bird is drawn.
    curses::BirdAppearance appearance;
};

/// Returns the named computer opponent with this number. Throws std::out_of_range unless
/// `rival_number` is from 1 to rival_count.
const Rival& rival(int rival_number);

/// Returns the colours and the hat for drawing one of the five named opponents, numbered from 1. If
/// `rival_number` is nullopt, returns those of the ordinary Finch.
curses::BirdAppearance appearance_for(std::optional<int> rival_number);

/// Returns the text style for a computer opponent's name: bold, in that opponent's colour. Pass a
/// number from 1 to rival_count for a named opponent, such as Pip. Pass nullopt for the default
/// opponent, the Finch. Throws std::out_of_range for any other number.
curses::Style name_style(std::optional<int> rival_number);

/// Returns a hint on how to beat one of the five named computer opponents, in a duel with these
/// `rules`. `rival_number` is from 1 to 5. The hint is shown to a player who has just lost to that
/// opponent.
std::string clue(int rival_number, const RuleSet& rules);

/// Returns a sentence that reveals the `pattern` that a rival followed, such as "Pip mostly played
/// rock." `rules` supplies the words for the choices.
///
/// The last rival has no pattern, so `pattern` is nullopt. The sentence then says that this rival
/// was learning the player's habits.
std::string explain_pattern(int rival_number, const std::optional<Pattern>& pattern,
                            const RuleSet& rules);

}  // namespace arcade::duel
