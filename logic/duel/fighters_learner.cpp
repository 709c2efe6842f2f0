// The learning Finch at fighters. It keeps several theories about what the user's next fighter
// depends on. Each theory names the fighter that would do best if it were right, and is scored on
// how that one would have done. The Finch follows the best theory, once any is doing well.
#include <map>

#include "logic/duel/learners.hpp"

namespace arcade::duel {
namespace {

/// A fighter whose weight has faded below this is forgotten.
constexpr double negligible = 0.05;
/// How much of the past is kept from one round to the next, in a forecast and in a theory's score.
constexpr double forecast_memory = 0.85;
constexpr double score_memory = 0.9;
/// Two wins running, which chance seldom keeps up for long.
constexpr double convincing_score = 1.5;

/// One that no fighter beats more often than it loses to. Being higher in more attributes is the
/// same as a lead in attributes won less lost, so each attribute can be taken alone. If ours is
/// equally likely to be 0 to 8, each point of the user's is worth the same wherever it goes.
Fighter unbeatable_mix(Random& random) {
    const int first = random.below(9);
    const int second = (first + 4) % 9;
    Fighter fighter{{first, second, fighter_points - first - second}};
    random.shuffle(fighter.points);
    return fighter;
}

/// What the user has played in one situation. Fighters go by their place in the options.
struct Record {
    std::map<int, double> weights;  ///< The more recent, the heavier.
    int likeliest = 0;
    int best_reply = 0;
};

struct Theory {
    std::map<int, Record> records;  ///< By situation.
    int situation = 0;              ///< The present one.
    double score = 0;

    const Record* forecast() const {
        return records.contains(situation) ? &records.at(situation) : nullptr;
    }
};

class FightersLearner : public Opponent {
public:
    explicit FightersLearner(Random random) : random_(random) {}

    Choice choose(const Choices& options) override {
        if (all_.empty()) learn_the_rules(options);
        leader_ = nullptr;
        for (const Theory& theory : theories_) {
            if (theory.forecast() != nullptr &&
                (leader_ == nullptr || theory.score > leader_->score))
                leader_ = &theory;
        }
        is_following_ =
            leader_ != nullptr && leader_->score >= convincing_score && !limit_.is_reached();
        return is_following_ ? all_[leader_->forecast()->best_reply] : unbeatable_mix(random_);
    }

    void reveal(const Round& round) override {
        const int user = place_of(round.you);
        foresight_.add(leader_ != nullptr && leader_->forecast()->likeliest == user, is_following_);
        limit_.add(round.result, is_following_);
        for (Theory& theory : theories_) {
            if (const Record* forecast = theory.forecast()) {
                theory.score = score_memory * theory.score + gains_[user][forecast->best_reply];
                // Of two theories that win alike, trust the one that names the very fighter.
                if (forecast->likeliest == user) theory.score += 0.25;
            }
            add(theory.records[theory.situation], user);
        }
        // The first theory has only one situation: that the user has favourites.
        const int count = static_cast<int>(all_.size());
        theories_[2].situation = theories_[1].situation * count + user;  // Their last two.
        theories_[1].situation = user;                                   // Their last.
        theories_[3].situation = place_of(round.finch);                  // The Finch's last.
    }

    std::optional<Foresight> foresight() const override { return foresight_; }

private:
    void learn_the_rules(const Choices& options) {
        all_ = options;
        for (const Choice& user : all_) {
            std::vector<int>& gains = gains_.emplace_back();
            for (const Choice& ours : all_) {
                gains.push_back(attributes_won(std::get<Fighter>(ours), std::get<Fighter>(user)) -
                                attributes_won(std::get<Fighter>(user), std::get<Fighter>(ours)));
            }
        }
    }

    int place_of(const Choice& choice) const {
        return static_cast<int>(std::ranges::find(all_, choice) - all_.begin());
    }

    void add(Record& record, int user) const {
        for (auto& [fighter, weight] : record.weights) weight *= forecast_memory;
        std::erase_if(record.weights, [](const auto& entry) { return entry.second < negligible; });
        record.weights[user] += 1;

        std::vector<double> expected(all_.size());
        for (const auto& [fighter, weight] : record.weights) {
            for (std::size_t ours = 0; ours < all_.size(); ++ours)
                expected[ours] += weight * gains_[fighter][ours];
        }
        record.best_reply = static_cast<int>(std::ranges::max_element(expected) - expected.begin());
        record.likeliest = std::ranges::max_element(record.weights, {}, [](const auto& entry) {
                               return entry.second;
                           })->first;
    }

    Choices all_;
    std::vector<std::vector<int>> gains_;  ///< For the Finch, as `gains_[user's][its own]`.
    std::array<Theory, 4> theories_;
    const Theory* leader_ = nullptr;  ///< The best of those that have a forecast for this round.
    bool is_following_ = false;
    LossLimit limit_;
    Foresight foresight_{.by_chance = 1.0 / 91};
    Random random_;
};

}  // namespace

std::unique_ptr<Opponent> make_fighters_learner(Random random) {
    return std::make_unique<FightersLearner>(random);
}

}  // namespace arcade::duel
