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

/// The numbers of games that a match may have.
inline constexpr std::array match_lengths{3, 4, 5};

/// The upper limits that a match's range may have. Every range starts at 1.
inline constexpr std::array match_ranges{50, 100, 200, 500};

/// The largest upper limit that the range may have under classic rules.
constexpr int largest_max = 1'000'000'000;

/// The options that are chosen before play begins.
struct Settings {
    /// Whether to play a match with a set number of games, or to ask "play again?" after each game.
    Rules rules = Rules::match;

    /// The highest number that a secret can be. In a match, Game replaces this value with the
    /// limit that the player chooses.
    int max = 100;

    /// Fixed secret numbers for the first games, in order. Later games get random secrets.
    std::vector<int> secrets;

    /// The number of games in a match. If this is nullopt, the match asks the player.
    std::optional<int> games;

    /// The upper limit of a match's range. If this is nullopt, the match asks the player.
    std::optional<int> range;

    /// Returns the highest number that a secret could be with these settings. If the player has
    /// yet to choose a match's range, assumes the largest range.
    int highest_possible() const {
        return rules == Rules::match ? range.value_or(match_ranges.back()) : max;
    }
};

/// An error, which is also an event: one of the fixed secrets is outside the range 1 to `max`.
struct SecretOutOfRange {
    int secret;  ///< The fixed secret that is out of range.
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
    int game;  ///< The number of the new game, counted from 1.
};

/// An event: the player made a valid guess.
struct Tried {
    int game;               ///< The number of the game that the guess was made in, counted from 1.
    int guess;              ///< The number that the player guessed.
    Answer answer;          ///< Says whether the secret is higher, lower or equal to the guess.
    Range possible_before;  ///< The numbers that the secret could have been before this guess.

    /// Returns the numbers that the secret could still be after this guess.
    Range possible_after() const { return possible_before.after(guess, answer); }

    /// Returns true if earlier answers had already shown that this guess could not be the secret.
    bool ruled_out() const { return !possible_before.contains(guess); }
};

/// An event: the player found the secret, which finishes one game.
struct Solved {
    Round round;  ///< The finished game, with its secret and all its guesses.
};

/// An event: the player's answer is not valid for the current question. The game is unchanged.
struct Refused {};

/// Something that happened as a result of starting the game or answering a question.
using Event = std::variant<Refused, SecretOutOfRange, Started, Tried, Solved>;

/// A list of events, in the order they happened.
using Events = std::vector<Event>;

/// The state of a whole sitting of the guessing game: either one match, or a series of classic
/// games. Call start(), then answer each question() until it is `Question::none`.
class Game {
public:
    /// Creates a game that draws its secrets from `random`, once any fixed secrets are used up.
    Game(Settings settings, Random random);

    /// Begins play, skipping any question that the settings already answer. Returns Started if the
    /// first game can begin at once, or no events if the player must first be asked something.
    /// Call this once, before the first answer.
    Events start();

    /// Answers the current question with a number: a count of games, an upper limit or a guess.
    /// Returns the events that result. Returns Refused if the question does not accept `number`,
    /// or SecretOutOfRange if the chosen range would leave out a fixed secret.
    Events answer(int number);

    /// Answers the question "Do you want to play again?". If `wants_another` is true, starts the
    /// next game and returns Started. Otherwise ends play and returns no events. Returns Refused
    /// if that is not the current question.
    Events play_again(bool wants_another);

    /// Returns the question that the player must answer next, or `Question::none` if play is over.
    Question question() const { return question_; }

    /// Returns the settings. In a match, their `max` is the chosen limit once the player has
    /// chosen one.
    const Settings& settings() const { return settings_; }

    /// Returns how many games the match has. Returns 0 until that is chosen, and under classic
    /// rules.
    int match_length() const { return match_length_; }

    /// Returns the number of the game that started most recently, counted from 1.
    int game_number() const { return round_.number; }

    /// Returns the full range that secrets are drawn from.
    Range whole_range() const { return {.low = 1, .high = settings_.max}; }

    /// Returns the numbers that the current secret could still be, given the answers so far.
    Range possible() const { return possible_; }

    /// Returns statistics for the finished games. A game in progress is not counted.
    Summary summary() const { return summarise(finished_rounds_); }

private:
    /// Sets the number of games in the match, then applies the range if the settings give one.
    /// Returns Refused if `games` is not in `match_lengths`.
    Events choose_match_length(int games);

    /// Sets the match's range to 1 to `max`, and starts the first game. Returns Refused if `max` is
    /// not in `match_ranges`, or SecretOutOfRange if a fixed secret would not fit.
    Events choose_range(int max);

    /// Records a guess, and returns Tried. A correct guess also gives Solved, and then Started if
    /// the match has another game. Returns Refused if the guess is outside the whole range.
    Events make_guess(int guess);

    /// Starts the next game with a new secret, and returns the event that announces it.
    Started start_next_round();

    Settings settings_;
    Random random_;                        ///< Draws the secrets that the settings do not fix.
    Question question_ = Question::games;  ///< The question that the player must answer next.
    int match_length_ = 0;                 ///< The number of games in the match, or 0 if not set.
    Round round_;                          ///< The game that started most recently.
    Range possible_;                       ///< The numbers that the current secret could still be.
    std::vector<Round> finished_rounds_;   ///< The games that the player has solved, in order.
};

}  // namespace arcade::guess
