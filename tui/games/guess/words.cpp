#include "tui/games/guess/words.hpp"

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"

namespace arcade::guess::words {
namespace {

/// Returns a list such as "Game #1 and Game #3", with `prefix` before each number.
std::string games_listed(const std::vector<int>& numbers, const std::string& prefix) {
    std::vector<std::string> names;
    names.reserve(numbers.size());
    for (const int number : numbers) names.push_back(prefix + std::to_string(number));
    return listed(names);
}

/// Returns the average number of tries in a game, formatted as the assignment's Java would print
/// it: the fewest digits that identify the double exactly, with ".0" after a whole number.
std::string tries_per_game(const Summary& summary) {
    const std::string digits = fmt::format("{}", 1.0 * summary.tries / summary.games());
    return digits.find('.') == std::string::npos ? digits + ".0" : digits;
}

/// Returns the totals and the best games, for classic rules.
std::string classic_results(const Summary& summary) {
    const int fewest_tries = summary.game(summary.games_with_fewest_tries.front()).tries();
    return fmt::format(
        "Overall results:\n"
        "total games = {}\n"
        "total tries = {}\n"
        "tries/game = {}\n"
        "max tries = {}\n\n"
        "Your best {} {} in {}",
        summary.games(), summary.tries, tries_per_game(summary), summary.max_tries,
        summary.games_with_fewest_tries.size() == 1 ? "game was" : "games were",
        games_listed(summary.games_with_fewest_tries, "Game#"),
        counted(fewest_tries, "try", "tries"));
}

/// Returns the start of a sentence that names the best games by one measure, which is "lowest" or
/// "closest".
std::string best_in_terms_of(const char* measure, const std::vector<int>& numbers) {
    const bool is_singular = numbers.size() == 1;
    return fmt::format("Your best {} in terms of {} guesses {} {}", is_singular ? "game" : "games",
                       measure, is_singular ? "was" : "were", games_listed(numbers, "Game #"));
}

/// Returns two sentences that name a match's best games: by fewest guesses, and by closest guesses.
std::string match_results(const Summary& summary) {
    const SingleGame& fewest = summary.game(summary.games_with_fewest_tries.front());
    const SingleGame& closest = summary.game(summary.games_with_closest_guesses.front());
    return fmt::format(
        "{} when you solved {} game in {}.\n"
        "{} when you were off by an average of {}.",
        best_in_terms_of("lowest", summary.games_with_fewest_tries),
        summary.games_with_fewest_tries.size() == 1 ? "the" : "each",
        counted(fewest.tries(), "guess", "guesses"),
        best_in_terms_of("closest", summary.games_with_closest_guesses), average_off(closest));
}

}  // namespace

std::string games_question(bool after_refusal) {
    return after_refusal ? "How many do you want to play?" : "How many games do you want to play?";
}

std::string good_luck(int game_number) {
    return fmt::format("Good luck!\nGame {}{}:", game_number,
                       game_number == 1 ? "" : " begins now");
}

std::string instructions(int max) {
    return fmt::format(
        "This program allows you to play a game.\n"
        "I will think of a number between 1 and {}\n"
        "and will allow you to try to determine it.\n\n"
        "For each try, I will tell you whether the\n"
        "right answer is higher or lower than your\n"
        "try.",
        max);
}

std::string got_it_right(const SingleGame& played, SolvedSentence wording) {
    return fmt::format("You got it right {}{}.", wording == SolvedSentence::corrected ? "in " : "",
                       counted(played.tries(), "guess", "guesses"));
}

std::string off_by(const SingleGame& played) {
    return fmt::format("You were off by an average of {} per guess.", average_off(played));
}

std::string result(const SingleGame& played, Rules rules, SolvedSentence wording) {
    if (rules == Rules::classic) {
        return fmt::format("Game #{}: You got it right in {}\n", played.number,
                           counted(played.tries(), "try", "tries"));
    }
    return fmt::format("\nGame {}:\n{}\n{}", played.number, got_it_right(played, wording),
                       off_by(played));
}

std::string range_question(const Game& game, std::string_view separator) {
    return fmt::format(
        "For these {} games, what is the range of{}numbers we are going to use?  1 to __?",
        game.match_length(), separator);
}

std::string explain_refusal(const Game& game, std::string_view typed) {
    switch (game.question()) {
        case Question::games: return "I'm sorry.  We must play between 3 and 5 games.";
        case Question::range: return "Acceptable answers are 50, 100, 200 or 500.";
        case Question::guess:
            return fmt::format("{} is not a whole number from 1 to {}.", quote(typed),
                               game.settings().max);
        case Question::again: return "Please answer yes or no.";
        case Question::none: break;
    }
    return "The games are over.";
}

std::string explain(SecretOutOfRange error) {
    return fmt::format("the secret {} is outside the range 1 to {}", error.secret, error.max);
}

std::string average_off(const SingleGame& played) {
    // Round with integers. A double stores 0.615 as slightly less, so it would be rounded down.
    const long long hundredths =
        (200 * played.total_distance() + played.tries()) / (2 * played.tries());
    std::string text = fmt::format("{}.{:02}", hundredths / 100, hundredths % 100);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

std::string overall_results(const Summary& summary, Rules rules) {
    if (summary.games() == 0) return "No games were finished.";
    return rules == Rules::match ? match_results(summary) : classic_results(summary);
}

std::vector<std::string> congratulations(const Summary& summary, Rules rules) {
    if (rules != Rules::match) return {};
    std::vector<std::string> messages;
    for (const int number : summary.best_on_both()) {
        messages.push_back(
            fmt::format("Game #{} was your best on both counts. Well played!", number));
    }
    return messages;
}

std::string statistics(const Summary& summary, Rules rules) {
    std::string text = overall_results(summary, rules);
    for (const std::string& message : congratulations(summary, rules)) text += '\n' + message;
    return text;
}

}  // namespace arcade::guess::words
