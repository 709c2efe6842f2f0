// The messages of the guessing game, which the screens and the headless front end share. Most of
// the wording comes from the programming assignment that the game is based on.
#pragma once

#include <string>
#include <vector>

#include "logic/guess/game.hpp"

namespace arcade::guess::words {

/// The message that opens a match of several games.
constexpr const char* greeting = "Let's play a number guessing game.";
/// The message that starts each game, once the secret has been chosen.
constexpr const char* thinking = "I'm thinking of a number...";
/// The prompt for each guess.
constexpr const char* try_question = "Your try?";
/// The prompt that asks again for the highest possible secret number, after the player gave an
/// invalid one.
constexpr const char* please_respond = "Please respond:";
/// The prompt that follows each game under classic rules, which have no set number of games.
constexpr const char* again_question = "Do you want to play again?";

/// Returns the prompt that asks how many games the player wants to play. The prompt is shorter if
/// `after_refusal` is true, which means that their previous answer was invalid.
std::string games_question(bool after_refusal);

/// Returns the prompt that asks for the highest possible secret number. `game` supplies the number
/// of games, which the prompt mentions. `separator` goes between two words near the middle, so a
/// screen can pass a newline to get two even lines.
std::string range_question(const Game& game, std::string_view separator = " ");

/// Returns two lines that wish the player luck and announce game number `game_number`.
std::string good_luck(int game_number);

/// Returns several lines that explain how to play, for a range of 1 to `max`.
std::string instructions(int max);

/// Selects the sentence that reports a solved game: the course assignment's "You got it right 5
/// guesses.", or the corrected "You got it right in 5 guesses."
enum class SolvedSentence {
    assignment,  ///< "You got it right 5 guesses."
    corrected,   ///< "You got it right in 5 guesses."
};

/// Returns a sentence such as "You got it right in 5 guesses." for the solved game `played`.
/// `wording` says whether to leave out the "in", as the course assignment does.
std::string got_it_right(const SingleGame& played, SolvedSentence wording);

/// Returns the sentence that says how far the guesses in `played` were from the secret, on average.
std::string off_by(const SingleGame& played);

/// Returns the message that says how many guesses the solved game `played` took. Under the "match"
/// rules, it also says how far the guesses were from the secret on average. `wording` says whether
/// to leave out the "in" of "got it right in 5 guesses". The "classic" rules ignore `wording`.
std::string result(const SingleGame& played, Rules rules, SolvedSentence wording);

/// Returns the message that explains why `typed` is not a valid answer to the game's current
/// question.
std::string explain_refusal(const Game& game, std::string_view typed);

/// Returns an error message that says that a secret number set in advance is outside the range. The
/// message gives both the number and the range.
std::string explain(SecretOutOfRange error);

/// Returns how far the guesses in `played` were from the secret on average, as text such as "25.6".
/// The number is rounded half up to two decimal places, and trailing zeros are removed.
std::string average_off(const SingleGame& played);

/// Returns the lines that name the player's best games. Under the "classic" rules, the lines also
/// give the totals. If no game was finished, returns a sentence that says so.
std::string overall_results(const Summary& summary, Rules rules);

/// Returns a line of praise for each game in `summary` that was the best in two ways. Such a game
/// took the fewest guesses, and its guesses were on average the closest to the secret number.
/// Returns an empty list under `Rules::classic`.
std::vector<std::string> congratulations(const Summary& summary, Rules rules);

/// Returns the report that is printed when play ends, with no final newline. It names the best
/// games in `summary`, or says that no games were finished. Under `Rules::classic` it also gives
/// the totals. Under `Rules::match` it also includes the praise from congratulations().
std::string statistics(const Summary& summary, Rules rules);

}  // namespace arcade::guess::words
