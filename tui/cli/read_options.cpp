#include "tui/cli/read_options.hpp"

#include <map>

#include "tui/cli/command_line.hpp"
#include "tui/cli/config.hpp"
#include "tui/errors.hpp"
#include "tui/storage/files.hpp"

namespace arcade::cli {
namespace {

/// Where each flag's value came from, by the flag's name.
struct Sources {
    std::map<std::string, std::string> by_name;

    void apply(const std::vector<Setting>& settings, Options& options) {
        for (const Setting& setting : settings) {
            setting.apply(options);
            by_name[setting.flag->name] = setting.source;
        }
    }
    bool typed(const std::string& name) const {
        return by_name.contains(name) && by_name.at(name) == "--" + name;
    }
    void blame(const std::string& name, const std::optional<std::string>& objection) const {
        if (objection) throw UsageError(by_name.at(name) + ": " + *objection);
    }
};

std::vector<Setting> read_config(const CommandLine& line) {
    constexpr std::size_t max_bytes = 1 << 16;
    const Path path = line.config ? Path(*line.config) : folder(Home::config) / "config.toml";
    if (!line.config && !file_exists(path)) return {};
    return parse_config(read_file(path, max_bytes), shown(path), line.command);
}

void check_guess(const guess::Settings& settings, const Sources& sources) {
    const bool match = settings.rules == guess::Rules::match;
    if (match && sources.typed("max")) {
        sources.blame("max", "a match asks for its range; add --rules classic");
    }
    const int max = match ? guess::match_ranges.back() : settings.max;
    sources.blame("secrets", guess::check_secrets(settings.secrets, max));
}

void check_duel(duel::Settings& settings, const Sources& sources) {
    if (settings.strategy != duel::Strategy::learning || settings.rules->learnable) return;
    if (sources.typed("opponent")) sources.blame("opponent", "learning goes with --rules rps only");
    settings.strategy = duel::Strategy::random;  // A default holds only where it can.
}

/// Typed flags beat the file. They are for that board alone, and not for the games after it.
void aim_at_file(Options& options, const puzzle::Settings& configured, const Sources& sources) {
    if (sources.typed("size")) sources.blame("size", "a board file has a size of its own");
    if (sources.typed("moves")) options.file_overrides.moves = options.puzzle.moves;
    if (sources.typed("target")) options.file_overrides.target = options.puzzle.target;
    if (sources.typed("ops")) options.file_overrides.mixed = options.puzzle.mixed;
    options.puzzle.moves = configured.moves;
    options.puzzle.target = configured.target;
}

}  // namespace

std::optional<Options> read_options(int argc, const char* const* argv) {
    const auto line = parse_command_line(argc, argv);
    if (!line) return {};
    if (line->file == "") throw UsageError("the board file's name is empty");

    Options options{.command = line->command, .file = line->file.value_or("")};
    Sources sources;
    sources.apply(read_config(*line), options);
    const puzzle::Settings configured = options.puzzle;
    sources.apply(line->settings, options);

    check_guess(options.guess, sources);
    check_duel(options.duel, sources);
    if (line->file) {
        aim_at_file(options, configured, sources);
    } else if (options.puzzle.target) {
        sources.blame("target", puzzle::check_target(*options.puzzle.target, options.puzzle.size));
    }
    return options;
}

}  // namespace arcade::cli
