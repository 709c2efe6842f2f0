#include "logic/base/random.hpp"
#include "logic/duel/habits.hpp"
#include "tests/support/catch.hpp"
#include "tui/games/duel/words.hpp"

namespace arcade::duel {
namespace {

std::string in_words(const HabitTracker& habits) {
    const auto habit = habits.clearest();
    return habit ? words::describe(*habit, "the Finch") : "none";
}

/// Returns the description of the user's clearest habit, or "none". Each string has one letter (r,
/// p or s) for each round.
std::string habit_in(std::string_view user, std::string_view finch) {
    const auto sign = [](char letter) { return all_signs[std::string_view("rps").find(letter)]; };
    HabitTracker habits;
    for (std::size_t round = 0; round < user.size(); ++round)
        habits.add(sign(user[round]), sign(finch[round]));
    return in_words(habits);
}

/// Plays `player` against a random Finch, and returns the description of the player's clearest
/// habit, or "none". `player` is called with both signs from the previous round.
template <typename Player>
std::string habit_of(Player player, int rounds, Random& random) {
    HabitTracker habits;
    Sign user = Sign::rock;
    Sign finch = Sign::rock;
    for (int round = 0; round < rounds; ++round) {
        user = player(user, finch);
        finch = random.pick(all_signs);
        habits.add(user, finch);
    }
    return in_words(habits);
}

}  // namespace

TEST_CASE("a few rounds show no habit") {
    CHECK(habit_in("", "") == "none");
    CHECK(habit_in("rrrrr", "rpsrp") == "none");
}

TEST_CASE("a favourite sign is counted over every round") {
    CHECK(habit_in("rrrrrr", "rpsrps") == "You played rock 6 times out of 6.");
    CHECK(habit_in("sssspsssss", "rpsrrpsrps") == "You played scissors 9 times out of 10.");
}

TEST_CASE("a habit after a loss is counted over the rounds that follow one") {
    // Nine losses, all but the last followed by paper. The other rounds are ties.
    CHECK(habit_in("rpsprprrpssprpspsprs", "pprppprppsrppprprpps") ==
          "After a loss you switched to paper 8 times out of 9.");
}

TEST_CASE("a rotation is named by its direction") {
    CHECK(habit_in("rpsrpsrpsr", "rrsppsrspr") ==
          "You moved to the sign that beats your last one 9 times out of 9.");
    CHECK(habit_in("rsprsprspr", "rrsppsrspr") ==
          "You moved to the sign that loses to your last one 9 times out of 9.");
}

TEST_CASE("answering the Finch's last sign is a habit") {
    Random random(1);
    CHECK(habit_of([](Sign, Sign finch) { return finch; }, 30, random) ==
          "You copied the Finch's last sign 29 times out of 29.");
    CHECK(habit_of([](Sign, Sign finch) { return winner_over(finch); }, 30, random) ==
          "You played what beats the Finch's last sign 29 times out of 29.");
}

TEST_CASE("staying after a win is a habit, and so is never staying") {
    Random random(2);
    const auto stays_after_a_win = [&](Sign user, Sign finch) {
        return user == winner_over(finch) ? user : random.pick(all_signs);
    };
    CHECK_THAT(habit_of(stays_after_a_win, 100, random), has("After a win you kept the same sign"));
    const auto never_stays = [&](Sign user, Sign) {
        return random.below(2) == 0 ? winner_over(user) : winner_over(winner_over(user));
    };
    CHECK(habit_of(never_stays, 200, random) == "You changed sign 199 times out of 199.");
}

TEST_CASE("a random player is seldom told of a habit") {
    const int rounds = GENERATE(10, 30, 100, 1000);
    Random random(3);
    const auto player = [&](Sign, Sign) { return random.pick(all_signs); };
    int habits_reported = 0;
    for (int duel = 0; duel < 1000; ++duel) {
        if (habit_of(player, rounds, random) != "none") ++habits_reported;
    }
    CHECK(habits_reported <= 50);
}

TEST_CASE("a bias too slight to notice is no habit, however long the duel") {
    Random random(4);
    const auto player = [&](Sign, Sign) {
        return random.below(50) == 0 ? Sign::rock : random.pick(all_signs);
    };
    CHECK(habit_of(player, 100'000, random) == "none");
}

}  // namespace arcade::duel
