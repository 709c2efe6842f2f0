// Puzzle files on disk, and the named saves. Failures throw FileError.
#pragma once

#include "logic/puzzle/setup.hpp"
#include "tui/storage/folders.hpp"

namespace arcade::puzzle {

struct Loaded {
    Save save;
    std::string remarks;  ///< On what the file left to us, or may not have meant. Often empty.
};

/// Throws UsageError if an override does not suit the board.
Loaded load_puzzle(const Path& path, const Settings& defaults = {}, const Overrides& overrides = {},
                   Random random = Random(0));
/// Nothing, for any failure.
std::optional<Save> try_to_load(const Path& path);
void save_puzzle(const Path& path, const Save& save);

Path saves_folder();
/// The newest first.
std::vector<Path> list_saves();
/// Where a save of this name goes. A name is never a path.
Path save_path(std::string_view name);

}  // namespace arcade::puzzle
