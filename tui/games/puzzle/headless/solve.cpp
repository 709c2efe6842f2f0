// `finch-arcade solve`: the best line for a board file, with a proof if there is time for one.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/base/text.hpp"
#include "tui/games/puzzle/headless/events.hpp"
#include "tui/games/puzzle/headless/headless.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
namespace {

using headless::Console;

/// One line on a terminal, rewritten as the search goes on and wiped when it ends.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (shown_at_ > 0s) write_all(STDERR_FILENO, blank_line_);
    }

    void show(Duration elapsed, int sum, int target) {
        if (elapsed < shown_at_ + 100ms || !isatty(STDERR_FILENO)) return;
        shown_at_ = elapsed;
        const std::string text = fmt::format("Searching for {:.1f} s. Best so far: {}, {}",
                                             std::chrono::duration<double>(elapsed).count(), sum,
                                             words::gap(sum, target));
        write_all(STDERR_FILENO, covering_line(text));
    }

private:
    /// Padded, so that it covers whatever was on the line before.
    static std::string covering_line(const std::string& text) {
        return fmt::format("\r{:60}\r", text);
    }

    /// Made ahead of time, because formatting can throw and a destructor must not.
    std::string blank_line_ = covering_line("");
    Duration shown_at_{};
};

void report(Console& console, const Position& position, const Solution& solution) {
    console.report(
        words::best_ending(solution, position.target()) + '\n' +
            (solution.picks.empty() ? "No moves are left." : "Pick: " + name(solution.picks)),
        solution_event(solution, position.target()));
    if (!solution.picks.empty())
        console.say('\n' + join(words::working(position, solution.picks), "\n"));
}

}  // namespace

void solve_file(Console& console, const PuzzleOptions& options) {
    Session& session = console.session();
    const Time began = session.now();
    const Save save = file_from_flags(session, options);
    const Position position(save.puzzle, save.played);

    Solution best;
    const auto search = [&] {
        ProgressLine progress;
        const auto keep_going = [&](const Solution& so_far) {
            best = so_far;
            console.loop().check_signals();
            progress.show(session.now() - began, so_far.sum, position.target());
            return session.now() - began < std::chrono::duration<double>(options.solve_seconds);
        };
        best = solve(position, keep_going, save.plan);
    };
    headless::run_then_report(search, [&] { report(console, position, best); });
    if (!options.review) return;
    console.say("");
    report_review(console, save.puzzle, save.played);
}

}  // namespace arcade::puzzle
