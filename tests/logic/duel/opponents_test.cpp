#include "tests/support/catch.hpp"
#include "tests/support/duel_players.hpp"

namespace arcade::duel {

TEST_CASE("knowing an opponent's pattern wins on the ladder, and random play does not") {
    for (const RuleSetFactories& rule_set : {rps, fighters, cards}) {
        for (int rival_number = 1; rival_number < rival_count; ++rival_number) {
            CAPTURE(rule_set.name, rival_number);
            CHECK(ladder_win_rate(rule_set, rival_number, Strategy::exploit_pattern, 400) >=
                  (rule_set.make_rules == make_cards ? 0.80 : 0.95));
            CHECK(ladder_win_rate(rule_set, rival_number, Strategy::random, 400) <= 0.65);
        }
    }
}

TEST_CASE("a pattern's details come from the seed, and its opponent sometimes departs from it") {
    const auto rules = make_rps(Random(0));
    Random random(1);
    std::array<int, 3> favourites{};
    for (int match = 0; match < 30; ++match)
        ++favourites[index(std::get<Sign>(random_pattern(1, *rules, random).cycle.at(0)))];
    CHECK(std::ranges::min(favourites) > 0);

    const auto finch = make_pattern_opponent({{Sign::rock}}, *rules, random);
    int rocks = 0;
    for (int round = 0; round < 3000; ++round)
        rocks += finch->choose(rules->options(Side::finch)) == Choice(Sign::rock) ? 1 : 0;
    CHECK(std::abs(rocks - 2600) < 60);  // Rock in 4 rounds of 5, and in a third of the rest.
}

TEST_CASE("Bramble never makes one choice for a whole match") {
    constexpr int bramble = 4;
    constexpr int shortest_match = 7;
    for (const RuleSetFactories& rule_set : {rps, fighters}) {
        for (int seed = 0; seed < 300; ++seed) {
            Random random(seed);
            auto rules = rule_set.make_rules(random.fork());
            const Choice user_choice = random.pick(rules->options(Side::you));
            auto finch = make_pattern_opponent(random_pattern(bramble, *rules, random), *rules,
                                               random.fork());
            Game game(std::move(rules), std::move(finch));
            Choices played;
            while (std::ssize(played) < shortest_match)
                played.push_back(game.play(user_choice).value().finch);
            CAPTURE(rule_set.name, seed);
            REQUIRE(std::ranges::count(played, played.front()) < shortest_match);
        }
    }
}

TEST_CASE("the learning Finch beats any one fighter") {
    const auto rules = make_fighters(Random(0));
    for (const Choice& fighter : rules->options(Side::you)) {
        CAPTURE(name(fighter));
        REQUIRE(learner_net_wins(fighters, cycling({fighter}), 1) >= 80);
    }
}

TEST_CASE("the learning Finch beats a short cycle of fighters, and an answer to its last") {
    const Choices all = make_fighters(Random(0))->options(Side::you);
    Random random(2);
    for (int seed = 0; seed < 10; ++seed) {
        const Choice one = random.pick(all);
        CHECK(learner_net_wins(fighters, cycling({one, random.pick(all)}), seed) >= 60);
        CHECK(learner_net_wins(fighters, cycling({one, one, random.pick(all)}), seed) >= 60);
        CHECK(learner_net_wins(fighters, cycling({one, random.pick(all), random.pick(all)}),
                               seed) >= 60);
        CHECK(learner_net_wins(fighters, answering(reply_to), seed) >= 60);
        CHECK(learner_net_wins(fighters, beating_at_random(seed), seed) >= 60);
        CHECK(learner_net_wins(fighters,
                               answering([](const Rules&, const Choice& last) { return last; }),
                               seed) >= 60);
    }
}

TEST_CASE("the learning Finch beats a hand played in order of rank") {
    const CardOrder order = GENERATE(CardOrder::lowest_first, CardOrder::highest_first);
    double total = 0;
    for (int seed = 0; seed < 10; ++seed)
        total += learner_net_wins(cards, in_order_of_rank(order), seed);
    CHECK(total / 10 >= 12);
}

TEST_CASE("the learning Finch claims no correct prediction in the first round") {
    for (const RuleSetFactories& rule_set : {rps, fighters, cards}) {
        const auto rules = rule_set.make_rules(Random(0));
        for (const Choice& first : rules->options(Side::you)) {
            Game game(rule_set.make_rules(Random(0)), rule_set.make_learner(Random(0)));
            game.play(first);
            CHECK(game.prediction_stats().value().right == 0);
        }
    }
}

TEST_CASE("knowing the learning Finch's algorithm gains little") {
    for (const RuleSetFactories& rule_set : {rps, fighters, cards}) {
        double total = 0;
        for (int seed = 0; seed < 10; ++seed)
            total += learner_net_wins(rule_set, insider(rule_set, seed), seed);
        CAPTURE(rule_set.name);
        CHECK(total / 10 >= -10);
    }
}

}  // namespace arcade::duel
