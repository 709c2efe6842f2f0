#include "tui/cli/flags.hpp"

#include "logic/text.hpp"
#include "tui/cli/values.hpp"
#include "tui/errors.hpp"
#include "tui/storage/files.hpp"

namespace arcade::cli {
namespace {

using Text = std::string_view;
using Words = std::vector<std::string>;

/// A flag whose value is one of some words. `set` is given the word's place among them.
Flag choice(std::string command, std::string name, const Words& words, std::string help,
            const std::function<void(Options&, std::size_t)>& set) {
    return {std::move(command), std::move(name), join(words, "|"), std::move(help),
            [=](Options& options, Text text) { set(options, read_word(text, words)); }};
}

Flag toggle(std::string command, std::string name, std::string help, bool Options::*member) {
    return {std::move(command), std::move(name), "", std::move(help),
            [=](Options& options, Text text) { options.*member = read_switch(text); }};
}

void set_secrets(Options& options, Text text) {
    options.guess.secrets.clear();
    for (const Text word : split(text, ", ")) {
        options.guess.secrets.push_back(read_number(word, 1, guess::largest_max));
    }
}

void set_difficulty(Options& options, std::size_t at) {
    options.puzzle.difficulty = puzzle::all_difficulties[at];
}

void set_moves(Options& options, Text text) {
    options.puzzle.moves = read_moves(text);
}

/// The board may not be known yet, so this allows for the biggest.
void set_target(Options& options, Text text) {
    options.puzzle.target = read_number(text, 0, 9 * puzzle::max_side * puzzle::max_side);
}

std::vector<Flag> make_flags() {
    Words rule_sets;
    for (const duel::RuleSet& rules : duel::rule_sets) rule_sets.emplace_back(rules.name);
    Words difficulties;
    for (const auto difficulty : puzzle::all_difficulties) difficulties.push_back(name(difficulty));
    const Words levels{"trace", "debug", "info", "warn", "error", "critical", "off"};

    // clang-format off
    return {
        choice("", "finch", {"auto", "usb", "sim", "off"}, "Which robot (auto on screen, sim headless)",
               [](Options& o, std::size_t at) { o.finch = static_cast<FinchMode>(at); }),
        toggle("", "headless", "Lines of text, no screens", &Options::headless),
        toggle("", "json", "Headless, as JSON Lines", &Options::json),
        {"", "seed", "N", "The same seed and input give the same output",
         [](Options& o, Text text) { o.seed = read_seed(text); }},
        {"", "robot-log", "FILE", "Write what the robot is told, as JSON Lines",
         [](Options& o, Text text) { o.robot_log = typed_path(text); }},
        {"", "quiet", "", "No buzzer (--no-quiet undoes it)",
         [](Options& o, Text text) { o.limits.quiet = read_switch(text); }},
        {"", "still", "", "No wheels (--no-still undoes it)",
         [](Options& o, Text text) { o.limits.still = read_switch(text); }},
        {"", "no-history", "", "Write no history and no autosave",
         [](Options& o, Text text) { o.history = !read_switch(text); }},
        toggle("", "ascii", "Draw with ASCII alone", &Options::ascii),
        {"", "log-level", "LEVEL", listed(levels, "or") + " (info)",
         [=](Options& o, Text text) { o.log_level = levels[read_word(text, levels)]; }},

        choice("guess", "rules", {"match", "classic"}, "A match of 3 to 5 games, or play until you stop",
               [](Options& o, std::size_t at) { o.guess.rules = static_cast<guess::Rules>(at); }),
        {"guess", "max", "N", "The highest number under classic rules (100)",
         [](Options& o, Text text) { o.guess.max = read_number(text, 1, guess::largest_max); }},
        {"guess", "secrets", "A,B,...", "Fix the first secrets, for teaching", set_secrets},

        choice("duel", "rules", rule_sets, "What to duel with",
               [](Options& o, std::size_t at) { o.duel.rules = &duel::rule_sets[at]; }),
        choice("duel", "opponent", {"random", "learning"}, "A learning Finch predicts you (rps only)",
               [](Options& o, std::size_t at) { o.duel.strategy = static_cast<duel::Strategy>(at); }),

        choice("puzzle", "difficulty", difficulties, "Sets the moves and the target (medium)", set_difficulty),
        {"puzzle", "size", "RxC", "Rows and columns, 1 to 26 each (6x6)",
         [](Options& o, Text text) { o.puzzle.size = read_size(text); }},
        {"puzzle", "moves", "N", "1 to 999", set_moves},
        {"puzzle", "target", "N", "0 to 9 for each cell", set_target},
        choice("puzzle", "ops", {"mixed", "plus"}, "All four operations, or + alone",
               [](Options& o, std::size_t at) { o.puzzle.mixed = at == 0; }),

        choice("solve", "difficulty", difficulties, "For what the file leaves out (medium)", set_difficulty),
        {"solve", "moves", "N", "Instead of the file's moves", set_moves},
        {"solve", "target", "N", "Instead of the file's target", set_target},
        {"solve", "time", "SECONDS", "Give up on a proof after this long (10)",
         [](Options& o, Text text) { o.solve_time = read_seconds(text); }},

        toggle("robot", "watch", "Check each robot as it is plugged in, until Ctrl-C", &Options::watch),
        toggle("stats", "reset", "Clear the scores, after asking", &Options::reset),
    };
    // clang-format on
}

}  // namespace

const std::vector<Flag>& flags() {
    static const std::vector<Flag> table = make_flags();
    return table;
}

void Setting::apply(Options& options) const {
    try {
        flag->set(options, text);
    } catch (const UsageError& error) {
        throw UsageError(source + ": " + error.what());
    }
}

}  // namespace arcade::cli
