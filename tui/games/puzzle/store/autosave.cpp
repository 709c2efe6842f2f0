#include "tui/games/puzzle/store/autosave.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>

#include "tui/errors.hpp"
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

/// A file that cannot be read is kept too, as a newer release may have written it.
bool is_worth_keeping(const Path& autosave) {
    const auto game = try_to_load(autosave);
    return game ? has_moves(game->played) : file_exists(autosave);
}

/// Ignores their titles.
bool is_same_board(Puzzle one, const Puzzle& other) {
    one.title = other.title;
    return one == other;
}

/// Takes the lock if it is free. The system releases it when the file is closed, even by a crash.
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
    for (int number = 1; !lock_; ++number) {
        make_folder(folder_);
        if (!claim(numbered_autosave(folder_, number))) continue;
        try {
            if (is_worth_keeping(path_)) moved_as = move_to_saves(path_);
        } catch (const FileError&) {
            lock_.reset();  // The earlier game stays where it is, and this one tries the next file.
        }
    }
    save_puzzle(path_, save);
    played_ = save.played;
    return moved_as;
}

void Autosave::drop() {
    if (lock_ && unlink(path_.c_str()) != 0 && errno != ENOENT) fail("delete", path_);
    played_.clear();
}

bool Autosave::claim(const Path& path) {
    const FileDescriptor& lock = lock_.emplace(open_or_create(lock_path(path), O_RDWR));
    path_ = path;
    if (is_held_by_another(lock)) lock_.reset();
    return lock_.has_value();
}

}  // namespace arcade::puzzle
