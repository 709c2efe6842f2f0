// `finch-arcade solve`: finds the best solution to a board file, and proves that it is the best if
// there is time.
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "logic/base/text.hpp"
#include "tui/games/puzzle/headless/events.hpp"
#include "tui/games/puzzle/headless/headless.hpp"
#include "tui/games/puzzle/headless/sentences.hpp"
#include "tui/games/puzzle/words.hpp"

namespace arcade::puzzle {
namespace {

using headless::Console;

/// Shows the search's progress on one line of standard error, if that is a terminal. The line is
/// rewritten as the search goes on, and erased when this object is destroyed.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() {
        if (last_update_ > 0s) write_all(STDERR_FILENO, blank_line_);
    }

    /// Shows the time spent and the best sum found so far, at most ten times a second.
    void update(Duration elapsed, int sum, int target) {
        if (elapsed < last_update_ + 100ms || !isatty(STDERR_FILENO)) return;
        last_update_ = elapsed;
        const std::string text = fmt::format("Searching for {:.1f} s. Best so far: {}, {}",
                                             std::chrono::duration<double>(elapsed).count(), sum,
                                             words::gap_to_target(sum, target));
        write_all(STDERR_FILENO, overwriting_line(text));
    }

private:
    /// Returns `text` with the padding and carriage returns that make it replace the current line.
    static std::string overwriting_line(const std::string& text) {
        return fmt::format("\r{:60}\r", text);
    }

    /// The text that erases the line. It is built in advance, because formatting can throw and a
    /// destructor must not.
    std::string blank_line_ = overwriting_line("");
    Duration last_update_{};  ///< The elapsed time at the last update, or 0 before the first.
};

/// Prints the solution, followed by the arithmetic of each move.
void report_solution(Console& console, const Position& position, const Solution& solution) {
    const std::string picks =
        solution.picks.empty() ? "No moves are left." : "Pick: " + name(solution.picks);
    console.report(words::describe_solution(solution, position.target()) + '\n' + picks,
                   solution_event(solution, position.target()));
    if (!solution.picks.empty()) console.say('\n' + solution_in_words(position, solution.picks));
}

}  // namespace

void solve_file(Console& console, const PuzzleOptions& options) {
    Session& session = console.session();
    const Time start_time = session.now();
    const Save save = file_from_flags(session, options).save;
    const Position position(save.puzzle, save.played);

    Solution best;
    const auto search = [&] {
        ProgressLine progress;
        const auto keep_going = [&](const Solution& best_so_far) {
            best = best_so_far;
            console.loop().check_signals();
            progress.update(session.now() - start_time, best_so_far.sum, position.target());
            return session.now() - start_time <
                   std::chrono::duration<double>(options.solve_seconds);
        };
        best = solve(position, keep_going, save.best_continuation);
    };
    headless::run_then_report(search, [&] { report_solution(console, position, best); });
    if (!options.review) return;
    console.say("");
    report_review(console, save.puzzle, save.played);
}

}  // namespace arcade::puzzle
