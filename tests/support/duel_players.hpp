// Scripted players for any rule set, to try the ladder and the learning Finch against.
#pragma once

#include <algorithm>
#include <functional>

#include "logic/duel/game.hpp"
#include "logic/duel/ladder.hpp"
#include "logic/duel/learners.hpp"

namespace arcade::duel {

struct Contest {
    const char* name;
    std::unique_ptr<Rules> (*make_rules)(Random);
    std::unique_ptr<Opponent> (*make_learner)(Random);
    std::unique_ptr<Rules> (*make_ladder_rules)(Random) = make_rules;
};
inline constexpr Contest rps{"rps", make_rps, make_rps_learner};
inline constexpr Contest fighters{"fighters", make_fighters, make_fighters_learner};
inline constexpr Contest cards{"cards", make_cards, make_cards_learner, make_balanced_cards};

/// It is told the round before, if there was one.
using Player = std::function<Choice(const Game&, const std::optional<Round>&)>;

/// The first of the user's options that beats it, or else the first. A hand is sorted, so in cards
/// this wins as cheaply as it can, or throws the lowest away.
inline Choice reply_to(const Rules& rules, const Choice& theirs) {
    const Choices& options = rules.options(Side::you);
    const auto winner = std::ranges::find_if(
        options, [&](const Choice& ours) { return rules.judge(ours, theirs) == Result::win; });
    return winner != options.end() ? *winner : options.front();
}

/// The share of matches, first to 7, won by a player who knows the habit,
/// or by one who plays at random.
inline double ladder_wins(const Contest& contest, int level, bool knows, int matches) {
    int won = 0;
    for (int seed = 0; seed < matches; ++seed) {
        Random random(seed);
        auto made = contest.make_ladder_rules(random.fork());
        const Rules& rules = *made;
        const Pattern pattern = draw_pattern(level, rules, random);
        auto finch = level == ladder_levels ? contest.make_learner(random.fork())
                                            : make_pattern_opponent(pattern, rules, random.fork());
        Game game(std::move(made), std::move(finch), 7);
        for (std::optional<Round> last; !game.winner();) {
            const auto wanted =
                knows ? pattern.next_choice(rules, game.score().rounds(), last) : std::nullopt;
            last = game.play(
                wanted ? reply_to(rules, rules.nearest(*wanted, rules.options(Side::finch)))
                       : random.pick(rules.options(Side::you)));
        }
        if (game.winner() == Side::you) ++won;
    }
    return 1.0 * won / matches;
}

/// The learning Finch's wins less losses in 100 rounds, over 1,000.
inline double learner_net(const Contest& contest, const Player& player, int seed) {
    Random random(seed);
    auto rules = contest.make_rules(random.fork());
    Game game(std::move(rules), contest.make_learner(random.fork()));
    for (std::optional<Round> last; game.score().rounds() < 1000;)
        last = game.play(player(game, last));
    return static_cast<double>(game.score().losses - game.score().wins) / 10;
}

/// Goes round these fighters, or signs.
inline Player cycling(const Choices& choices) {
    return [choices](const Game& game, const auto& /*last*/) {
        return choices[game.score().rounds() % choices.size()];
    };
}

/// Plays `answer` of the Finch's last choice.
template <typename Answer>
Player answering(const Answer& answer) {
    return [answer](const Game& game, const std::optional<Round>& last) {
        return last ? answer(game.rules(), last->finch) : game.rules().options(Side::you).front();
    };
}

/// Draws from all the choices that beat the Finch's last.
inline Player beating_at_random(int seed) {
    const auto random = std::make_shared<Random>(seed);
    return answering([random](const Rules& rules, const Choice& last) {
        Choice answer = last;
        while (rules.judge(answer, last) != Result::win)
            answer = random->pick(rules.options(Side::you));
        return answer;
    });
}

inline Player in_order_of_rank(bool lowest_first) {
    return [lowest_first](const Game& game, const auto& /*last*/) {
        const Choices& hand = game.rules().options(Side::you);
        return lowest_first ? hand.front() : hand.back();
    };
}

/// Runs the Finch's algorithm with another seed, and beats what that chooses. In cards it cannot
/// see the Finch's hand, so it runs the algorithm on a hand that it imagines.
inline Player insider(const Contest& contest, int seed) {
    const std::shared_ptr<Opponent> twin = contest.make_learner(Random(~seed));
    const std::shared_ptr<Rules> imagined = contest.make_rules(Random(~seed));
    const auto foreseen = std::make_shared<Choice>();
    return [=](const Game& game, const std::optional<Round>& last) {
        if (last) {
            twin->reveal(*last);
            imagined->discard_played({imagined->options(Side::you).front(), *foreseen});
        }
        *foreseen = twin->choose(imagined->options(Side::finch));
        return reply_to(game.rules(), *foreseen);
    };
}

}  // namespace arcade::duel
