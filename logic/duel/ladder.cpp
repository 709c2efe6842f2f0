#include "logic/duel/ladder.hpp"

#include "logic/duel/ladder_rules.hpp"

namespace arcade::duel {
namespace {

using Reply = Pattern::Reply;

/// A ladder opponent ignores its pattern in one round out of this many, on average.
constexpr int rounds_per_random_choice = 5;

/// How many rounds in a row an opponent with two replies may open a match with the same choice.
/// This is one fewer than the shortest match that counts on the ladder.
constexpr int max_opening_repeats = wins_to_beat_rival - 1;

/// An opponent that usually follows a pattern, and sometimes chooses at random.
class PatternOpponent : public Opponent {
public:
    PatternOpponent(Pattern pattern, const Rules& rules, Random random)
        : pattern_(std::move(pattern)), rules_(rules), random_(random) {}

    Choice choose(const Choices& options) override {
        const Choice usual = usual_choice(options);
        if (!previous_round_ || !would_hide_pattern(usual, *previous_round_)) return usual;
        return different_choice(options, *previous_round_);
    }

    void reveal(const Round& round) override {
        if (previous_round_ && previous_round_->finch != round.finch) has_varied_ = true;
        previous_round_ = round;
        ++rounds_played_;
    }

private:
    /// Returns the choice that the pattern calls for, or sometimes a random one.
    Choice usual_choice(const Choices& options) {
        const auto wanted = pattern_.next_choice(rules_, rounds_played_, previous_round_);
        const bool ignores_pattern = random_.below(rounds_per_random_choice) == 0;
        if (!wanted || ignores_pattern) return random_.pick(options);
        return rules_.nearest(*wanted, options);
    }

    /// Returns true if playing `choice` could fill a whole match with one choice, although the
    /// pattern has two replies. The user would then mistake the pattern for a favourite choice.
    bool would_hide_pattern(const Choice& choice, const Round& previous) const {
        const bool has_two_replies = pattern_.after_finch_win != pattern_.after_finch_loss_or_tie;
        return has_two_replies && !has_varied_ && rounds_played_ >= max_opening_repeats &&
               choice == previous.finch;
    }

    /// Returns an option other than the Finch's previous choice. Prefers one that beats the user's
    /// previous choice, so that a user who keeps winning gets to see what follows a Finch's win.
    Choice different_choice(const Choices& options, const Round& previous) const {
        Choice different = previous.finch;
        for (const Choice& option : options) {
            if (option == previous.finch) continue;
            if (rules_.judge(previous.you, option) == Result::loss) return option;
            different = option;
        }
        return different;
    }

    Pattern pattern_;
    const Rules& rules_;
    Random random_;
    std::optional<Round> previous_round_;
    long long rounds_played_ = 0;
    /// True once the opponent has played two different choices.
    bool has_varied_ = false;
};

}  // namespace

std::optional<Choice> Pattern::next_choice(const Rules& rules, long long rounds_played,
                                           const std::optional<Round>& previous_round) const {
    if (!cycle.empty()) return cycle[rounds_played % cycle.size()];
    if (!previous_round) return {};
    const bool finch_won = previous_round->result == Result::loss;
    switch (finch_won ? after_finch_win : after_finch_loss_or_tie) {
        case Reply::copy_yours: return previous_round->you;
        case Reply::transform_yours: return rules.transformed(previous_round->you);
        case Reply::repeat_own: return previous_round->finch;
        case Reply::transform_own: break;
    }
    return rules.transformed(previous_round->finch);
}

Pattern random_pattern(int rival_number, const Rules& rules, Random& random) {
    if (rival_number <= 2) {
        Choices cycle = rules.distinct_choices();
        random.shuffle(cycle);
        const int cycle_length = rival_number == 1 ? 1 : 3;
        cycle.resize(cycle_length);
        return {.cycle = cycle};
    }
    const Reply reply_to_user = random.pick(std::array{Reply::copy_yours, Reply::transform_yours});
    if (rival_number == 3)
        return {.after_finch_win = reply_to_user, .after_finch_loss_or_tie = reply_to_user};

    const Reply reply_to_self = random.pick(std::array{Reply::repeat_own, Reply::transform_own});
    std::array replies{reply_to_user, reply_to_self};
    random.shuffle(replies);
    return {.after_finch_win = replies[0], .after_finch_loss_or_tie = replies[1]};
}

std::unique_ptr<Opponent> make_pattern_opponent(Pattern pattern, const Rules& rules,
                                                Random random) {
    return std::make_unique<PatternOpponent>(std::move(pattern), rules, random);
}

}  // namespace arcade::duel
