// Measures the ladder's opponents and the learning Finch against scripted players, in every rule
// set.
#include <cstdio>
#include <numeric>

#include "tests/support/duel_players.hpp"

namespace arcade::duel {
namespace {

constexpr int seeds = 200;

/// Prints the learning Finch's mean and worst net wins against one kind of player. `make_player`
/// creates that player from a seed.
void report(const char* what, const RuleSetFactories& rule_set,
            const std::function<Player(int)>& make_player) {
    std::vector<double> nets(seeds);
    for (int seed = 0; seed < seeds; ++seed)
        nets[seed] = learner_net_wins(rule_set, make_player(seed), seed);
    std::printf("%-9s %-38s mean %6.1f, worst %6.1f\n", rule_set.name, what,
                std::accumulate(nets.begin(), nets.end(), 0.0) / seeds, std::ranges::min(nets));
}

void measure_ladder() {
    for (const RuleSetFactories& rule_set : {rps, fighters, cards}) {
        for (int level = 1; level <= rival_count; ++level) {
            std::printf("%-9s level %d: at random %5.1f%%", rule_set.name, level,
                        100 * ladder_win_rate(rule_set, level, Strategy::random, 5000));
            if (level < rival_count)
                std::printf(
                    ", knowing the habit %5.1f%%",
                    100 * ladder_win_rate(rule_set, level, Strategy::exploit_pattern, 5000));
            std::puts("");
        }
    }
}

void measure_learners() {
    const Choices all = make_fighters(Random(0))->options(Side::you);
    report("one fighter", fighters, [&](int seed) { return cycling({all[seed % all.size()]}); });
    for (const int length : {2, 3}) {
        report(length == 2 ? "a cycle of two" : "a cycle of three", fighters, [&](int seed) {
            Random random(seed);
            Choices cycle(length);
            for (Choice& fighter : cycle) fighter = random.pick(all);
            return cycling(cycle);
        });
    }
    report("a copy of its last", fighters,
           [](int) { return answering([](const Rules&, const Choice& last) { return last; }); });
    report("one fighter that beats its last", fighters, [](int) { return answering(reply_to); });
    report("any fighter that beats its last", fighters, beating_at_random);
    report("lowest first", cards, [](int) { return in_order_of_rank(CardOrder::lowest_first); });
    report("highest first", cards, [](int) { return in_order_of_rank(CardOrder::highest_first); });
    for (const RuleSetFactories& rule_set : {rps, fighters, cards}) {
        report("a player who knows the algorithm", rule_set,
               [&](int seed) { return insider(rule_set, seed); });
    }
}

}  // namespace
}  // namespace arcade::duel

int main() {
    try {
        arcade::duel::measure_ladder();
        arcade::duel::measure_learners();
    } catch (const std::exception& error) {
        std::puts(error.what());
        return 1;
    }
}
