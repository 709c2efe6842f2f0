// Scripted duel players that work with any rule set. The tests and benchmarks play them against the
// ladder's opponents and the learning Finch.
#pragma once

#include <algorithm>
#include <functional>

#include "logic/duel/game.hpp"
#include "logic/duel/ladder.hpp"
#include "logic/duel/learners.hpp"

namespace arcade::duel {

/// A rule set's name, and the functions that create its rules and its learning opponent.
struct RuleSetFactories {
    const char* name;
    std::unique_ptr<Rules> (*make_rules)(Random);
    std::unique_ptr<Opponent> (*make_learner)(Random);
    /// Creates the rules for a match on the ladder. Only cards has different rules there.
    std::unique_ptr<Rules> (*make_ladder_rules)(Random) = make_rules;
};
inline constexpr RuleSetFactories rps{"rps", make_rps, make_rps_learner};
inline constexpr RuleSetFactories fighters{"fighters", make_fighters, make_fighters_learner};
inline constexpr RuleSetFactories cards{"cards", make_cards, make_cards_learner,
                                        make_balanced_cards};

/// A scripted player. Takes the game and the previous round (nullopt in the first round), and
/// returns the user's next choice.
using Player = std::function<Choice(const Game&, const std::optional<Round>&)>;

/// Returns the first of the user's options that beats `theirs`, or the first option if none does. A
/// hand of cards is sorted, so this plays the lowest winning card, or else the lowest card.
inline Choice reply_to(const Rules& rules, const Choice& theirs) {
    const Choices& options = rules.options(Side::you);
    const auto winner = std::ranges::find_if(
        options, [&](const Choice& ours) { return rules.judge(ours, theirs) == Result::win; });
    return winner != options.end() ? *winner : options.front();
}

/// How the scripted player chooses in ladder_win_rate().
enum class Strategy {
    random,           ///< Picks any legal choice.
    exploit_pattern,  ///< Knows the opponent's pattern, and plays what beats it.
};

/// Plays `matches` first-to-7 matches against the ladder's opponent at `level`. Returns the
/// fraction that the scripted player won, from 0 to 1.
inline double ladder_win_rate(const RuleSetFactories& rule_set, int level, Strategy strategy,
                              int matches) {
    int won = 0;
    for (int seed = 0; seed < matches; ++seed) {
        Random random(seed);
        auto owned_rules = rule_set.make_ladder_rules(random.fork());
        const Rules& rules = *owned_rules;
        const Pattern pattern = random_pattern(level, rules, random);
        auto finch = level == rival_count ? rule_set.make_learner(random.fork())
                                          : make_pattern_opponent(pattern, rules, random.fork());
        Game game(std::move(owned_rules), std::move(finch), 7);
        for (std::optional<Round> last; !game.winner();) {
            const auto wanted = strategy == Strategy::exploit_pattern
                                    ? pattern.next_choice(rules, game.score().rounds(), last)
                                    : std::nullopt;
            last = game.play(
                wanted ? reply_to(rules, rules.nearest(*wanted, rules.options(Side::finch)))
                       : random.pick(rules.options(Side::you)));
        }
        if (game.winner() == Side::you) ++won;
    }
    return 1.0 * won / matches;
}

/// Plays 1,000 rounds between `player` and the learning Finch. Returns the Finch's wins minus its
/// losses per 100 rounds, so a positive number means that the Finch is ahead.
inline double learner_net_wins(const RuleSetFactories& rule_set, const Player& player, int seed) {
    Random random(seed);
    auto rules = rule_set.make_rules(random.fork());
    Game game(std::move(rules), rule_set.make_learner(random.fork()));
    for (std::optional<Round> last; game.score().rounds() < 1000;)
        last = game.play(player(game, last));
    return static_cast<double>(game.score().losses - game.score().wins) / 10;
}

/// Returns a player who plays `choices` in order, and then starts again. The choices must be
/// fighters or signs, which are legal in every round.
inline Player cycling(const Choices& choices) {
    return [choices](const Game& game, const auto& /*last*/) {
        return choices[game.score().rounds() % choices.size()];
    };
}

/// Returns a player who plays `answer(rules, the Finch's previous choice)`. In the first round, the
/// player takes the first option.
template <typename Answer>
Player answering(const Answer& answer) {
    return [answer](const Game& game, const std::optional<Round>& last) {
        return last ? answer(game.rules(), last->finch) : game.rules().options(Side::you).front();
    };
}

/// Returns a player who picks at random among the choices that beat the Finch's previous choice.
inline Player beating_at_random(int seed) {
    const auto random = std::make_shared<Random>(seed);
    return answering([random](const Rules& rules, const Choice& last) {
        Choice answer = last;
        while (rules.judge(answer, last) != Result::win)
            answer = random->pick(rules.options(Side::you));
        return answer;
    });
}

/// The order in which a scripted player plays a hand of cards.
enum class CardOrder { lowest_first, highest_first };

/// Returns a card player who always plays the lowest card in the hand, or always the highest.
inline Player in_order_of_rank(CardOrder order) {
    return [order](const Game& game, const auto& /*last*/) {
        const Choices& hand = game.rules().options(Side::you);
        return order == CardOrder::lowest_first ? hand.front() : hand.back();
    };
}

/// Returns a player who runs the Finch's algorithm with another seed, and plays what beats its
/// choice. In cards the player cannot see the Finch's hand, so it uses an imagined hand.
inline Player insider(const RuleSetFactories& rule_set, int seed) {
    const std::shared_ptr<Opponent> finch_model = rule_set.make_learner(Random(~seed));
    const std::shared_ptr<Rules> imagined_rules = rule_set.make_rules(Random(~seed));
    const auto predicted = std::make_shared<Choice>();
    return [=](const Game& game, const std::optional<Round>& last) {
        if (last) {
            finch_model->reveal(*last);
            imagined_rules->discard_played(
                {imagined_rules->options(Side::you).front(), *predicted});
        }
        *predicted = finch_model->choose(imagined_rules->options(Side::finch));
        return reply_to(game.rules(), *predicted);
    };
}

}  // namespace arcade::duel
