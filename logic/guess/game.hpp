// The rules of the number guessing game. A Game always has one current question for the player.
// The caller passes in the player's answer, and gets back events that say what happened.
#pragma once

#include <array>
#include <optional>

#include "logic/base/match.hpp"
#include "logic/base/random.hpp"
#include "logic/guess/range.hpp"
#include "logic/guess/statistics.hpp"

namespace arcade::guess {

/// The two ways to play the guessing game.
enum class Rules {
    match,    ///< The player chooses a number of games and a range, then plays those games.
    classic,  ///< The player is asked after each game whether to play another.
};

/// The lengths that the player can choose for a match: 3, 4 or 5 games.
inline constexpr std::array match_lengths{3, 4, 5};

/// The upper limits that the player can choose for the secret numbers of a match. The lower limit
/// is always 1.
inline constexpr std::array match_ranges{50, 100, 200, 500};

/// The largest upper limit that the player may set for the secret number under the "classic" rules.
constexpr int largest_classic_max = 1'000'000'000;

/// The options that are chosen before play begins.
struct Settings {
    /// Whether to play a match with a set number of games, or to ask "play again?" after each game.
    Rules rules = Rules::match;

    /// The highest number that a secret can be. Under the "match" rules, Game overwrites this with
    /// the limit that the player chooses.
    int max = 100;

    /// Fixed secret numbers for the first games, in order. Later games get random secrets.
    std::vector<int> secrets;

    /// How many games a match has, if that was chosen in advance. It must be one of
    /// `match_lengths`. If this is nullopt, a match begins by asking the player.
    std::optional<int> games;

    /// The highest possible secret number in a match, which is a series of 3 to 5 guessing games.
    /// It must be 50, 100, 200 or 500. If this is nullopt, the player is asked to choose one. The
    /// "classic" rules ignore this and use `max`.
    std::optional<int> range;

    /// Returns the highest number that a secret could be with these settings. If the player has yet
    /// to be asked for the range, returns the largest limit that they could choose.
    int highest_possible() const {
        return rules == Rules::match ? range.value_or(match_ranges.back()) : max;
    }
};

/// An event that reports an error: a secret number that was set in advance with --secrets is not
/// between 1 and `max`.
struct SecretOutOfRange {
    int secret;  ///< The secret number, set in advance, that is out of range.
    int max;     ///< The upper limit of the range.
};

/// Returns the first of `secrets` that is outside the range 1 to `max`, or nullopt if all of them
/// are inside it.
std::optional<SecretOutOfRange> find_secret_out_of_range(const std::vector<int>& secrets, int max);

/// The question that the game is waiting for the player to answer.
enum class Question {
    games,  ///< How many games should the match have?
    range,  ///< What should the highest number in the match be?
    guess,  ///< What is your next guess?
    again,  ///< Do you want to play again? Only classic rules ask this.
    none,   ///< There are no more questions, because play is over.
};

/// An event: a new game has started, with a new secret.
struct Started {
    int game_number;  ///< The number of the new game, counted from 1.
};

/// An event: the player made a valid guess.
struct Tried {
    int game_number;  ///< The number of the game that the guess was made in, counted from 1.
    int guess;        ///< The number that the player guessed.
    /// Says whether the secret is higher than the guess, lower than it, or equal to it.
    Answer answer;
    Range possible_before;  ///< The numbers that the secret could have been before this guess.

    /// Returns the numbers that the secret could still be after this guess.
    Range possible_after() const { return possible_before.after(guess, answer); }

    /// Returns true if earlier answers had already shown that this guess could not be the secret.
    bool ruled_out() const { return !possible_before.contains(guess); }
};

/// An event: the player found the secret, which finishes one game.
struct Solved {
    /// The game that has just ended: its secret number, and all the guesses at it.
    SingleGame played;
};

/// An event that says the game has rejected an answer, such as a guess that is out of range.
/// Game::start() also returns it if the settings are invalid. The game is unchanged.
struct Refused {};

/// Something that happened as a result of starting the game or answering a question.
using Event = std::variant<Refused, SecretOutOfRange, Started, Tried, Solved>;

/// A list of events, in the order they happened.
using Events = std::vector<Event>;

/// The state of the guessing game, which can cover several secret numbers. The game works by asking
/// questions, such as how many games to play, or what the next guess is. Call start(), and then
/// answer each question() until it is `Question::none`.
class Game {
public:
    /// Creates a guessing game. Its secret numbers come first from `settings.secrets`, and are
    /// drawn from `random` once those are used up.
    Game(Settings settings, Random random);

    /// Begins play. Call this once, before anything else. Returns a Started event if the first game
    /// begins at once, as it always does under the classic rules.
    ///
    /// A match needs a number of games and a range. Returns no events if the player must still be
    /// asked for either. Returns Refused if the settings give a number or range that is not
    /// allowed. Returns SecretOutOfRange if a secret in the settings is outside the match's range.
    Events start();

    /// Answers the current question with `number`, and returns the resulting events. The question
    /// may ask for a guess, for the number of games, or for the highest possible secret.
    ///
    /// Returns a single Refused event if `number` is not an allowed answer, or if no number is
    /// being asked for. Returns a single SecretOutOfRange event if the chosen range leaves out one
    /// of the preset secrets in `settings().secrets`. After SecretOutOfRange, the game still needs
    /// to be given a range.
    Events answer(int number);

    /// Answers the question "Do you want to play again?". If `wants_another` is true, starts the
    /// next game and returns Started. Otherwise ends play and returns no events. Returns Refused
    /// if that is not the current question.
    Events play_again(bool wants_another);

    /// Returns the question that the player must answer next, or `Question::none` if play is over.
    Question question() const { return question_; }

    /// Returns the settings. If the player has chosen the range of secret numbers during play,
    /// `max` holds that choice.
    const Settings& settings() const { return settings_; }

    /// Returns how many games the match has. Returns 0 if the player has not chosen yet, or is
    /// playing by the "classic" rules, which have no set number of games.
    int match_length() const { return match_length_; }

    /// Returns the number of the game that started most recently, counted from 1.
    int game_number() const { return current_game_.number; }

    /// Returns the full range that secrets are drawn from.
    Range whole_range() const { return {.low = 1, .high = settings_.max}; }

    /// Returns the numbers that the current secret could still be, given the answers so far.
    Range possible() const { return possible_; }

    /// Returns statistics for the finished games. A game in progress is not counted.
    Summary summary() const { return summarise(finished_games_); }

private:
    /// Sets the number of games in the match. If the settings already give the range of numbers,
    /// also starts the first game by calling choose_range(). Returns Refused if `games` is not in
    /// `match_lengths`.
    Events choose_match_length(int games);

    /// Makes the secret numbers range from 1 to `max`, starts the match's first game, and returns a
    /// Started event.
    ///
    /// Returns a Refused event instead if `max` is not in `match_ranges`. Returns a
    /// SecretOutOfRange event if a secret that was set in advance is outside the range.
    Events choose_range(int max);

    /// Records a guess, and returns the resulting events. A guess outside the game's range gives
    /// only Refused. Any other guess gives Tried. A correct guess adds Solved, followed by Started
    /// if the match has another game.
    Events make_guess(int guess);

    /// Starts the next game with a new secret, and returns the event that announces it.
    Started start_next_game();

    /// The options that were chosen before play. Its `max` is updated when the player chooses a
    /// range.
    Settings settings_;
    Random random_;                        ///< Draws the secrets that the settings do not fix.
    Question question_ = Question::games;  ///< The question that the player must answer next.
    int match_length_ = 0;                 ///< The number of games in the match, or 0 if not set.
    SingleGame current_game_;              ///< The game that started most recently.
    Range possible_;                       ///< The numbers that the current secret could still be.
    std::vector<SingleGame> finished_games_;  ///< The games that the player has solved, in order.
};

}  // namespace arcade::guess
