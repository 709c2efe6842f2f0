#include "logic/duel/predictor.hpp"

#include <algorithm>

namespace arcade::duel {
namespace {

/// How quickly a weight learns from errors, and how quickly it forgets.
struct LearningRate {
    double gain;       ///< The fraction of an error that is added to the weight.
    double retention;  ///< The fraction of the weight that is kept at each update.

    /// Fades `weight` towards zero, then moves it in the direction of `error`.
    void update(double& weight, double error) const { weight = retention * weight + gain * error; }
};
constexpr LearningRate slow_learning{.gain = 0.033, .retention = 0.9995};
constexpr LearningRate fast_learning{.gain = 0.35, .retention = 0.4};

/// The number of rounds in a row for which the user must reply to the Finch's previous sign in the
/// same way, before the forecast favours the sign that would continue the run.
constexpr int convincing_run_length = 7;

/// Returns the step from one sign to another: 0 if `to` is the same as `from`, 1 if `to` beats
/// `from`, and 2 if `to` loses to `from`.
int step_between(Sign from, Sign to) {
    return (index(to) - index(from) + 3) % 3;
}

/// Approximates e to the power `x`, for `x` up to 0, as (1 - x/64) to the power -64. std::exp is
/// not used because its last bit differs between libraries, so one seed could play different games.
double portable_exp(double x) {
    double power = 1 / (1 - x / 64);
    for (int squarings = 0; squarings < 6; ++squarings) power *= power;
    return power;
}

}  // namespace

void Predictor::Model::add_weights_to(Triple& totals) const {
    for (std::size_t length = 0; length < sequence_counts.size(); ++length) {
        const Triple& next_code_weights = weights[length][recent_codes % sequence_counts[length]];
        for (int sign = 0; sign < 3; ++sign) totals[sign] += next_code_weights[code_of_sign[sign]];
    }
}

void Predictor::Model::learn(Sign user, const Triple& errors) {
    for (std::size_t length = 0; length < sequence_counts.size(); ++length) {
        Triple& next_code_weights = weights[length][recent_codes % sequence_counts[length]];
        for (int sign = 0; sign < 3; ++sign)
            slow_learning.update(next_code_weights[code_of_sign[sign]], errors[sign]);
    }
    // Append the new code as the lowest digit, and drop the oldest digit.
    recent_codes = (recent_codes * 3 + code_of_sign[index(user)]) % sequence_counts.back();
}

Sign Predictor::choose() {
    // Start from a random sign, so that a tie, such as in the first round, is broken at random.
    Sign best = random_.pick(all_signs);
    if (loss_limit_.is_reached()) return best;

    // A sign's expected gain is the probability that it wins, minus the probability that it loses.
    const auto expected_gain = [&](Sign sign) {
        const Sign winner = winner_over(sign);
        const Sign loser = winner_over(winner);
        return probabilities_[index(loser)] - probabilities_[index(winner)];
    };
    for (const Sign sign : all_signs) {
        if (expected_gain(sign) > expected_gain(best)) best = sign;
    }
    return best;
}

std::optional<Sign> Predictor::likeliest() const {
    const auto* const highest = std::ranges::max_element(probabilities_);
    if (std::ranges::count(probabilities_, *highest) > 1) return {};
    return all_signs[highest - probabilities_.begin()];
}

bool Predictor::is_confident() const {
    return !loss_limit_.is_reached() && std::ranges::max(probabilities_) > 0.5;
}

void Predictor::learn(Sign user, Sign finch) {
    update_weights(user);
    remember_round(user, finch);
    probabilities_ = forecast();
    const bool acted_on_forecast = !loss_limit_.is_reached();
    loss_limit_.add(compare(user, finch), acted_on_forecast);
}

void Predictor::update_weights(Sign user) {
    Triple errors{};
    for (int sign = 0; sign < 3; ++sign) {
        const double actual = sign == index(user) ? 1 : 0;
        errors[sign] = actual - probabilities_[sign];
        const int step = step_model_.code_of_sign[sign];
        fast_learning.update(recent_step_weights_[step], errors[sign]);
        slow_learning.update(step_weights_by_result_[previous_result_][step], errors[sign]);
    }
    for (Model* model : {&sign_model_, &step_model_, &recency_model_}) model->learn(user, errors);
}

void Predictor::remember_round(Sign user, Sign finch) {
    // The user's sign becomes the most recent, and the signs that were ahead of it move back.
    const int age = recency_model_.code_of_sign[index(user)];
    for (const Sign sign : all_signs) {
        step_model_.code_of_sign[index(sign)] = step_between(user, sign);
        if (recency_model_.code_of_sign[index(sign)] < age)
            ++recency_model_.code_of_sign[index(sign)];
    }
    recency_model_.code_of_sign[index(user)] = 0;
    previous_result_ = step_between(user, finch);

    const int reply_step = step_between(previous_finch_sign_, user);
    reply_run_length_ =
        reply_step == reply_step_ ? std::min(reply_run_length_ + 1, convincing_run_length) : 1;
    reply_step_ = reply_step;
    previous_finch_sign_ = finch;
}

Predictor::Triple Predictor::forecast() const {
    Triple totals{};
    for (int sign = 0; sign < 3; ++sign) {
        const int step = step_model_.code_of_sign[sign];
        totals[sign] = recent_step_weights_[step] + step_weights_by_result_[previous_result_][step];
    }
    for (const Model* model : {&sign_model_, &step_model_, &recency_model_})
        model->add_weights_to(totals);
    if (reply_run_length_ == convincing_run_length) {
        const int sign_continuing_run = (index(previous_finch_sign_) + reply_step_) % 3;
        totals[sign_continuing_run] += 1;
    }

    // Softmax: exponentiate each total, then scale the results so that they add up to 1.
    // Subtracting the highest total first keeps every exponent at or below 0.
    const double highest = std::ranges::max(totals);
    for (double& total : totals) total = portable_exp(total - highest);
    const double sum = totals[0] + totals[1] + totals[2];
    return {totals[0] / sum, totals[1] / sum, totals[2] / sum};
}

}  // namespace arcade::duel
