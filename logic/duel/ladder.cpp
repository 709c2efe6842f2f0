#include "logic/duel/ladder.hpp"

namespace arcade::duel {
namespace {

using Reply = Routine::Reply;

class CreatureOfHabit : public Opponent {
public:
    CreatureOfHabit(Routine routine, const Rules& rules, Random random)
        : routine_(std::move(routine)), rules_(rules), random_(random) {}

    Choice choose(const Choices& options) override {
        const auto wanted = routine_.wanted(rules_, rounds_, last_);
        const bool strays = random_.below(5) == 0;
        return wanted && !strays ? rules_.nearest(*wanted, options) : random_.pick(options);
    }

    void reveal(const Round& round) override {
        last_ = round;
        ++rounds_;
    }

private:
    Routine routine_;
    const Rules& rules_;
    Random random_;
    std::optional<Round> last_;
    long long rounds_ = 0;
};

}  // namespace

std::optional<Choice> Routine::wanted(const Rules& rules, long long rounds_played,
                                      const std::optional<Round>& last) const {
    if (!cycle.empty()) return cycle[rounds_played % cycle.size()];
    if (!last) return {};
    switch (last->result == Result::loss ? after_its_win : after_other) {
        case Reply::copy_yours: return last->you;
        case Reply::step_from_yours: return rules.step_from(last->you);
        case Reply::repeat_own: return last->finch;
        case Reply::step_from_own: break;
    }
    return rules.step_from(last->finch);
}

Routine draw_routine(int level, const Rules& rules, Random& random) {
    if (level <= 2) {
        Choices cycle = rules.landmarks();
        random.shuffle(cycle);
        cycle.resize(level == 1 ? 1 : 3);
        return {cycle};
    }
    const Reply to_yours = random.pick(std::array{Reply::copy_yours, Reply::step_from_yours});
    if (level == 3) return {{}, to_yours, to_yours};
    std::array replies{to_yours, random.pick(std::array{Reply::repeat_own, Reply::step_from_own})};
    random.shuffle(replies);
    return {{}, replies[0], replies[1]};
}

std::unique_ptr<Opponent> make_creature_of_habit(Routine routine, const Rules& rules,
                                                 Random random) {
    return std::make_unique<CreatureOfHabit>(std::move(routine), rules, random);
}

}  // namespace arcade::duel
