#include "logic/duel/fighters.hpp"

#include <algorithm>

#include "logic/duel/rules.hpp"

namespace arcade::duel {
namespace {

/// The rule set for fighters. Both sides may play any legal fighter in every round.
class Fighters : public Rules {
public:
    Fighters() {
        for (int strength = 0; strength <= fighter_points; ++strength) {
            for (int agility = 0; strength + agility <= fighter_points; ++agility) {
                const int health = fighter_points - strength - agility;
                all_fighters_.emplace_back(Fighter{{strength, agility, health}});
            }
        }
    }

    const Choices& options(Side /*side*/) const override { return all_fighters_; }

    Result judge(const Choice& user_choice, const Choice& finch_choice) const override {
        const auto& user_fighter = std::get<Fighter>(user_choice);
        const auto& finch_fighter = std::get<Fighter>(finch_choice);
        return compare(attributes_won(user_fighter, finch_fighter),
                       attributes_won(finch_fighter, user_fighter));
    }

    /// Returns every rearrangement of the fighters 0 6 6, 2 5 5 and 2 4 6.
    Choices distinct_choices() const override {
        Choices fighters;
        for (Fighter fighter : {Fighter{{0, 6, 6}}, Fighter{{2, 5, 5}}, Fighter{{2, 4, 6}}}) {
            do {
                fighters.emplace_back(fighter);
            } while (std::ranges::next_permutation(fighter.points).found);
        }
        return fighters;
    }

    /// Rotates the fighter's points one place to the right, so 5 4 3 gives 3 5 4.
    Choice transformed(const Choice& choice) const override {
        const auto [strength, agility, health] = std::get<Fighter>(choice).points;
        return Fighter{{health, strength, agility}};
    }

private:
    Choices all_fighters_;
};

}  // namespace

std::unique_ptr<Rules> make_fighters(Random /*random*/) {
    return std::make_unique<Fighters>();
}

int attributes_won(const Fighter& fighter, const Fighter& rival) {
    int won = 0;
    for (std::size_t attribute = 0; attribute < fighter.points.size(); ++attribute) {
        if (fighter.points[attribute] > rival.points[attribute]) ++won;
    }
    return won;
}

std::string name(const Fighter& fighter) {
    const auto [strength, agility, health] = fighter.points;
    return std::to_string(strength) + ' ' + std::to_string(agility) + ' ' + std::to_string(health);
}

Colour colour(const Fighter& fighter) {
    const auto [strength, agility, health] = fighter.points;
    return {.red = brightness(strength, fighter_points),
            .green = brightness(agility, fighter_points),
            .blue = brightness(health, fighter_points)};
}

}  // namespace arcade::duel
