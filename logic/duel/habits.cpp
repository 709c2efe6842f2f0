#include "logic/duel/habits.hpp"

#include <algorithm>
#include <vector>

#include "logic/duel/rules.hpp"

namespace arcade::duel {
namespace {

using RoundSigns = HabitTracker::RoundSigns;
using After = Habit::After;
using Response = Habit::Response;

/// The lowest clarity() at which a habit is reported. Dozens of habits are tested, so the threshold
/// is high, or one would often pass by luck. 6 times out of 6 passes, and so does 8 out of 9.
constexpr double min_clarity = 11.5;

/// Returns true if `habit` applies to the round that follows `previous`.
bool applies_after(const Habit& habit, RoundSigns previous) {
    switch (habit.after) {
        case After::win: return compare(previous.user, previous.finch) == Result::win;
        case After::loss: return compare(previous.user, previous.finch) == Result::loss;
        case After::tie: return previous.user == previous.finch;
        case After::sign: return previous.user == habit.after_sign;
        case After::anything: break;
    }
    return true;
}

/// Returns true if the user follows `habit` by playing `next` after the round `previous`.
bool is_followed(const Habit& habit, RoundSigns previous, Sign next) {
    switch (habit.response) {
        case Response::play_sign: return next == habit.sign;
        case Response::switch_to_sign: return next == habit.sign && previous.user != habit.sign;
        case Response::keep: return next == previous.user;
        case Response::change: return next != previous.user;
        case Response::beat_own_last: return next == winner_over(previous.user);
        case Response::lose_to_own_last: return previous.user == winner_over(next);
        case Response::copy_finch: return next == previous.finch;
        case Response::beat_finch: break;
    }
    return next == winner_over(previous.finch);
}

/// Returns a score for how clearly the counts show a habit. The score is the square of the number
/// of standard deviations by which the count exceeds chance. In a long duel even a tiny bias would
/// score highly, so a bias too small for a player to notice scores 0.
double clarity(const Habit& habit) {
    const double chance = habit.response == Response::change ? 2.0 / 3 : 1.0 / 3;
    const auto rounds = static_cast<double>(habit.out_of);
    const double excess = static_cast<double>(habit.times) - chance * rounds;
    constexpr double smallest_noticeable_bias = 0.05;
    if (excess <= smallest_noticeable_bias * rounds) return 0;
    const double variance = rounds * chance * (1 - chance);
    return excess * excess / variance;
}

/// Returns every possible habit that depends on the previous round, with its counts at zero. The
/// simplest habits come first.
std::vector<Habit> candidate_habits() {
    std::vector<Habit> situations{{.after = After::anything},
                                  {.after = After::win},
                                  {.after = After::loss},
                                  {.after = After::tie}};
    for (const Sign sign : all_signs)
        situations.push_back({.after = After::sign, .after_sign = sign});

    std::vector<Habit> habits;
    for (const Habit& situation : situations) {
        const auto add_candidate = [&](Response response, Sign sign) {
            habits.push_back({.after = situation.after,
                              .after_sign = situation.after_sign,
                              .response = response,
                              .sign = sign});
        };
        // Playing one sign after anything is a favourite sign, which clearest() counts separately.
        if (situation.after != After::anything) {
            for (const Sign sign : all_signs) {
                add_candidate(Response::switch_to_sign, sign);
                add_candidate(Response::play_sign, sign);
            }
        }
        constexpr Sign unused_sign = Sign::rock;
        for (const Response response :
             {Response::keep, Response::change, Response::beat_own_last, Response::lose_to_own_last,
              Response::copy_finch, Response::beat_finch}) {
            add_candidate(response, unused_sign);
        }
    }
    return habits;
}

/// Returns `habit` with its `times` and `out_of` filled in from `counts`.
Habit with_counts(const HabitTracker::CountsByPreviousRound& counts, Habit habit) {
    for (const Sign user : all_signs) {
        for (const Sign finch : all_signs) {
            const RoundSigns previous{.user = user, .finch = finch};
            if (!applies_after(habit, previous)) continue;
            for (const Sign next : all_signs) {
                const std::int64_t times = counts[index(user)][index(finch)][index(next)];
                habit.out_of += times;
                if (is_followed(habit, previous, next)) habit.times += times;
            }
        }
    }
    return habit;
}

}  // namespace

void HabitTracker::add(Sign user, Sign finch) {
    ++sign_counts_[index(user)];
    if (previous_round_) {
        const auto [previous_user, previous_finch] = *previous_round_;
        ++counts_by_previous_round_[index(previous_user)][index(previous_finch)][index(user)];
    }
    previous_round_ = {.user = user, .finch = finch};
}

std::optional<Habit> HabitTracker::clearest() const {
    // A favourite sign does not depend on the previous round, so its counts include round 1.
    const auto* const highest_count = std::ranges::max_element(sign_counts_);
    const Habit favourite_sign{.sign = all_signs[highest_count - sign_counts_.begin()],
                               .times = *highest_count,
                               .out_of = sign_counts_[0] + sign_counts_[1] + sign_counts_[2]};

    std::vector<Habit> habits{favourite_sign};
    for (const Habit& habit : candidate_habits())
        habits.push_back(with_counts(counts_by_previous_round_, habit));
    // If two habits are equally clear, max_element returns the earlier, which is the simpler.
    const Habit& best = *std::ranges::max_element(habits, {}, clarity);
    if (clarity(best) < min_clarity) return {};
    return best;
}

}  // namespace arcade::duel
