#include "logic/duel/habits.hpp"

#include <algorithm>
#include <functional>
#include <vector>

namespace arcade::duel {
namespace {

using Signs = Habits::Signs;

/// The first half of a sentence, and the rounds that it speaks of.
struct Situation {
    std::string words;
    std::function<bool(Signs last)> holds;
};

/// The second half.
struct Response {
    std::string words;
    std::function<bool(Signs last, Sign next)> holds;
    double chance = 1.0 / 3;  ///< The most that a random player's share would be.
};

struct Habit {
    std::string words;
    std::int64_t times = 0;
    std::int64_t out_of = 0;
    double chance = 1.0 / 3;

    /// The square of how many standard deviations the count is above chance. A long enough duel
    /// would prove the slightest lean, so one too slight to notice counts for nothing.
    double clarity() const {
        const auto rounds = static_cast<double>(out_of);
        const double excess = static_cast<double>(times) - chance * rounds;
        if (excess <= 0.05 * rounds) return 0;
        return excess * excess / (rounds * chance * (1 - chance));
    }
};

/// Dozens of habits are tried, so the bar is high: 6 out of 6 clears it, and so does 8 out of 9.
constexpr double least_clarity = 11.5;

std::vector<Situation> situations() {
    std::vector<Situation> all{
        {"After a win you", [](Signs last) { return last.user == winner_over(last.finch); }},
        {"After a loss you", [](Signs last) { return last.finch == winner_over(last.user); }},
        {"After a tie you", [](Signs last) { return last.user == last.finch; }},
    };
    for (const Sign sign : all_signs) {
        all.push_back({"After playing " + name(sign) + " you",
                       [=](Signs last) { return last.user == sign; }});
    }
    return all;
}

std::vector<Response> named_responses() {
    std::vector<Response> all;
    for (const Sign sign : all_signs) {
        all.push_back({"switched to " + name(sign),
                       [=](Signs last, Sign next) { return next == sign && last.user != sign; }});
        all.push_back({"played " + name(sign), [=](Signs, Sign next) { return next == sign; }});
    }
    return all;
}

std::vector<Response> relative_responses() {
    return {
        {"kept the same sign", [](Signs last, Sign next) { return next == last.user; }},
        {"changed sign", [](Signs last, Sign next) { return next != last.user; }, 2.0 / 3},
        {"moved to the sign that beats your last one",
         [](Signs last, Sign next) { return next == winner_over(last.user); }},
        {"moved to the sign that loses to your last one",
         [](Signs last, Sign next) { return last.user == winner_over(next); }},
        {"copied the Finch's last sign", [](Signs last, Sign next) { return next == last.finch; }},
        {"played what beats the Finch's last sign",
         [](Signs last, Sign next) { return next == winner_over(last.finch); }},
    };
}

Habit count(const Habits::CountsAfter& played, const Situation& when, const Response& what) {
    Habit habit{.words = when.words + ' ' + what.words, .chance = what.chance};
    for (const Sign user : all_signs) {
        for (const Sign finch : all_signs) {
            if (!when.holds({user, finch})) continue;
            for (const Sign next : all_signs) {
                const std::int64_t times = played[index(user)][index(finch)][index(next)];
                habit.out_of += times;
                if (what.holds({user, finch}, next)) habit.times += times;
            }
        }
    }
    return habit;
}

}  // namespace

void Habits::add(Sign user, Sign finch) {
    ++played_[index(user)];
    if (last_) ++played_after_[index(last_->user)][index(last_->finch)][index(user)];
    last_ = {user, finch};
}

std::optional<std::string> Habits::clearest() const {
    // A favourite sign needs no round before it, so unlike the rest it counts the first round.
    const auto* const most = std::ranges::max_element(played_);
    std::vector<Habit> habits{{.words = "You played " + name(all_signs[most - played_.begin()]),
                               .times = *most,
                               .out_of = played_[0] + played_[1] + played_[2]}};
    const auto add_all = [&](const Situation& when, const std::vector<Response>& responses) {
        for (const Response& what : responses) habits.push_back(count(played_after_, when, what));
    };
    add_all({"You", [](Signs) { return true; }}, relative_responses());
    for (const Situation& when : situations()) {
        add_all(when, named_responses());
        add_all(when, relative_responses());
    }
    // Of two that describe the same rounds this finds the earlier, which is the plainer.
    const Habit& best = *std::ranges::max_element(habits, {}, &Habit::clarity);
    if (best.clarity() < least_clarity) return {};
    return best.words + ' ' + std::to_string(best.times) + " times out of " +
           std::to_string(best.out_of) + '.';
}

}  // namespace arcade::duel
