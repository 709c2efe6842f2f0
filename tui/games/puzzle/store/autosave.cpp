#include "tui/games/puzzle/store/autosave.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>

#include "tui/games/puzzle/origin.hpp"
#include "tui/games/puzzle/store/progress.hpp"
#include "tui/games/puzzle/store/saves.hpp"

namespace arcade::puzzle {
namespace {

bool is_named_for_board(const Path& file) {
    // An id is a long number, where a title such as 2026 is a short one.
    const std::string name = file.stem();
    return name.size() > 12 && name.find_first_not_of("0123456789") == std::string::npos;
}

/// A game's file outlives its ending if the disk fails just then.
bool has_ended(const Save& save, const Ledger& ledger) {
    const Attempt* attempt = ledger.with_key(save.attempt);
    return attempt != nullptr && attempt->has_ended();
}

/// The lock is on a file of its own, because each save replaces the autosave with a new file.
Path lock_path(const Path& autosave) {
    return autosave.parent_path() / ('.' + autosave.stem().native() + ".lock");
}

/// Takes the lock if it is free. The system releases it when the file is closed, even by a crash.
bool is_held_by_another(const FileDescriptor& lock) {
    return flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

std::vector<Path> newest_first(Session& session) {
    std::vector<Path> files;
    session.try_to_store([&] { files = session.own_files().unfinished(); });
    sort_newest_first(files);
    return files;
}

/// Nothing, if another copy is playing it, or if it has ended.
std::optional<Save> waiting_game(const Path& path, const Ledger& ledger) {
    const FileDescriptor lock(open(lock_path(path).c_str(), O_RDWR | O_CLOEXEC));
    if (is_held_by_another(lock)) return {};
    auto save = try_to_load(path);
    return save && !has_ended(*save, ledger) ? save : std::nullopt;
}

}  // namespace

std::vector<UnfinishedGame> unfinished_games(Session& session) {
    const Ledger& ledger = session.ledger();
    std::vector<UnfinishedGame> games;
    for (const Path& path : newest_first(session)) {
        if (const auto save = waiting_game(path, ledger)) games.push_back({path, *save});
    }
    return games;
}

std::optional<Save> game_to_continue(Session& session) {
    const Ledger& ledger = session.ledger();
    for (const Path& path : newest_first(session)) {
        auto save = waiting_game(path, ledger);
        if (!save) continue;
        const auto day = origin_of_file(save->puzzle).day;
        const bool is_stale =
            day && *day < session.today() && PuzzleProgress(ledger).result_of(*day);
        if (!is_stale) return save;
    }
    return {};
}

std::string board_id(const Save& save) {
    return board_id(save.puzzle, std::span(save.played).first(save.given));
}

Autosave::Autosave(Session& session) : session_(session) {
    for (const Path& file : session.own_files().unfinished()) {
        if (is_named_for_board(file)) continue;
        if (const auto save = try_to_load(file)) named_otherwise_.emplace(board_id(*save), file);
    }
    remove_stale_drafts(session.own_files().unfinished_folder());
}

void Autosave::switch_to(const std::string& board) {
    lock_.reset();
    kept_.reset();
    board_ = board;
    std::vector<Path> files;
    for (const Path& own : session_.own_files().folders)
        files.push_back(own / "unfinished" / (board + ".puzzle"));
    for (auto [at, end] = named_otherwise_.equal_range(board); at != end; ++at)
        files.push_back(at->second);
    sort_newest_first(files);
    for (const Path& file : files) {
        if (!file_exists(file) || !claim(file)) continue;
        kept_ = try_to_load(file);
        if (kept_ && !has_ended(*kept_, session_.ledger())) return;
        if (kept_) drop();
        lock_.reset();  // A file that cannot be read is left alone.
    }
}

void Autosave::write(const Save& save) {
    const Path folder = session_.own_files().unfinished_folder();
    if (!lock_) {
        session_.own_files().prepare_folder();
        make_folder(folder);
    }
    // Only under the lock is it certain that no other copy is about to make that file.
    for (std::string name = board_; !lock_; name += '+') {
        const Path path = folder / (name + ".puzzle");
        if (claim(path) && file_exists(path)) lock_.reset();
        if (lock_ && name != board_) named_otherwise_.emplace(board_, path);
    }
    save_puzzle(path_, save);
    kept_ = save;
}

void Autosave::drop() {
    if (!lock_) return;
    delete_file(path_);
    std::error_code ignored;  // A lock file that is left behind does no harm.
    std::filesystem::remove(lock_path(path_), ignored);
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
