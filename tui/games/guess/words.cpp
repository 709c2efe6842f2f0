#include "tui/games/guess/words.hpp"

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"

namespace arcade::guess::words {
namespace {

std::string games_listed(const std::vector<int>& numbers, const std::string& prefix) {
    std::vector<std::string> names;
    names.reserve(numbers.size());
    for (const int number : numbers) names.push_back(prefix + std::to_string(number));
    return listed(names);
}

/// The shortest digits that read back exactly, with ".0" on a whole number, as Java prints them.
std::string tries_per_game(const Summary& summary) {
    const std::string digits = fmt::format("{}", 1.0 * summary.tries / summary.games());
    return digits.find('.') == std::string::npos ? digits + ".0" : digits;
}

std::string classic_statistics(const Summary& summary) {
    return fmt::format(
        "Overall results:\ntotal games = {}\ntotal tries = {}\ntries/game = {}\nmax tries = {}\n\n"
        "Your best {} {} in {}",
        summary.games(), summary.tries, tries_per_game(summary), summary.max_tries,
        summary.fewest.size() == 1 ? "game was" : "games were",
        games_listed(summary.fewest, "Game#"),
        counted(summary.game(summary.fewest.front()).tries(), "try", "tries"));
}

std::string best_in_terms_of(const char* measure, const std::vector<int>& numbers) {
    const bool one = numbers.size() == 1;
    return fmt::format("Your best {} in terms of {} guesses {} {}", one ? "game" : "games", measure,
                       one ? "was" : "were", games_listed(numbers, "Game #"));
}

std::string best_games(const Summary& summary) {
    return fmt::format(
        "{} when you solved {} game in {}.\n{} when you were off by an average of {}.",
        best_in_terms_of("lowest", summary.fewest), summary.fewest.size() == 1 ? "the" : "each",
        counted(summary.game(summary.fewest.front()).tries(), "guess", "guesses"),
        best_in_terms_of("closest", summary.closest),
        average_off(summary.game(summary.closest.front())));
}

std::string match_statistics(const Summary& summary) {
    std::string text = best_games(summary);
    for (const int number : summary.best_on_both()) {
        text += fmt::format("\nGame #{} was your best on both counts. Well played!", number);
    }
    return text;
}

}  // namespace

std::string games_question(bool after_refusal) {
    return after_refusal ? "How many do you want to play?" : "How many games do you want to play?";
}

std::string good_luck(int game) {
    return fmt::format("Good luck!\nGame {}{}:", game, game == 1 ? "" : " begins now");
}

std::string instructions(int max) {
    return fmt::format(
        "This program allows you to play a game.\n"
        "I will think of a number between 1 and {}\n"
        "and will allow you to try to determine it.\n\n"
        "For each try, I will tell you whether the\n"
        "right answer is higher or lower than your\ntry.",
        max);
}

std::string result(const Round& round, Rules rules, bool with_in) {
    if (rules == Rules::classic) {
        return fmt::format("Game #{}: You got it right in {}\n", round.number,
                           counted(round.tries(), "try", "tries"));
    }
    return fmt::format(
        "\nGame {}:\nYou got it right {}{}.\nYou were off by an average of {} per guess.",
        round.number, with_in ? "in " : "", counted(round.tries(), "guess", "guesses"),
        average_off(round));
}

std::string range_question(const Game& game) {
    return fmt::format(
        "For these {} games, what is the range of numbers we are going to use?  1 to __?",
        game.length());
}

std::string refusal(const Game& game, std::string_view typed) {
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

std::string explain(SecretOutside outside) {
    return fmt::format("the secret {} is outside the range 1 to {}", outside.secret, outside.max);
}

std::string average_off(const Round& round) {
    // In whole numbers, since a double holds 0.615 as a little less, and would round it down.
    const long long hundredths = (200 * round.total_off() + round.tries()) / (2 * round.tries());
    std::string text = fmt::format("{}.{:02}", hundredths / 100, hundredths % 100);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) text.pop_back();
    return text;
}

std::string statistics(const Summary& summary, Rules rules) {
    if (summary.games() == 0) return "No games were finished.";
    return rules == Rules::match ? match_statistics(summary) : classic_statistics(summary);
}

}  // namespace arcade::guess::words
