// The number guessing game, under both sets of rules. It asks questions, and takes answers.
#pragma once

#include <array>
#include <optional>

#include "logic/base/match.hpp"
#include "logic/base/random.hpp"
#include "logic/guess/range.hpp"
#include "logic/guess/statistics.hpp"

namespace arcade::guess {

enum class Rules { match, classic };

inline constexpr std::array match_lengths{3, 4, 5};
inline constexpr std::array match_ranges{50, 100, 200, 500};
constexpr int largest_max = 1'000'000'000;

struct Settings {
    Rules rules = Rules::match;
    int max = 100;             ///< For classic. A match asks.
    std::vector<int> secrets;  ///< For the first games. The rest are drawn.
    std::optional<int> games;  ///< For a match, which asks if this is not set.
    std::optional<int> range;  ///< The same.

    /// The most that a secret could be, whatever the player answers.
    int highest_possible() const {
        return rules == Rules::match ? range.value_or(match_ranges.back()) : max;
    }
};

/// A range leaves out a fixed secret.
struct SecretOutside {
    int secret;
    int max;
};
std::optional<SecretOutside> check_secrets(const std::vector<int>& secrets, int max);

enum class Question { games, range, guess, again, none };

struct Started {
    int game;
};
struct Tried {
    int game;
    int guess;
    Answer answer;
    Range before;  ///< What was possible.

    Range left() const { return before.after(guess, answer); }
    /// Whether earlier answers had already excluded this guess.
    bool ruled_out() const { return !before.contains(guess); }
};
struct Solved {
    Round round;
};
/// The answer was not one that the question allows. The game is as it was.
struct Refused {};
using Event = std::variant<Refused, SecretOutside, Started, Tried, Solved>;
using Events = std::vector<Event>;

class Game {
public:
    Game(Settings settings, Random random);

    /// Call once, before the first answer.
    Events start();
    /// Answers the question `games`, `range` or `guess`.
    Events answer(int number);
    /// Answers the question `again`.
    Events play_again(bool yes);

    /// `none` when the games are over.
    Question question() const { return question_; }
    const Settings& settings() const { return settings_; }
    /// How many games the match has, once that is chosen.
    int length() const { return length_; }
    /// Of the game under way, counted from 1.
    int number() const { return round_.number; }
    Range whole_range() const { return {1, settings_.max}; }
    Range possible() const { return possible_; }
    /// Of the finished games only.
    Summary summary() const { return summarise(finished_); }

private:
    Events choose_length(int games);
    Events choose_range(int max);
    Events try_number(int guess);
    Started next_round();

    Settings settings_;
    Random random_;
    Question question_ = Question::games;
    int length_ = 0;
    Round round_;
    Range possible_;
    std::vector<Round> finished_;
};

}  // namespace arcade::guess
