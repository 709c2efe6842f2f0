#include "tui/storage/saves.hpp"

#include <algorithm>
#include <cstdio>

#include "logic/text.hpp"
#include "logic/unicode.hpp"
#include "tui/errors.hpp"

namespace arcade {
namespace {

std::optional<puzzle::Save> try_to_load(const Path& path) {
    if (!file_exists(path)) return {};
    try {
        return load_puzzle(path);
    } catch (const FileError&) {
        return {};
    }
}

bool have_same_bytes(const Path& one, const Path& other) {
    try {
        return read_file(one, puzzle::max_file_bytes) == read_file(other, puzzle::max_file_bytes);
    } catch (const FileError&) {
        return false;
    }
}

}  // namespace

puzzle::Save load_puzzle(const Path& path, const puzzle::Settings& defaults,
                         const puzzle::Overrides& overrides, Random random) {
    try {
        const auto file = puzzle::read_board_file(read_file(path, puzzle::max_file_bytes));
        if (overrides.target && file.played.empty()) {
            const auto objection = puzzle::check_target(*overrides.target, file.grid.size);
            if (objection) throw UsageError("--target: " + *objection);
        }
        return set_up(file, defaults, overrides, random);
    } catch (const puzzle::BadFile& error) {
        throw FileError(shown(path) + ": " + error.what());
    }
}

void save_puzzle(const Path& path, const puzzle::Save& save) {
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

std::optional<puzzle::Save> load_autosave() {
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

}  // namespace arcade
