#include "logic/duel/habits.hpp"

#include <algorithm>
#include <vector>

#include "logic/duel/rules.hpp"

namespace arcade::duel {
namespace {

using Signs = Habits::Signs;
using After = Habit::After;
using Did = Habit::Did;

/// Dozens of habits are tried, so the bar is high: 6 out of 6 clears it, and so does 8 out of 9.
constexpr double least_clarity = 11.5;

bool applies_after(const Habit& habit, Signs last) {
    switch (habit.after) {
        case After::win: return compare(last.user, last.finch) == Result::win;
        case After::loss: return compare(last.user, last.finch) == Result::loss;
        case After::tie: return last.user == last.finch;
        case After::sign: return last.user == habit.after_sign;
        case After::anything: break;
    }
    return true;
}

bool is_followed(const Habit& habit, Signs last, Sign next) {
    switch (habit.did) {
        case Did::play_sign: return next == habit.sign;
        case Did::switch_to_sign: return next == habit.sign && last.user != habit.sign;
        case Did::keep: return next == last.user;
        case Did::change: return next != last.user;
        case Did::beat_own_last: return next == winner_over(last.user);
        case Did::lose_to_own_last: return last.user == winner_over(next);
        case Did::copy_finch: return next == last.finch;
        case Did::beat_finch: break;
    }
    return next == winner_over(last.finch);
}

/// The square of how many standard deviations the count is above chance. In a long duel even a tiny
/// bias would score highly, so one too small for a player to notice scores 0.
double clarity(const Habit& habit) {
    const double chance = habit.did == Did::change ? 2.0 / 3 : 1.0 / 3;
    const auto rounds = static_cast<double>(habit.out_of);
    const double excess = static_cast<double>(habit.times) - chance * rounds;
    if (excess <= 0.05 * rounds) return 0;
    return excess * excess / (rounds * chance * (1 - chance));
}

/// Every habit that looks at the round before, the plainest first.
std::vector<Habit> candidates() {
    std::vector<Habit> situations{{After::anything}, {After::win}, {After::loss}, {After::tie}};
    for (const Sign sign : all_signs) situations.push_back({After::sign, sign});

    std::vector<Habit> all;
    for (const Habit& when : situations) {
        for (const Sign sign : all_signs) {
            if (when.after == After::anything) break;  // That is a favourite sign.
            all.push_back({when.after, when.after_sign, Did::switch_to_sign, sign});
            all.push_back({when.after, when.after_sign, Did::play_sign, sign});
        }
        for (const Did did : {Did::keep, Did::change, Did::beat_own_last, Did::lose_to_own_last,
                              Did::copy_finch, Did::beat_finch}) {
            all.push_back({when.after, when.after_sign, did});
        }
    }
    return all;
}

Habit counted_in(const Habits::CountsAfter& played, Habit habit) {
    for (const Sign user : all_signs) {
        for (const Sign finch : all_signs) {
            if (!applies_after(habit, {user, finch})) continue;
            for (const Sign next : all_signs) {
                const std::int64_t times = played[index(user)][index(finch)][index(next)];
                habit.out_of += times;
                if (is_followed(habit, {user, finch}, next)) habit.times += times;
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

std::optional<Habit> Habits::clearest() const {
    // A favourite sign needs no round before it, so unlike the rest it counts the first round.
    const auto* const most = std::ranges::max_element(played_);
    std::vector<Habit> habits{{.sign = all_signs[most - played_.begin()],
                               .times = *most,
                               .out_of = played_[0] + played_[1] + played_[2]}};
    for (const Habit& habit : candidates()) habits.push_back(counted_in(played_after_, habit));
    // Of two that describe the same rounds this finds the earlier, which is the plainer.
    const Habit& best = *std::ranges::max_element(habits, {}, clarity);
    if (clarity(best) < least_clarity) return {};
    return best;
}

}  // namespace arcade::duel
