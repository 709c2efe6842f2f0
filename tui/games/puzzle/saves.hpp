// Puzzle files on disk: the named saves, and the autosave. Failures throw FileError.
#pragma once

#include "logic/puzzle/setup.hpp"
#include "tui/storage/files.hpp"

namespace arcade::puzzle {

struct Loaded {
    Save save;
    std::string chosen;  ///< A sentence on what the file left to us. Empty if it left nothing.
};

/// Throws UsageError if an override does not suit the board.
Loaded load_puzzle(const Path& path, const Settings& defaults = {}, const Overrides& overrides = {},
                   Random random = Random(0));
void save_puzzle(const Path& path, const Save& save);

Path saves_folder();
/// Where a save of this name goes. A name is never a path.
Path save_path(std::string_view name);
/// The newest first.
std::vector<Path> list_saves();

Path autosave_path();
/// The game that can be continued, if there is one.
std::optional<Save> load_autosave();
/// Moves the autosave among the named saves, and returns its name there. It takes the place of
/// a copy of itself, or of an earlier stage that was set aside before.
std::string set_autosave_aside();

}  // namespace arcade::puzzle
