#include "tui/games/puzzle/store/autosave.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>

#include "logic/unicode.hpp"
#include "tui/games/puzzle/origin.hpp"
#include "tui/games/puzzle/store/saves.hpp"

namespace arcade::puzzle {
namespace {

/// A title may be anyone's text, so nothing in it may lead to another folder or hide the file.
Path file_named_for(std::string title) {
    std::erase_if(title, [](char letter) {
        return std::string_view(R"(/\.:*?"<>|)").find(letter) != std::string_view::npos;
    });
    return (title.empty() ? "Board" : to_utf8(from_utf8(title).substr(0, 40))) + ".puzzle";
}

/// The lock is on a file of its own, because each save replaces the autosave with a new file.
Path lock_path(const Path& autosave) {
    return autosave.parent_path() / ('.' + autosave.stem().native() + ".lock");
}

/// Takes the lock if it is free. The system releases it when the file is closed, even by a crash.
bool is_held_by_another(const FileDescriptor& lock) {
    return flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

}  // namespace

std::vector<UnfinishedGame> unfinished_games(Session& session) {
    std::vector<UnfinishedGame> games;
    if (session.options().no_history) return games;
    for (const Path& path : session.own_files().unfinished()) {
        const FileDescriptor lock(open(lock_path(path).c_str(), O_RDWR | O_CLOEXEC));
        if (is_held_by_another(lock)) continue;
        if (const auto save = try_to_load(path)) games.push_back({path, *save});
    }
    return games;
}

Autosave::Autosave(Session& session, const Puzzle& board)
    : folder_(session.own_files().unfinished_folder()) {
    for (const auto& [path, save] : unfinished_games(session)) {
        if (board_id(save.puzzle) != board_id(board) || !claim(path)) continue;
        kept_ = save;
        return;
    }
}

void Autosave::write(const Save& save) {
    if (!lock_) make_folder(folder_);
    for (int number = 1; !lock_; ++number) {
        const Path path = numbered(folder_ / file_named_for(save.puzzle.title), number);
        // Only under the lock is it certain that no other copy is about to make that file.
        if (claim(path) && file_exists(path)) lock_.reset();
    }
    save_puzzle(path_, save);
    kept_ = save;
}

void Autosave::drop() {
    if (!lock_) return;
    if (unlink(path_.c_str()) != 0 && errno != ENOENT) fail("delete", path_);
    unlink(lock_path(path_).c_str());
    lock_.reset();
    kept_.reset();
}

bool Autosave::claim(const Path& path) {
    const FileDescriptor& lock = lock_.emplace(open_or_create(lock_path(path), O_RDWR));
    path_ = path;
    if (is_held_by_another(lock)) lock_.reset();
    return lock_.has_value();
}

}  // namespace arcade::puzzle
