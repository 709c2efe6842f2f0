#include "logic/duel/predictor.hpp"

#include <algorithm>

namespace arcade::duel {
namespace {

/// How fast a vote learns. Each round it is multiplied by `keep`,
/// and `gain` times the error is added.
struct Pace {
    double gain;
    double keep;
    void nudge(double& vote, double error) const { vote = keep * vote + gain * error; }
};
constexpr Pace slow{.gain = 0.033, .keep = 0.9995};
constexpr Pace fast{.gain = 0.35, .keep = 0.4};

/// When the user has answered the Finch's last sign in the same way this many times running, the
/// sign that would continue the run gets 1 added to its votes.
constexpr int convincing_run = 7;

/// 0 to the same sign, 1 to the one that beats it, 2 to the one that it beats.
int step(Sign from, Sign to) {
    return (index(to) - index(from) + 3) % 3;
}

/// Close to e to the power x, for x up to 0. The last bit of std::exp differs between libraries,
/// and would make one seed play different games.
double exponential(double x) {
    double power = 1 / (1 - x / 64);
    for (int squarings = 0; squarings < 6; ++squarings) power *= power;
    return power;
}

}  // namespace

void Predictor::View::add_votes(Triple& total) const {
    for (std::size_t depth = 0; depth < contexts.size(); ++depth) {
        const Triple& vote = votes[depth][history % contexts[depth]];
        for (int sign = 0; sign < 3; ++sign) total[sign] += vote[symbol[sign]];
    }
}

void Predictor::View::learn(Sign user, const Triple& error) {
    for (std::size_t depth = 0; depth < contexts.size(); ++depth) {
        Triple& vote = votes[depth][history % contexts[depth]];
        for (int sign = 0; sign < 3; ++sign) slow.nudge(vote[symbol[sign]], error[sign]);
    }
    history = (history * 3 + symbol[index(user)]) % contexts.back();
}

Sign Predictor::choose() {
    // Starting from a random sign settles a tie, as in the first round.
    Sign best = random_.pick(all_signs);
    if (limit_.is_reached()) return best;
    const auto gain = [&](Sign sign) {
        const Sign winner = winner_over(sign);
        const Sign loser = winner_over(winner);
        return chances_[index(loser)] - chances_[index(winner)];
    };
    for (const Sign sign : all_signs) {
        if (gain(sign) > gain(best)) best = sign;
    }
    return best;
}

std::optional<Sign> Predictor::likeliest() const {
    const auto* const most = std::ranges::max_element(chances_);
    if (std::ranges::count(chances_, *most) > 1) return {};
    return all_signs[most - chances_.begin()];
}

bool Predictor::is_confident() const {
    return !limit_.is_reached() && std::ranges::max(chances_) > 0.5;
}

void Predictor::learn(Sign user, Sign finch) {
    correct_votes(user);
    remember(user, finch);
    chances_ = forecast();
    limit_.add(compare(user, finch), !limit_.is_reached());
}

void Predictor::correct_votes(Sign user) {
    Triple error{};
    for (int sign = 0; sign < 3; ++sign) {
        error[sign] = (sign == index(user) ? 1 : 0) - chances_[sign];
        fast.nudge(momentum_[steps_.symbol[sign]], error[sign]);
        slow.nudge(reactions_[result_][steps_.symbol[sign]], error[sign]);
    }
    for (View* view : {&signs_, &steps_, &recency_}) view->learn(user, error);
}

/// Brings up to date what each sign would mean in the next round.
void Predictor::remember(Sign user, Sign finch) {
    const int age = recency_.symbol[index(user)];
    for (const Sign sign : all_signs) {
        steps_.symbol[index(sign)] = step(user, sign);
        if (recency_.symbol[index(sign)] < age) ++recency_.symbol[index(sign)];
    }
    recency_.symbol[index(user)] = 0;
    result_ = step(user, finch);

    const int answer = step(last_finch_, user);
    answer_run_ = answer == answer_ ? std::min(answer_run_ + 1, convincing_run) : 1;
    answer_ = answer;
    last_finch_ = finch;
}

Predictor::Triple Predictor::forecast() const {
    Triple votes{};
    for (int sign = 0; sign < 3; ++sign) {
        votes[sign] = momentum_[steps_.symbol[sign]] + reactions_[result_][steps_.symbol[sign]];
    }
    for (const View* view : {&signs_, &steps_, &recency_}) view->add_votes(votes);
    if (answer_run_ == convincing_run) votes[(index(last_finch_) + answer_) % 3] += 1;

    const double most = std::ranges::max(votes);
    for (double& vote : votes) vote = exponential(vote - most);
    const double sum = votes[0] + votes[1] + votes[2];
    return {votes[0] / sum, votes[1] / sum, votes[2] / sum};
}

}  // namespace arcade::duel
