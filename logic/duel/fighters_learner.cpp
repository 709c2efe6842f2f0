// The learning Finch at fighters. It keeps several theories about what the user's next fighter
// depends on. Each theory names the fighter that would do best if it were right, and is scored on
// how that one would have done. The Finch follows the best theory, once any is doing well.
#include <map>

#include "logic/duel/learners.hpp"

namespace arcade::duel {
namespace {

/// A fighter is dropped from a forecast once its weight has faded below this value.
constexpr double negligible_weight = 0.05;
/// The fraction of each weight that is kept when a forecast is updated.
constexpr double forecast_retention = 0.85;
/// The fraction of a theory's score that is kept when the score is updated.
constexpr double score_retention = 0.95;
/// The score that a theory needs before the Finch follows it. This takes about two wins in a row.
constexpr double convincing_score = 1.5;
/// The extra score for predicting the user's exact fighter. It separates theories whose replies
/// win equally often.
constexpr double exact_prediction_bonus = 0.25;
/// The number of ways to divide 12 points among three attributes.
constexpr int legal_fighter_count = 91;

/// Returns a random fighter, drawn so that no fighter of the user's wins more often than it loses.
///
/// Each attribute is equally likely to be any number from 0 to 8. So each of the user's points adds
/// the same chance of winning an attribute, wherever it is put (up to 8), and no way of dividing
/// the 12 points has an advantage.
Fighter draw_unexploitable_fighter(Random& random) {
    const int first = random.below(9);
    const int second = (first + 4) % 9;
    Fighter fighter{{first, second, fighter_points - first - second}};
    random.shuffle(fighter.points);
    return fighter;
}

/// A fighter's position in the list of all legal fighters.
using FighterIndex = int;

/// A weight for each of some fighters. The user is more likely to play a heavier one.
using FighterWeights = std::map<FighterIndex, double>;

/// What the user is expected to play in one situation, and the Finch's best reply.
struct Forecast {
    FighterWeights weights;  ///< What the user has played here. Recent fighters weigh more.
    std::optional<FighterIndex> likeliest;  ///< The heaviest fighter, if there is any.
    FighterIndex best_reply = 0;            ///< The fighter that the Finch should play.
};

/// One theory about what the user's next fighter depends on. A "situation" is a number that encodes
/// whatever the theory looks at, such as the index of the user's previous fighter.
struct Theory {
    std::map<int, Forecast> forecasts;  ///< The forecast for each known situation.
    int situation = 0;                  ///< The situation before the next round.
    double score = 0;                   ///< How well this theory's replies have done recently.

    /// Returns the forecast for the current situation, or nullptr if the situation is new.
    const Forecast* forecast() const {
        return forecasts.contains(situation) ? &forecasts.at(situation) : nullptr;
    }
};

/// The position of each theory in the learner's array of theories.
enum TheoryIndex {
    favourites,        ///< The user has favourite fighters, whatever happened before.
    user_last,         ///< The user's fighter depends on their previous one.
    user_last_two,     ///< The user's fighter depends on their previous two.
    finch_last,        ///< The user's fighter depends on the Finch's previous one.
    beats_finch_last,  ///< The user plays any fighter that beats the Finch's previous one.
    theory_count,
};

class FightersLearner : public Opponent {
public:
    explicit FightersLearner(Random random) : random_(random) {}

    Choice choose(const Choices& options) override {
        if (all_fighters_.empty()) build_tables(options);
        best_theory_ = find_best_theory();
        const bool is_convinced =
            best_theory_ != nullptr && best_theory_->score >= convincing_score;
        is_following_theory_ = is_convinced && !loss_limit_.is_reached();
        if (!is_following_theory_) return draw_unexploitable_fighter(random_);
        return all_fighters_[best_theory_->forecast()->best_reply];
    }

    void reveal(const Round& round) override {
        const FighterIndex user = index_of(round.you);
        const bool was_right =
            best_theory_ != nullptr && best_theory_->forecast()->likeliest == user;
        prediction_stats_.add(was_right, is_following_theory_);
        loss_limit_.add(round.result, is_following_theory_);

        for (Theory& theory : theories_) {
            if (const Forecast* forecast = theory.forecast()) {
                theory.score = score_retention * theory.score + gains_[user][forecast->best_reply];
                if (forecast->likeliest == user) theory.score += exact_prediction_bonus;
            }
            // One theory's replies are planned in advance, so it has nothing to learn.
            const bool is_planned = &theory == &theories_[beats_finch_last];
            if (!is_planned) update_forecast(theory.forecasts[theory.situation], user);
        }
        update_situations(user, index_of(round.finch));
    }

    std::optional<PredictionStats> prediction_stats() const override { return prediction_stats_; }

private:
    /// Returns the theory with the highest score among those that have a forecast for the next
    /// round. Returns nullptr if no theory has one.
    const Theory* find_best_theory() const {
        const Theory* best = nullptr;
        for (const Theory& theory : theories_) {
            if (theory.forecast() == nullptr) continue;
            if (best == nullptr || theory.score > best->score) best = &theory;
        }
        return best;
    }

    /// Moves each theory to the situation that follows a round with these two fighters.
    void update_situations(FighterIndex user, FighterIndex finch) {
        const int count = static_cast<int>(all_fighters_.size());
        const FighterIndex previous_user = theories_[user_last].situation;
        theories_[user_last_two].situation = previous_user * count + user;
        theories_[user_last].situation = user;
        theories_[finch_last].situation = finch;
        theories_[beats_finch_last].situation = finch;
    }

    /// Stores the list of legal fighters, and works out how each does against every other.
    void build_tables(const Choices& options) {
        all_fighters_ = options;
        for (const Choice& user_choice : all_fighters_) {
            const auto& user = std::get<Fighter>(user_choice);
            std::vector<int>& gains = gains_.emplace_back();
            for (const Choice& finch_choice : all_fighters_) {
                const auto& finch = std::get<Fighter>(finch_choice);
                gains.push_back(attributes_won(finch, user) - attributes_won(user, finch));
            }
        }
        plan_against_beating_last();
    }

    /// Fills in the best replies for the theory `beats_finch_last`. Under that theory, the Finch's
    /// reply also affects what the user plays next, so this plans several rounds ahead.
    void plan_against_beating_last() {
        const int count = static_cast<int>(all_fighters_.size());

        // gains_after[last][next] is the Finch's expected gain from playing `next` after `last`.
        std::vector<std::vector<double>> gains_after;
        for (FighterIndex last = 0; last < count; ++last) {
            FighterWeights winners;
            for (FighterIndex user = 0; user < count; ++user) {
                if (gains_[user][last] < 0) winners[user] = 1;
            }
            gains_after.push_back(expected_gains(winners));
        }

        // future_gain[last] is the most that the Finch can expect to gain in the rounds after it
        // plays `last`. Each pass of the loop looks one round further ahead.
        constexpr int rounds_ahead = 8;
        std::vector<double> future_gain(count);
        for (int round = 0; round < rounds_ahead; ++round) {
            const std::vector<double> later_gain = future_gain;
            for (FighterIndex last = 0; last < count; ++last) {
                std::vector<double> totals = gains_after[last];
                for (FighterIndex next = 0; next < count; ++next) totals[next] += later_gain[next];
                future_gain[last] = std::ranges::max(totals);
                theories_[beats_finch_last].forecasts[last].best_reply = index_of_highest(totals);
            }
        }
    }

    /// Returns the expected gain of each fighter that the Finch could play, if the user picks a
    /// fighter in proportion to `user_weights`.
    std::vector<double> expected_gains(const FighterWeights& user_weights) const {
        double total_weight = 0;
        for (const auto& [user, weight] : user_weights) total_weight += weight;
        std::vector<double> gains(all_fighters_.size());
        for (const auto& [user, weight] : user_weights) {
            for (std::size_t finch = 0; finch < all_fighters_.size(); ++finch)
                gains[finch] += weight / total_weight * gains_[user][finch];
        }
        return gains;
    }

    /// Returns the fighter with the highest gain. On a tie, returns the first.
    static FighterIndex index_of_highest(const std::vector<double>& gains) {
        return static_cast<FighterIndex>(std::ranges::max_element(gains) - gains.begin());
    }

    FighterIndex index_of(const Choice& choice) const {
        const auto found = std::ranges::find(all_fighters_, choice);
        return static_cast<FighterIndex>(found - all_fighters_.begin());
    }

    /// Fades a forecast's old weights, adds the fighter that the user has just played, and works
    /// out the likeliest fighter and the best reply again.
    void update_forecast(Forecast& forecast, FighterIndex user) const {
        for (auto& [fighter, weight] : forecast.weights) weight *= forecast_retention;
        std::erase_if(forecast.weights,
                      [](const auto& entry) { return entry.second < negligible_weight; });
        forecast.weights[user] += 1;

        forecast.best_reply = index_of_highest(expected_gains(forecast.weights));
        const auto weight_of = [](const auto& entry) { return entry.second; };
        forecast.likeliest = std::ranges::max_element(forecast.weights, {}, weight_of)->first;
    }

    Choices all_fighters_;
    /// The attributes that the Finch wins minus those that it loses, for every pair of fighters.
    /// The indices are `[user's fighter][Finch's fighter]`.
    std::vector<std::vector<int>> gains_;
    std::array<Theory, theory_count> theories_;
    const Theory* best_theory_ = nullptr;  ///< The result of find_best_theory() for this round.
    bool is_following_theory_ = false;     ///< False if this round's fighter was drawn at random.
    LossLimit loss_limit_;
    PredictionStats prediction_stats_{.chance_accuracy = 1.0 / legal_fighter_count};
    Random random_;
};

}  // namespace

std::unique_ptr<Opponent> make_fighters_learner(Random random) {
    return std::make_unique<FightersLearner>(random);
}

}  // namespace arcade::duel
