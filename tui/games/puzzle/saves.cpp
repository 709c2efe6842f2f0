#include "tui/games/puzzle/saves.hpp"

#include <algorithm>
#include <cstdio>

#include "logic/puzzle/file/messages.hpp"
#include "logic/text.hpp"
#include "logic/unicode.hpp"
#include "tui/errors.hpp"

namespace arcade::puzzle {
namespace {

std::optional<Save> try_to_load(const Path& path) {
    if (!file_exists(path)) return {};
    try {
        return load_puzzle(path).save;
    } catch (const FileError&) {
        return {};
    }
}

/// A mistyped key can pass for a heading. Saying what was chosen in its place shows the slip.
std::string what_was_chosen(const BoardFile& file, const Overrides& overrides,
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

bool have_same_bytes(const Path& one, const Path& other) {
    try {
        return read_file(one, max_file_bytes) == read_file(other, max_file_bytes);
    } catch (const FileError&) {
        return false;
    }
}

}  // namespace

Loaded load_puzzle(const Path& path, const Settings& defaults, const Overrides& overrides,
                   Random random) {
    try {
        const auto file = read_board_file(read_file(path, max_file_bytes));
        const Overrides used = file.played.empty() ? overrides : Overrides{};
        if (used.target && !is_valid_target(*used.target, file.grid.size)) {
            throw UsageError("--target: " + target_rule(file.grid.size));
        }
        const Save save = set_up(file, defaults, used, random);
        return {save, what_was_chosen(file, used, save.puzzle)};
    } catch (const BadFile& error) {
        throw FileError(shown(path) + ": " + error.what());
    }
}

void save_puzzle(const Path& path, const Save& save) {
    write_file(path, write_board_file(save));
}

Path saves_folder() {
    return folder(Home::data) / "saves";
}

Path save_path(std::string_view name) {
    name = trim(name);
    if (name.empty()) throw FileError("type a name for the save");
    if (name.find('/') != std::string_view::npos || name.starts_with('.')) {
        throw FileError("a name cannot have a / in it, or start with a dot");
    }
    return saves_folder() / (printable(name) + (name.ends_with(".puzzle") ? "" : ".puzzle"));
}

std::vector<Path> list_saves() {
    std::vector<std::pair<std::filesystem::file_time_type, Path>> found;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(saves_folder(), ignored)) {
        const bool hidden = entry.path().filename().native().starts_with('.');
        if (hidden || !entry.is_regular_file(ignored)) continue;
        found.emplace_back(entry.last_write_time(ignored), entry.path());
    }
    std::ranges::sort(found, std::greater());
    std::vector<Path> paths(found.size());
    std::ranges::transform(found, paths.begin(), [](const auto& save) { return save.second; });
    return paths;
}

Path autosave_path() {
    return folder(Home::data) / "autosave.puzzle";
}

std::optional<Save> load_autosave() {
    return try_to_load(autosave_path());
}

std::string set_autosave_aside() {
    const auto game = load_autosave();
    const auto is_superseded = [&](const Path& path) {
        const auto older = try_to_load(path);
        return game && older && older->puzzle == game->puzzle &&
               std::ranges::mismatch(older->played, game->played).in1 == older->played.end();
    };
    const auto place = [&]() -> Path {
        for (const Path& path : list_saves()) {
            if (have_same_bytes(path, autosave_path())) return path;
        }
        for (int number = 1;; ++number) {
            Path path = save_path("Unfinished " + std::to_string(number));
            if (!file_exists(path) || is_superseded(path)) return path;
        }
    }();
    make_folder(saves_folder());
    if (std::rename(autosave_path().c_str(), place.c_str()) != 0) fail("move", autosave_path());
    return shown(place.stem());
}

}  // namespace arcade::puzzle
