#include "tui/games/duel/words.hpp"

#include <cmath>

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"

namespace arcade::duel::words {
namespace {

/// Returns the start of the sentence about a habit, which says when the habit applies.
std::string describe_habit_trigger(const Habit& habit) {
    switch (habit.after) {
        case Habit::After::win: return "After a win you";
        case Habit::After::loss: return "After a loss you";
        case Habit::After::tie: return "After a tie you";
        case Habit::After::sign: return "After playing " + name(habit.after_sign) + " you";
        case Habit::After::anything: break;
    }
    return "You";
}

/// Returns the middle of the sentence about a habit, which says what the player did.
std::string describe_habit_action(const Habit& habit, const std::string& opponent) {
    switch (habit.response) {
        case Habit::Response::play_sign: return "played " + name(habit.sign);
        case Habit::Response::switch_to_sign: return "switched to " + name(habit.sign);
        case Habit::Response::keep: return "kept the same sign";
        case Habit::Response::change: return "changed sign";
        case Habit::Response::beat_own_last: return "moved to the sign that beats your last one";
        case Habit::Response::lose_to_own_last:
            return "moved to the sign that loses to your last one";
        case Habit::Response::copy_finch: return "copied " + opponent + "'s last sign";
        case Habit::Response::beat_finch: break;
    }
    return "played what beats " + opponent + "'s last sign";
}

}  // namespace

std::string verdict(Result result, const std::string& opponent) {
    switch (result) {
        case Result::win: return "You win!";
        case Result::loss: return capitalised(opponent) + " wins.";
        case Result::tie: break;
    }
    return "It's a tie.";
}

const char* reaction(const Round& round, long long rounds_played) {
    // The first set of sayings is for a tie between two different choices.
    std::array sayings{"Nothing in it.", "Evenly matched!", "So close! Again?"};
    if (round.you == round.finch) sayings = {"Snap! Again?", "Great minds!", "Nothing in it."};
    if (round.result == Result::win) sayings = {"Oh, feathers!", "You got me.", "Well played."};
    if (round.result == Result::loss) sayings = {"That one is mine!", "Got you!", "Cheep, cheep!"};
    return sayings[rounds_played % sayings.size()];
}

std::string full_rank_name(Card card) {
    constexpr int jack_rank = 11;
    constexpr std::array names_from_jack{"jack", "queen", "king", "ace"};
    return card.rank < jack_rank ? rank_name(card) : names_from_jack.at(card.rank - jack_rank);
}

std::string full_name(const Choice& choice) {
    const auto* card = std::get_if<Card>(&choice);
    if (card == nullptr) return name(choice);
    switch (card->suit) {
        case Suit::clubs: return full_rank_name(*card) + " of clubs";
        case Suit::diamonds: return full_rank_name(*card) + " of diamonds";
        case Suit::hearts: return full_rank_name(*card) + " of hearts";
        case Suit::spades: break;
    }
    return full_rank_name(*card) + " of spades";
}

std::string totals(const Score& score) {
    return "You had " +
           listed({counted(score.wins, "win"), counted(score.losses, "loss", "losses"),
                   counted(score.ties, "tie")}) +
           '.';
}

std::string describe(const Habit& habit, const std::string& opponent) {
    return describe_habit_trigger(habit) + ' ' + describe_habit_action(habit, opponent) + ' ' +
           std::to_string(habit.times) + " times out of " + std::to_string(habit.out_of) + '.';
}

std::string match_verdict(const Game& game, const std::string& opponent) {
    const Score& score = game.score();
    if (game.winner() == Side::you)
        return fmt::format("You win the match, {} to {}!", score.wins, score.losses);
    return fmt::format("{} wins the match, {} to {}.", capitalised(opponent), score.losses,
                       score.wins);
}

std::string match_point(const Score& score, const std::string& opponent) {
    if (score.wins == score.losses) return "Match point for both!";
    return "Match point for " + (score.wins > score.losses ? "you" : opponent) + '!';
}

std::string describe(const PredictionStats& prediction_stats, const std::string& opponent) {
    const std::string who = capitalised(opponent);
    if (prediction_stats.rounds == 1)
        return who + (prediction_stats.right == 1 ? " guessed" : " did not guess") +
               " your one choice.";
    const long long by_luck = std::llrint(prediction_stats.chance_accuracy *
                                          static_cast<double>(prediction_stats.rounds));
    const std::string actual =
        prediction_stats.right == 0 ? "none" : std::to_string(prediction_stats.right);
    const std::string expected = by_luck == 0 ? "hardly any" : "about " + std::to_string(by_luck);
    return fmt::format("{} guessed {} of your {} choices. Luck alone would get {}.", who, actual,
                       prediction_stats.rounds, expected);
}

std::string champion(const std::string& rules_title) {
    return "★ Champion! You beat all five Finches at " + lower(rules_title) + '.';
}

std::string statistics(const Game& game, const std::string& opponent) {
    const auto habit = game.habit();
    return totals(game.score()) + (habit ? '\n' + describe(*habit, opponent) : "");
}

}  // namespace arcade::duel::words
