// `finch-arcade solve`: the best line for a board file, with a proof if there is time for one.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "tui/errors.hpp"
#include "tui/headless/commands.hpp"
#include "tui/session/puzzle_table.hpp"
#include "tui/words/words.hpp"

namespace arcade::headless {
namespace {

/// One line on a terminal, rewritten as the search goes on and wiped when it ends.
class Progress {
public:
    Progress() = default;
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress() {
        if (shown_at_ > 0s) write("");
    }

    void show(Duration elapsed, int sum, int target) {
        if (elapsed < shown_at_ + 100ms || !isatty(STDERR_FILENO)) return;
        shown_at_ = elapsed;
        write(fmt::format("Searching for {:.1f} s. Best so far: {}, {}",
                          std::chrono::duration<double>(elapsed).count(), sum,
                          words::gap(sum, target)));
    }

private:
    static void write(const std::string& text) {
        write_all(STDERR_FILENO, fmt::format("\r{:60}\r", text));
    }

    Duration shown_at_{};
};

void report(Console& console, const puzzle::Solution& solution, int target) {
    std::vector<std::string> cells;
    for (const puzzle::Cell cell : solution.line) cells.push_back(name(cell));
    console.report(words::promise(solution, target) + '\n' +
                       (cells.empty() ? "No moves are left." : "Pick: " + name(solution.line)),
                   {{"event", "solution"},
                    {"outcome", name(puzzle::outcome(solution.sum, target))},
                    {"sum", solution.sum},
                    {"target", target},
                    {"proven", solution.proven},
                    {"line", cells}});
}

}  // namespace

void solve(Console& console) {
    Session& session = console.session();
    const RealClock clock;
    const Time began = clock.now();
    const puzzle::Save save = *load_typed_file(session);
    const int target = save.puzzle.target;

    puzzle::Solution best;
    const auto search = [&] {
        Progress progress;
        const auto keep_going = [&](const puzzle::Solution& so_far) {
            best = so_far;
            session.check_signals();
            progress.show(clock.now() - began, so_far.sum, target);
            return clock.now() - began < session.options().solve_time;
        };
        best = puzzle::solve(puzzle::Position(save.puzzle, save.played), keep_going, save.plan);
    };
    play_then(search, [&] { report(console, best, target); });
}

}  // namespace arcade::headless
