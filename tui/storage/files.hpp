// Reading and writing files safely. Failures throw FileError.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arcade {

using Path = std::filesystem::path;

/// A path as it is safe to print.
std::string shown(const Path& path);

/// Whether this errno says so. Any other failure, as on a network folder, leaves it unknown.
bool means_no_file(int error);
bool file_exists(const Path& path);
/// The names in it, in order. None, if there is no such folder.
std::vector<std::string> list_folder(const Path& folder);

/// Deletes a file. Does nothing if there is no such file.
void delete_file(const Path& path);

void sort_newest_first(std::vector<Path>& files);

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
/// Nothing, if there is no such file.
std::optional<std::string> read_file_if_any(const Path& path, std::size_t max_bytes);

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
