// The learning Finch at fighters. It keeps several theories about what the user's next fighter
// depends on. Each theory names the fighter that would do best if it were right, and is scored on
// how that one would have done. The Finch follows the best theory, once any is doing well.
#include <map>

#include "logic/duel/learners.hpp"

namespace arcade::duel {
namespace {

/// A fighter whose weight has faded below this is forgotten.
constexpr double negligible = 0.05;
/// How much of the past is kept from one round to the next, in a forecast and in a theory's score.
constexpr double forecast_memory = 0.85;
constexpr double score_memory = 0.95;
/// The score from which a theory is followed. It takes about two wins in a row.
constexpr double convincing_score = 1.5;

/// A random fighter, drawn so that no choice of the user's wins more often than it loses. Each
/// attribute is equally likely to be 0 to 8. So each of the user's points adds the same chance of
/// winning an attribute, wherever it is put (up to 8),
/// and no way to share out the 12 gains anything.
Fighter unbeatable_mix(Random& random) {
    const int first = random.below(9);
    const int second = (first + 4) % 9;
    Fighter fighter{{first, second, fighter_points - first - second}};
    random.shuffle(fighter.points);
    return fighter;
}

/// A weight for each fighter, which is named by its index among the options.
using Weights = std::map<int, double>;

/// What the user will play in one situation.
struct Forecast {
    Weights weights;  ///< The more recent, the heavier.
    std::optional<int> likeliest;
    int best_reply = 0;
};

struct Theory {
    std::map<int, Forecast> forecasts;  ///< By situation.
    int situation = 0;                  ///< The present one.
    double score = 0;

    const Forecast* forecast() const {
        return forecasts.contains(situation) ? &forecasts.at(situation) : nullptr;
    }
};

/// What the user's next fighter may depend on. The last says only that it beats the Finch's last.
enum TheoryName { favourites, their_last, their_last_two, our_last, beats_ours, theory_count };

class FightersLearner : public Opponent {
public:
    explicit FightersLearner(Random random) : random_(random) {}

    Choice choose(const Choices& options) override {
        if (all_.empty()) learn_the_rules(options);
        leader_ = nullptr;
        for (const Theory& theory : theories_) {
            if (theory.forecast() != nullptr &&
                (leader_ == nullptr || theory.score > leader_->score))
                leader_ = &theory;
        }
        is_following_ =
            leader_ != nullptr && leader_->score >= convincing_score && !limit_.is_reached();
        return is_following_ ? all_[leader_->forecast()->best_reply] : unbeatable_mix(random_);
    }

    void reveal(const Round& round) override {
        const int user = place_of(round.you);
        foresight_.add(leader_ != nullptr && leader_->forecast()->likeliest == user, is_following_);
        limit_.add(round.result, is_following_);
        for (Theory& theory : theories_) {
            if (const Forecast* forecast = theory.forecast()) {
                theory.score = score_memory * theory.score + gains_[user][forecast->best_reply];
                // A bonus for predicting the exact fighter separates
                // theories whose replies win equally often.
                if (forecast->likeliest == user) theory.score += 0.25;
            }
            if (&theory != &theories_[beats_ours]) add(theory.forecasts[theory.situation], user);
        }
        const int count = static_cast<int>(all_.size());
        theories_[their_last_two].situation = theories_[their_last].situation * count + user;
        theories_[their_last].situation = user;
        theories_[our_last].situation = theories_[beats_ours].situation = place_of(round.finch);
    }

    std::optional<Foresight> foresight() const override { return foresight_; }

private:
    void learn_the_rules(const Choices& options) {
        all_ = options;
        for (const Choice& user : all_) {
            std::vector<int>& gains = gains_.emplace_back();
            for (const Choice& ours : all_) {
                gains.push_back(attributes_won(std::get<Fighter>(ours), std::get<Fighter>(user)) -
                                attributes_won(std::get<Fighter>(user), std::get<Fighter>(ours)));
            }
        }
        plan_for_any_winner();
    }

    /// Here the Finch's reply also decides what the user does next, so it plans some rounds ahead.
    void plan_for_any_winner() {
        const int count = static_cast<int>(all_.size());
        std::vector<std::vector<double>> gains_after;  // As gains_after[its last][its next].
        for (int last = 0; last < count; ++last) {
            Weights winners;
            for (int user = 0; user < count; ++user) {
                if (gains_[user][last] < 0) winners[user] = 1;
            }
            gains_after.push_back(mean_gains(winners));
        }
        constexpr int rounds_ahead = 8;
        std::vector<double> worth(count);  // Of each fighter, in the rounds that follow it.
        for (int round = 0; round < rounds_ahead; ++round) {
            const std::vector<double> later = worth;
            for (int last = 0; last < count; ++last) {
                std::vector<double> totals = gains_after[last];
                for (int next = 0; next < count; ++next) totals[next] += later[next];
                worth[last] = std::ranges::max(totals);
                theories_[beats_ours].forecasts[last].best_reply = place_of_best(totals);
            }
        }
    }

    /// For each fighter of the Finch's.
    std::vector<double> mean_gains(const Weights& weights) const {
        double total = 0;
        for (const auto& [fighter, weight] : weights) total += weight;
        std::vector<double> gains(all_.size());
        for (const auto& [fighter, weight] : weights) {
            for (std::size_t ours = 0; ours < all_.size(); ++ours)
                gains[ours] += weight / total * gains_[fighter][ours];
        }
        return gains;
    }

    static int place_of_best(const std::vector<double>& gains) {
        return static_cast<int>(std::ranges::max_element(gains) - gains.begin());
    }

    int place_of(const Choice& choice) const {
        return static_cast<int>(std::ranges::find(all_, choice) - all_.begin());
    }

    void add(Forecast& forecast, int user) const {
        for (auto& [fighter, weight] : forecast.weights) weight *= forecast_memory;
        std::erase_if(forecast.weights,
                      [](const auto& entry) { return entry.second < negligible; });
        forecast.weights[user] += 1;

        forecast.best_reply = place_of_best(mean_gains(forecast.weights));
        forecast.likeliest = std::ranges::max_element(forecast.weights, {}, [](const auto& entry) {
                                 return entry.second;
                             })->first;
    }

    Choices all_;
    std::vector<std::vector<int>> gains_;  ///< For the Finch, as `gains_[user's][its own]`.
    std::array<Theory, theory_count> theories_;
    const Theory* leader_ = nullptr;  ///< The best of those that have a forecast for this round.
    bool is_following_ = false;
    LossLimit limit_;
    Foresight foresight_{.by_chance = 1.0 / 91};
    Random random_;
};

}  // namespace

std::unique_ptr<Opponent> make_fighters_learner(Random random) {
    return std::make_unique<FightersLearner>(random);
}

}  // namespace arcade::duel
