#include "tui/games/puzzle/store/saves.hpp"

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "logic/puzzle/file/messages.hpp"
#include "tui/errors.hpp"
#include "tui/games/puzzle/options.hpp"

namespace arcade::puzzle {
namespace {

/// Returns a warning that says what was chosen for a missing target or number of moves, or an empty
/// string if neither is missing. A mistyped key is read as a heading, so its setting goes missing,
/// and this warning lets the player notice.
std::string remark_on_missing_settings(const BoardFile& file, const Overrides& overrides,
                                       const Puzzle& puzzle) {
    std::vector<std::string> missing;
    std::vector<std::string> chosen;
    if (!file.target && !overrides.target) {
        missing.emplace_back("target");
        chosen.push_back("a target of " + std::to_string(puzzle.target));
    }
    if (!file.moves && !overrides.moves) {
        missing.emplace_back("moves");
        chosen.push_back(counted(std::ssize(puzzle.operations), "move"));
    }
    if (missing.empty()) return {};
    return "The file gives no " + listed(missing, "or") + ", so the game chose " + listed(chosen) +
           '.';
}

/// Returns a warning if the file seems to contain two boards, or else an empty string.
std::string remark_on_joined_boards(const BoardFile& file) {
    if (file.gap_line_number == 0) return {};
    return "The gap at line " + std::to_string(file.gap_line_number) +
           " seems to part two boards, but a file holds one, so they were read as one of " +
           name(file.grid.size) + '.';
}

}  // namespace

LoadedPuzzle load_puzzle(const Path& path, const Settings& defaults, const Overrides& overrides,
                         Random random) {
    try {
        const auto file = read_board_file(read_file(path, max_file_bytes));
        const Overrides applied_overrides = file.played.empty() ? overrides : Overrides{};
        if (applied_overrides.target &&
            !is_valid_target(*applied_overrides.target, file.grid.size)) {
            throw UsageError("--target: " + target_rule(file.grid.size));
        }
        // Drop a default target that is too high for this board. No warning is needed here, because
        // the remarks say which target was chosen instead.
        Settings fitted_defaults = defaults;
        set_size(fitted_defaults, file.grid.size, [](const std::string&) {});
        const Save save = set_up(file, fitted_defaults, applied_overrides, random);
        std::vector remarks{remark_on_joined_boards(file),
                            remark_on_missing_settings(file, applied_overrides, save.puzzle)};
        std::erase(remarks, "");
        constexpr int first_recent_format = 3;
        return {.save = save,
                .remarks = join(remarks, " "),
                .is_format_3_or_later = file.version.value_or(0) >= first_recent_format};
    } catch (const BadFile& error) {
        throw FileError(printable_path(path) + ": " + error.what());
    }
}

std::optional<Save> try_to_load(const Path& path) {
    try {
        return load_puzzle(path).save;
    } catch (const FileError&) {
        return {};
    }
}

void save_puzzle(const Path& path, const Save& save) {
    write_file(path, write_board_file(save));
}

Path saves_folder() {
    return app_folder(XdgBase::data) / "saves";
}

std::vector<Path> list_saves() {
    std::vector<Path> files;
    for (const std::string& name : list_folder(saves_folder())) {
        std::error_code ignored;  // List a file that cannot be checked. Opening it shows the error.
        if (!name.starts_with('.') && !is_directory(saves_folder() / name, ignored))
            files.push_back(saves_folder() / name);
    }
    sort_newest_first(files);
    return files;
}

Path save_path(std::string_view name) {
    name = trim(name);
    if (name.empty()) throw FileError("type a name for the save");
    if (name.find('/') != std::string_view::npos || name.starts_with('.')) {
        throw FileError("a name cannot have a / in it, or start with a dot");
    }
    return saves_folder() / (printable(name) + (name.ends_with(".puzzle") ? "" : ".puzzle"));
}

}  // namespace arcade::puzzle
