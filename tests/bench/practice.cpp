// Measures how much thought each rank of Practice takes, and how long its boards take to deal.
#include "logic/puzzle/practice.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>

#include "logic/puzzle/careful.hpp"

int main() {
    using namespace arcade;
    using namespace arcade::puzzle;
    constexpr int deals = 1000;
    std::puts("rank  board  moves  looks: tenth  median  ninth tenth  slowest deal");
    for (int rank = 1; rank <= top_rank; ++rank) {
        std::vector<int> looks;
        std::chrono::duration<double, std::milli> slowest{};
        Puzzle puzzle;
        for (int seed = 1; seed <= deals; ++seed) {
            Random random(seed);
            const auto began = std::chrono::steady_clock::now();
            puzzle = deal_practice(rank, random);
            slowest =
                std::max<decltype(slowest)>(slowest, std::chrono::steady_clock::now() - began);
            // Play new games here, and not the ones that were used to choose the board.
            looks.push_back(careful_player_effort(puzzle, 20'000, random));
        }
        std::ranges::sort(looks);
        std::printf("%4d  %5s  %5zu  %12d  %6d  %11d  %9.1f ms\n", rank,
                    name(puzzle.grid.size).c_str(), puzzle.operations.size(), looks[deals / 10],
                    looks[deals / 2], looks[deals * 9 / 10], slowest.count());
    }
}
