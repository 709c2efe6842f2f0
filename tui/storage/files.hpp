// Where our files live, and reading and writing them safely. Failures throw FileError.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

using Path = std::filesystem::path;

constexpr const char* config_file_name = "config.toml";

enum class Home { config, data, state };

/// Our folder under that XDG base directory. It may not exist yet.
Path folder(Home home);

/// Our folder under each of $XDG_CONFIG_DIRS, the most important first.
std::vector<Path> system_config_folders();

/// A path as it is safe to print.
std::string shown(const Path& path);

/// A path that someone typed into the game, where no shell has expanded "~/".
Path typed_path(std::string_view text);

bool file_exists(const Path& path);
/// The files that are not hidden, the newest first.
std::vector<Path> list_files(const Path& folder);
void sort_newest_first(std::vector<Path>& files);
/// For 1 the path itself, and then "Level 3 (2).puzzle" and so on.
Path numbered(const Path& path, int number);

// When root calls the next three, what they make is given to the owner of its folder. Otherwise a
// run under sudo would leave files that the user cannot write.

/// Makes any missing folders above it too. Only the owner can read them (0700).
void make_folder(const Path& path);
/// Makes an empty file. False if there is one already.
bool create_file(const Path& path);
/// Returns a descriptor.
int open_or_create(const Path& path, int flags);

/// Whether the descriptor is open on that very file.
bool is_same_file(int descriptor, const Path& path);

/// Throws a FileError such as "cannot read a.puzzle: Permission denied", by errno.
[[noreturn]] void fail(std::string_view doing, const Path& path);

/// Refuses at once a folder, a device, or anything over `max_bytes`.
std::string read_file(const Path& path, std::size_t max_bytes);

/// False, with errno set, if not all of it could be written.
bool write_all(int descriptor, std::string_view bytes);

/// Waits for the disk. False, with errno set, if the writes did not reach it.
bool sync_file(int descriptor);

/// All or nothing: a full disk or a kill leaves the old file whole.
/// Refuses a file that is the program's own input, output or log.
void write_file(const Path& path, std::string_view bytes);
/// Removes the temporary files that a killed write_file() left, once they are a day old.
void remove_stale_drafts(const Path& folder);

}  // namespace arcade
