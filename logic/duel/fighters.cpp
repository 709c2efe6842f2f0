#include "logic/duel/fighters.hpp"

#include <algorithm>

#include "logic/duel/rules.hpp"

namespace arcade::duel {
namespace {

class Fighters : public Rules {
public:
    Fighters() {
        for (int strength = 0; strength <= fighter_points; ++strength) {
            for (int agility = 0; strength + agility <= fighter_points; ++agility) {
                all_.emplace_back(
                    Fighter{{strength, agility, fighter_points - strength - agility}});
            }
        }
    }

    const Choices& options(Side /*side*/) const override { return all_; }

    Result judge(const Choice& you, const Choice& finch) const override {
        const auto& yours = std::get<Fighter>(you);
        const auto& theirs = std::get<Fighter>(finch);
        return compare(attributes_won(yours, theirs), attributes_won(theirs, yours));
    }

    Choices landmarks() const override {
        Choices fighters;
        for (Fighter fighter : {Fighter{{0, 6, 6}}, Fighter{{2, 5, 5}}, Fighter{{2, 4, 6}}}) {
            do {
                fighters.emplace_back(fighter);
            } while (std::ranges::next_permutation(fighter.points).found);
        }
        return fighters;
    }

    /// Each number moves one place to the right, and the last comes round to the front.
    Choice step_from(const Choice& choice) const override {
        const auto [strength, agility, health] = std::get<Fighter>(choice).points;
        return Fighter{{health, strength, agility}};
    }

private:
    Choices all_;
};

}  // namespace

std::unique_ptr<Rules> make_fighters(Random /*random*/) {
    return std::make_unique<Fighters>();
}

int attributes_won(const Fighter& one, const Fighter& other) {
    int won = 0;
    for (std::size_t at = 0; at < one.points.size(); ++at) won += one.points[at] > other.points[at];
    return won;
}

std::string name(const Fighter& fighter) {
    const auto [strength, agility, health] = fighter.points;
    return std::to_string(strength) + ' ' + std::to_string(agility) + ' ' + std::to_string(health);
}

Colour colour(const Fighter& fighter) {
    const auto [strength, agility, health] = fighter.points;
    return {brightness(strength, fighter_points), brightness(agility, fighter_points),
            brightness(health, fighter_points)};
}

}  // namespace arcade::duel
