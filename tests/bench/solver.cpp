// Measures every figure in docs/development/solver.md. Name sections to run only those:
// bench_solver latency.
#include "logic/puzzle/solver/solver.hpp"

#include <algorithm>
#include <cstdio>
#include <ctime>
#include <string_view>

#include <sys/resource.h>

#include "logic/puzzle/difficulty.hpp"
#include "logic/puzzle/greedy.hpp"
#include "tests/support/exhaustive.hpp"

namespace arcade::puzzle {
namespace {

/// Measures processor time, which other programs disturb less than they disturb elapsed time.
class Stopwatch {
public:
    double ms() const {
        return 1000.0 * static_cast<double>(std::clock() - start_) / CLOCKS_PER_SEC;
    }

private:
    std::clock_t start_ = std::clock();
};

/// A sorted list of timings, in milliseconds.
class Times {
public:
    void add(double ms) { ms_.insert(std::ranges::upper_bound(ms_, ms), ms); }
    double percentile(int percent) const { return ms_[(ms_.size() * percent + 99) / 100 - 1]; }
    double median() const { return percentile(50); }
    double worst() const { return ms_.back(); }

    /// Calls `job`, records how long it took, and returns its result.
    auto measure(const auto& job) {
        const Stopwatch watch;
        auto result = job();
        add(watch.ms());
        return result;
    }

private:
    std::vector<double> ms_;
};

struct SuccessRate {
    int successes = 0;
    int trials = 0;

    void count(bool happened) {
        successes += happened ? 1 : 0;
        ++trials;
    }
    double percent() const { return 100.0 * successes / trials; }
};

struct Shape {
    Size size;
    int moves;
};

std::string label(Shape shape) {
    return std::to_string(shape.size.rows) + "x" + std::to_string(shape.size.columns) + ", " +
           std::to_string(shape.moves) + " moves";
}

Puzzle dealt(const Settings& settings, int seed) {
    Random random(seed);
    return deal(settings, random);
}

Position aiming_at(int target, Shape shape, int seed) {
    return Position(dealt({.size = shape.size, .moves = shape.moves, .target = target}, seed));
}

Position aiming_too_high(Shape shape, int seed) {
    return aiming_at(9 * shape.size.cells(), shape, seed);
}

/// Runs the solver for about `ms` milliseconds at most, and returns its best solution.
Solution solve_within(const Position& position, double ms) {
    const Stopwatch watch;
    return solve(position, [&](const Solution&) { return watch.ms() < ms; });
}

void difficulty() {
    std::puts("6x6, 1,000 seeds: greedy ends exact, target above, below, deal ms (median, worst)");
    for (const bool mixed : {true, false}) {
        for (const Difficulty level : all_difficulties) {
            SuccessRate exact;
            SuccessRate above;
            Times times;
            for (int seed = 1; seed <= 1000; ++seed) {
                Random random(seed);
                const Puzzle puzzle = times.measure(
                    [&] { return deal({.difficulty = level, .mixed_operations = mixed}, random); });
                exact.count(greedy_player_wins(puzzle, 1, random) == 1);
                above.count(puzzle.target > puzzle.grid.sum());
            }
            std::printf("  %-6s %-5s %5.1f%% %5.1f%% %5.1f%% %5.1f %5.1f\n", name(level).c_str(),
                        mixed ? "mixed" : "plus", exact.percent(), above.percent(),
                        100 - above.percent(), times.median(), times.worst());
        }
    }
}

void proven() {
    std::puts("6x6, 1,000 seeds: hints proven, and ms (median, worst), when every pick is");
    for (const bool at_random : {false, true}) {
        for (const Difficulty level : all_difficulties) {
            SuccessRate proofs;
            Times times;
            for (int seed = 1; seed <= 1000; ++seed) {
                Random random(seed);
                for (Position position(deal({level}, random)); !position.finished();) {
                    const Solution best = times.measure([&] { return hint(position); });
                    proofs.count(best.proven);
                    position.pick(at_random ? random.pick(position.choices()) : best.picks.front());
                }
            }
            std::printf("  %-6s %-6s %5d of %5d %5.2f %5.1f\n", at_random ? "random" : "hinted",
                        name(level).c_str(), proofs.successes, proofs.trials, times.median(),
                        times.worst());
        }
    }
}

void follow_hints(Size size, std::optional<int> moves, int games) {
    std::printf("  %2dx%-2d %7s moves", size.rows, size.columns,
                moves ? std::to_string(*moves).c_str() : "default");
    for (const Difficulty level : all_difficulties) {
        SuccessRate exact;
        for (int seed = 1; seed <= games; ++seed) {
            Position position(dealt({level, size, moves}, seed));
            while (!position.finished()) position.pick(hint(position).picks.front());
            exact.count(position.sum() == position.target());
        }
        std::printf("  %4d of %4d", exact.successes, exact.trials);
    }
    std::puts("");
}

void following() {
    std::puts("Games that end exact by fresh hints, with no promised line: easy, medium, hard");
    for (const int side : {3, 6}) follow_hints({side, side}, {}, 1000);
    for (const int side : {9, 15, 26}) follow_hints({side, side}, {}, 100);
    follow_hints({6, 6}, 120, 30);
    follow_hints({26, 26}, 200, 30);
    follow_hints({26, 26}, max_moves, 3);
}

/// Times dealing a puzzle of this shape at each difficulty. Also times hints for those puzzles, and
/// for targets at or near the lowest and highest possible sums.
void time_shape(Shape shape, Times& deals, Times& hints) {
    const auto time_hints = [&](Position position) {
        hints.measure([&] { return hint(position); });
        position.pick({0, 0});
        hints.measure([&] { return hint(position); });
    };
    int seed = 0;
    for (const Difficulty level : all_difficulties) {
        time_hints(Position(deals.measure([&] {
            return dealt({level, shape.size, shape.moves}, ++seed);
        })));
    }
    for (const int per_cell : {0, 1, 8, 9}) {
        time_hints(aiming_at(per_cell * shape.size.cells(), shape, ++seed));
    }
}

void latency() {
    std::puts("Worst ms of a deal / a hint, with 1, 6, 20, 60, 200 and 999 moves");
    for (const Size size :
         {Size{1, 2}, {2, 2}, {3, 3}, {1, 26}, {6, 6}, {9, 9}, {15, 15}, {26, 26}}) {
        std::printf("  %2dx%-2d", size.rows, size.columns);
        for (const int moves : {1, 6, 20, 60, 200, max_moves}) {
            Times deals;
            Times hints;
            time_shape({size, moves}, deals, hints);
            std::printf("  %4.1f / %4.1f", deals.worst(), hints.worst());
        }
        std::puts("");
    }
}

void prove_within(double ms, Shape shape, int target, int boards) {
    SuccessRate proofs;
    Times times;
    for (int seed = 1; seed <= boards; ++seed) {
        const Position position = aiming_at(target, shape, seed);
        proofs.count(times.measure([&] { return solve_within(position, ms); }).proven);
    }
    std::printf("  %s, target %d, %.0f s: %d of %d %6.0f %6.0f\n", label(shape).c_str(), target,
                ms / 1000, proofs.successes, proofs.trials, times.median(), times.percentile(90));
}

void unreachable() {
    std::puts("Targets out of reach: proven in the time given, and ms (median, 90th percentile)");
    prove_within(1000, {{6, 6}, 20}, 324, 200);
    prove_within(10'000, {{9, 9}, 32}, 729, 100);
}

void hardest() {
    std::puts("The hardest proofs: proven in the time given, and ms (median, 90th percentile)");
    prove_within(1000, {{6, 6}, 28}, 324, 200);
    prove_within(1000, {{6, 6}, 20}, 0, 200);
    SuccessRate proofs;
    Times times;
    for (const Difficulty level : all_difficulties) {
        for (int seed = 1; seed <= 200; ++seed) {
            Random random(seed);
            for (Position position(deal({level, {12, 12}}, random)); !position.finished();) {
                proofs.count(times.measure([&] { return hint(position); }).proven);
                position.pick(random.pick(position.choices()));
            }
        }
    }
    std::printf("  12x12, hints after random picks: %d of %d, worst %.0f ms\n", proofs.successes,
                proofs.trials, times.worst());
}

void exhaustive() {
    std::puts("Target too high, 3 boards: median ms of exhaustive search, of solve, and agreement");
    for (const Shape shape : {Shape{{4, 4}, 6}, {{5, 5}, 6}, {{6, 6}, 6}, {{5, 5}, 7}}) {
        Times plain;
        Times clever;
        SuccessRate agreed;
        for (int seed = 1; seed <= 3; ++seed) {
            const Position position = aiming_too_high(shape, seed);
            const int sum = plain.measure([&] { return best_sum(position); });
            agreed.count(clever.measure([&] { return solve_within(position, 1000); }).sum == sum);
        }
        std::printf("  %s %6.0f %5.2f  %d of %d\n", label(shape).c_str(), plain.median(),
                    clever.median(), agreed.successes, agreed.trials);
    }
}

void memory() {
    std::puts("10 s of solve, target too high: longest ms between progress calls, peak MB so far");
    for (const Shape shape :
         {Shape{{6, 6}, 999}, {{26, 26}, 999}, {{26, 26}, 440}, {{17, 17}, 999}}) {
        const Stopwatch watch;
        double last_call = 0;
        double longest_gap = 0;
        solve(aiming_too_high(shape, 1), [&](const Solution&) {
            const double now = watch.ms();
            longest_gap = std::max(longest_gap, now - last_call);
            last_call = now;
            return now < 10'000;
        });
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        std::printf("  %-16s %5.1f %4ld\n", label(shape).c_str(), longest_gap,
                    usage.ru_maxrss / 1024);
    }
}

}  // namespace
}  // namespace arcade::puzzle

int main(int argc, char** argv) {
    using namespace arcade::puzzle;
    using Section = std::pair<std::string_view, void (*)()>;
    const std::vector<std::string_view> wanted(argv + 1, argv + argc);
    for (const auto& [name, run] : {Section{"difficulty", difficulty},
                                    {"proven", proven},
                                    {"following", following},
                                    {"latency", latency},
                                    {"unreachable", unreachable},
                                    {"hardest", hardest},
                                    {"exhaustive", exhaustive},
                                    {"memory", memory}}) {
        if (wanted.empty() || std::ranges::count(wanted, name) > 0) run();
        std::fflush(stdout);
    }
}
