#include "tui/games/puzzle/store/autosave.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>

#include "tui/games/puzzle/origin.hpp"
#include "tui/games/puzzle/store/progress.hpp"
#include "tui/games/puzzle/store/saves.hpp"

namespace arcade::puzzle {
namespace {

/// Returns true if the file's name looks like a board id.
bool is_named_for_board(const Path& file) {
    // An id is a long number. A short number, such as 2026, is a title.
    constexpr std::size_t max_title_digits = 12;
    const std::string name = file.stem();
    return name.size() > max_title_digits &&
           name.find_first_not_of("0123456789") == std::string::npos;
}

/// Returns true if the history shows that this game's attempt has ended. Its autosave can still
/// exist if deleting it failed.
bool has_ended(const Save& save, const Ledger& ledger) {
    const Attempt* attempt = ledger.with_id(save.attempt_id);
    return attempt != nullptr && attempt->has_ended();
}

/// Returns the path of an autosave's lock file. The lock needs a separate file, because each write
/// replaces the autosave with a new file.
Path lock_path(const Path& autosave) {
    return autosave.parent_path() / ('.' + autosave.stem().native() + ".lock");
}

/// Tries to take the lock, and returns true if someone else holds it. The system releases a lock
/// when its file is closed, even after a crash.
bool is_held_by_another(const FileDescriptor& lock) {
    return flock(lock.get(), LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

/// Returns the paths of the player's autosaves, newest first.
std::vector<Path> autosaves_newest_first(Session& session) {
    std::vector<Path> files;
    session.try_to_store([&] { files = session.player_folders().unfinished_files(); });
    sort_newest_first(files);
    return files;
}

/// Loads an autosave. Returns nullopt if the game is over, is being played, or cannot be read.
std::optional<Save> load_if_resumable(const Path& path, const Ledger& ledger) {
    const FileDescriptor lock(open(lock_path(path).c_str(), O_RDWR | O_CLOEXEC));
    if (is_held_by_another(lock)) return {};
    auto save = try_to_load(path);
    return save && !has_ended(*save, ledger) ? save : std::nullopt;
}

}  // namespace

std::vector<UnfinishedGame> unfinished_games(Session& session) {
    const Ledger& ledger = session.ledger();
    std::vector<UnfinishedGame> games;
    for (const Path& path : autosaves_newest_first(session)) {
        if (const auto save = load_if_resumable(path, ledger)) games.push_back({path, *save});
    }
    return games;
}

std::optional<Save> game_to_continue(Session& session) {
    const Ledger& ledger = session.ledger();
    for (const Path& path : autosaves_newest_first(session)) {
        auto save = load_if_resumable(path, ledger);
        if (!save) continue;
        const auto day = origin_of_file(save->puzzle).day;
        const bool is_retry_of_past_daily =
            day && *day < session.today() && PuzzleProgress(ledger).first_daily_result(*day);
        if (!is_retry_of_past_daily) return save;
    }
    return {};
}

std::string board_id(const Save& save) {
    return board_id(save.puzzle, std::span(save.played).first(save.given_pick_count));
}

Autosave::Autosave(Session& session) : session_(session) {
    for (const Path& file : session.player_folders().unfinished_files()) {
        if (is_named_for_board(file)) continue;
        if (const auto save = try_to_load(file)) irregular_files_.emplace(board_id(*save), file);
    }
    remove_stale_temp_files(session.player_folders().unfinished_folder());
}

void Autosave::switch_to(const std::string& board) {
    lock_.reset();
    saved_game_.reset();
    board_id_ = board;
    std::vector<Path> files;
    for (const Path& player_folder : session_.player_folders().folders)
        files.push_back(player_folder / "unfinished" / (board + ".puzzle"));
    const auto [first, last] = irregular_files_.equal_range(board);
    for (auto entry = first; entry != last; ++entry) files.push_back(entry->second);
    sort_newest_first(files);
    for (const Path& file : files) {
        if (!file_exists(file)) continue;
        if (!try_to_lock(file)) continue;
        saved_game_ = try_to_load(file);
        if (saved_game_ && !has_ended(*saved_game_, session_.ledger())) return;
        // Delete the file of a game that has ended, but keep a file that cannot be read.
        if (saved_game_) drop();
        lock_.reset();
    }
}

void Autosave::write(const Save& save) {
    const Path folder = session_.player_folders().unfinished_folder();
    if (!lock_) {
        session_.player_folders().prepare_folder();
        make_folder(folder);
    }
    // Find an unused name, adding a '+' each time. Take the lock before checking that the file does
    // not exist, or another process could create it in between.
    for (std::string name = board_id_; !lock_; name += '+') {
        const Path path = folder / (name + ".puzzle");
        if (!try_to_lock(path)) continue;
        if (file_exists(path)) {
            lock_.reset();
        } else if (name != board_id_) {
            irregular_files_.emplace(board_id_, path);
        }
    }
    save_puzzle(path_, save);
    saved_game_ = save;
}

void Autosave::drop() {
    if (!lock_) return;
    delete_file(path_);
    std::error_code ignored;  // A lock file that is left behind does no harm.
    std::filesystem::remove(lock_path(path_), ignored);
    lock_.reset();
    saved_game_.reset();
}

bool Autosave::try_to_lock(const Path& path) {
    const FileDescriptor& lock = lock_.emplace(open_or_create(lock_path(path), O_RDWR));
    path_ = path;
    if (is_held_by_another(lock)) lock_.reset();
    return lock_.has_value();
}

}  // namespace arcade::puzzle
