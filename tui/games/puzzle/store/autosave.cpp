#include "tui/games/puzzle/store/autosave.hpp"

#include <fcntl.h>
#include <sys/file.h>

#include "tui/games/puzzle/store/saves.hpp"

namespace arcade::puzzle {
namespace {

Path numbered_autosave(const Path& folder, int number) {
    return folder / ("autosave" + (number == 1 ? "" : '-' + std::to_string(number)) + ".puzzle");
}

/// The newest first.
std::vector<Path> list_autosaves(const Path& folder) {
    std::vector<Path> paths = list_files(folder);
    std::erase_if(paths, [](const Path& path) {
        return !path.stem().native().starts_with("autosave") || path.extension() != ".puzzle";
    });
    return paths;
}

/// The lock is on a file of its own, because each save replaces the autosave with a new file.
Path lock_path(const Path& autosave) {
    return autosave.parent_path() / ('.' + autosave.stem().native() + ".lock");
}

/// Whatever they are called.
bool is_same_board(Puzzle one, const Puzzle& other) {
    one.title = other.title;
    return one == other;
}

/// The lock goes when the file is closed, however the program ends.
bool is_held_by_another(const FileDescriptor& lock) {
    return flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace

std::optional<Save> find_unfinished(const Path& folder) {
    for (const Path& path : list_autosaves(folder)) {
        const FileDescriptor lock(open(lock_path(path).c_str(), O_RDWR | O_CLOEXEC));
        if (is_held_by_another(lock)) continue;
        if (auto save = try_to_load(path)) return save;
    }
    return {};
}

Autosave::Autosave(Path folder, const Save& start)
    : folder_(std::move(folder)), played_(start.played) {
    if (start.played.empty()) return;
    for (const Path& path : list_autosaves(folder_)) {
        const auto waiting = try_to_load(path);
        const bool is_this_game = waiting && is_same_board(waiting->puzzle, start.puzzle) &&
                                  waiting->played == start.played;
        if (is_this_game && claim(path)) return;
    }
}

std::optional<std::string> Autosave::write(const Save& save) {
    std::optional<std::string> moved_as;
    if (!lock_) {
        make_folder(folder_);
        for (int number = 1; !claim(numbered_autosave(folder_, number));) ++number;
        is_ours_ = false;
        played_.clear();
    }
    if (!is_ours_ && file_exists(path_)) {
        // One that cannot be read is kept too, as a newer release may have written it.
        const auto earlier = try_to_load(path_);
        if (!earlier || has_moves(earlier->played)) moved_as = move_to_saves(path_);
    }
    is_ours_ = true;
    save_puzzle(path_, save);
    played_ = save.played;
    return moved_as;
}

void Autosave::drop() {
    if (lock_ && is_ours_ && unlink(path_.c_str()) != 0 && errno != ENOENT) fail("delete", path_);
    played_.clear();
}

bool Autosave::claim(const Path& path) {
    const FileDescriptor& lock = lock_.emplace(open_or_create(lock_path(path), O_RDWR));
    path_ = path;
    if (is_held_by_another(lock)) lock_.reset();
    return lock_.has_value();
}

}  // namespace arcade::puzzle
