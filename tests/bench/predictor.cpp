// Measures the learning opponent against recorded people and scripted players.
// Usage: bench_predictor FILE, where each line of FILE is one person's signs, such as "rrpsp".
#include "logic/duel/predictor.hpp"

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>

#include "tests/support/rps_players.hpp"

namespace arcade::duel {
namespace {

using Game = std::vector<Sign>;

constexpr int seeds = 20;
constexpr int scripted_rounds = 1000;

/// Reads one game from each line of the file. Returns no games if any letter is not r, p or s.
std::vector<Game> read_games(const char* path) {
    std::vector<Game> games;
    std::ifstream file(path);
    for (std::string line; file >> line;) {
        Game& game = games.emplace_back();
        for (const char letter : line) {
            const std::size_t sign = std::string_view("rps").find(letter);
            if (sign == std::string_view::npos) return {};
            game.push_back(all_signs[sign]);
        }
    }
    return games;
}

/// Replays up to `most_rounds` rounds of each game against a new learning opponent. Returns the
/// Finch's wins minus its losses per 100 rounds.
double replay(const std::vector<Game>& games, std::size_t most_rounds) {
    Random random(1);
    double net = 0;
    double rounds = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        for (const Game& game : games) {
            Predictor predictor(random.fork());
            auto next = game.begin();
            const Tally score = play(
                predictor, [&](Sign, Sign) { return *next++; }, std::min(game.size(), most_rounds));
            net += score.net();
            rounds += score.rounds;
        }
    }
    return 100 * net / rounds;
}

void report_people(const char* label, const std::vector<Game>& games) {
    if (games.empty()) return;
    std::cout << "  " << label << ", " << games.size() << " games: " << replay(games, SIZE_MAX)
              << " whole, " << replay(games, 30) << " in the first 30 rounds\n";
}

std::vector<Game> every_other(const std::vector<Game>& games, std::size_t first) {
    std::vector<Game> half;
    for (std::size_t i = first; i < games.size(); i += 2) half.push_back(games[i]);
    return half;
}

void report_script(const char* label, Sign (*player)(Sign, Sign)) {
    int worst = scripted_rounds;
    for (int seed = 0; seed < seeds; ++seed) {
        Predictor predictor{Random(seed)};
        worst = std::min(worst, play(predictor, player, scripted_rounds).net());
    }
    std::cout << "  " << label << ": " << worst << '\n';
}

void report_time() {
    constexpr int rounds = 1'000'000;
    Random random(1);
    Predictor predictor(random.fork());
    const auto start = std::chrono::steady_clock::now();
    play(
        predictor, [&](Sign, Sign) { return random.pick(all_signs); }, rounds);
    const std::chrono::duration<double, std::micro> time = std::chrono::steady_clock::now() - start;
    std::cout << "A round takes " << time.count() / rounds << " microseconds, in "
              << sizeof(Predictor) << " bytes\n";
}

void report(const std::vector<Game>& games) {
    std::cout << std::fixed << std::setprecision(2);
    std::cout << "Wins less losses in 100 rounds, the mean of " << seeds << " seeds\n";
    report_people("all lines", games);
    report_people("odd lines, used in tuning", every_other(games, 0));
    report_people("even lines", every_other(games, 1));
    std::cout << "Wins less losses in " << scripted_rounds << " rounds, with the worst seed\n";
    report_script("always rock", always_rock);
    report_script("a rotation", rotation);
    report_script("beat the last move", beat_the_last_move);
    report_time();
}

}  // namespace
}  // namespace arcade::duel

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "usage: bench_predictor FILE\n";
        return 2;
    }
    const auto games = arcade::duel::read_games(argv[1]);
    if (games.empty()) {
        std::cerr << argv[1] << ": expected lines of the letters r, p and s\n";
        return 1;
    }
    arcade::duel::report(games);
}
