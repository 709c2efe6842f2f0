#include "logic/duel/game.hpp"

#include <map>
#include <set>

#include "logic/duel/learners.hpp"
#include "tests/support/catch.hpp"

namespace arcade::duel {
namespace {

Game against_random(std::unique_ptr<Rules> (*make)(Random), int seed = 1) {
    return {make(Random(seed)), make_random_opponent(Random(seed + 1))};
}

/// Returns Pearson's chi-squared statistic, which measures how far the counts are from uniform.
double chi_squared(const std::map<std::string, int>& counts, int rounds) {
    const double expected = 1.0 * rounds / static_cast<double>(counts.size());
    double total = 0;
    for (const auto& [choice, count] : counts)
        total += (count - expected) * (count - expected) / expected;
    return total;
}

}  // namespace

TEST_CASE("rock beats scissors beats paper beats rock") {
    const auto rules = make_rps(Random(1));
    for (const auto& [winner, loser] : {std::pair{Sign::rock, Sign::scissors},
                                        {Sign::scissors, Sign::paper},
                                        {Sign::paper, Sign::rock}}) {
        CHECK(rules->judge(winner, loser) == Result::win);
        CHECK(rules->judge(loser, winner) == Result::loss);
        CHECK(rules->judge(winner, winner) == Result::tie);
    }
}

TEST_CASE("the fighter who is higher in more attributes wins") {
    const auto rules = make_fighters(Random(1));
    CHECK(rules->judge(Fighter{{5, 4, 3}}, Fighter{{4, 3, 5}}) == Result::win);
    CHECK(rules->judge(Fighter{{12, 0, 0}}, Fighter{{10, 1, 1}}) == Result::loss);
    CHECK(rules->judge(Fighter{{5, 4, 3}}, Fighter{{3, 4, 5}}) == Result::tie);
}

TEST_CASE("aces are high, and suits do not count") {
    const auto rules = make_cards(Random(1));
    CHECK(rules->judge(Card{14, Suit::clubs}, Card{13, Suit::spades}) == Result::win);
    CHECK(rules->judge(Card{10, Suit::clubs}, Card{10, Suit::spades}) == Result::tie);
    CHECK(name(Card{10, Suit::hearts}) == "10H");
    CHECK(name(Card{12, Suit::clubs}) == "QC");
}

TEST_CASE("five rounds of cards use ten different cards, and then five more are dealt") {
    Game game = against_random(make_cards);
    for (int deal = 0; deal < 200; ++deal) {
        std::set<std::string> seen;
        for (std::size_t held = 5; held > 0; --held) {
            const Choices hand = game.rules().options(Side::you);
            REQUIRE(hand.size() == held);
            REQUIRE_FALSE(game.play(game.rules().options(Side::finch).front()));
            const auto round = game.play(hand.front()).value();
            REQUIRE(round.you == hand.front());
            seen.insert({name(round.you), name(round.finch)});
        }
        REQUIRE(seen.size() == 10);
    }
}

TEST_CASE("each choice has the beak colour of its rules") {
    CHECK(colour(Sign::rock) == Colour{255, 0, 0});
    CHECK(colour(Sign::paper) == Colour{0, 0, 255});
    CHECK(colour(Sign::scissors) == Colour{0, 255, 0});
    CHECK(colour(Fighter{{8, 4, 0}}) == Colour{170, 85, 0});
    CHECK(colour(Card{2}) == Colour{0, 0, 255});
    CHECK(colour(Card{8}) == Colour{0, 255, 0});
    CHECK(colour(Card{14}) == Colour{255, 0, 0});
}

TEST_CASE("the random Finch is uniform over all legal choices") {
    struct Case {
        std::unique_ptr<Rules> (*make)(Random);
        std::size_t choices;
        double limit;  ///< Chance exceeds this one time in a thousand.
    };
    for (const Case& rules :
         {Case{make_rps, 3, 13.8}, Case{make_fighters, 91, 137.2}, Case{make_cards, 52, 88.0}}) {
        constexpr int rounds = 50'000;
        Game game = against_random(rules.make);
        std::map<std::string, int> counts;
        for (int round = 0; round < rounds; ++round) {
            const Choice any = game.rules().options(Side::you).front();
            ++counts[name(game.play(any).value().finch)];
        }
        CHECK(counts.size() == rules.choices);
        CHECK(chi_squared(counts, rounds) < rules.limit);
    }
}

TEST_CASE("neither the user's choice nor a wrong answer changes what the Finch has chosen") {
    for (int seed = 0; seed < 50; ++seed) {
        Game plain(make_rps(Random(0)), make_rps_learner(Random(seed)));
        Game other(make_rps(Random(0)), make_rps_learner(Random(seed)));
        for (const Sign sign : {Sign::rock, Sign::paper, Sign::paper, Sign::scissors}) {
            plain.play(sign);
            other.play(Card{});
            other.play(sign);
        }
        CHECK(plain.play(Sign::rock).value().finch == other.play(Sign::scissors).value().finch);
        CHECK(other.score().rounds() == 5);
    }
}

TEST_CASE("a first-to-N duel ends at N wins, after a match point") {
    Game game(make_rps(Random(0)), make_random_opponent(Random(1)), 3);
    bool was_match_point = false;
    while (!game.winner()) {
        was_match_point = game.is_match_point();
        CHECK(was_match_point == (game.score().wins == 2 || game.score().losses == 2));
        REQUIRE(game.play(Sign::rock));
    }
    CHECK(was_match_point);
    CHECK((game.winner() == Side::you ? game.score().wins : game.score().losses) == 3);
    CHECK_FALSE(game.play(Sign::rock));
}

TEST_CASE("the score counts each result, and the longest run of wins") {
    Score score;
    for (const Result result : {Result::win, Result::win, Result::tie, Result::win, Result::loss}) {
        score.add(result);
    }
    CHECK(std::array{score.wins, score.losses, score.ties, score.best_streak} ==
          std::array<long long, 4>{3, 1, 1, 2});
    CHECK(score.result() == Result::win);
}

TEST_CASE("in every deal on the ladder, the order of play can win it or lose it") {
    const auto rules = make_balanced_cards(Random(1));
    for (int deal = 0; deal < 200; ++deal) {
        const Choices yours = rules->options(Side::you);
        const Choices theirs = rules->options(Side::finch);
        std::array order{0, 1, 2, 3, 4};
        std::set<Result> results;
        do {
            Score score;
            for (int round = 0; round < hand_size; ++round)
                score.add(rules->judge(yours[order[round]], theirs[round]));
            results.insert(score.result());
        } while (std::ranges::next_permutation(order).found);
        REQUIRE((results.contains(Result::win) && results.contains(Result::loss)));
        for (int round = 0; round < hand_size; ++round)
            rules->discard_played({yours[round], theirs[round]});
    }
}

}  // namespace arcade::duel
