// Where our files live, and reading and writing them safely. Failures throw FileError.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace arcade {

using Path = std::filesystem::path;

enum class Home { config, data, state };

/// Our folder under that XDG base directory. It may not exist yet.
Path folder(Home home);

/// A path as it is safe to print.
std::string shown(const Path& path);

/// A path that someone typed into the game, where no shell has expanded "~/".
Path typed_path(std::string_view text);

bool file_exists(const Path& path);
void make_folder(const Path& path);

/// Throws a FileError such as "cannot read a.puzzle: Permission denied", by errno.
[[noreturn]] void fail(std::string_view doing, const Path& path);

/// Refuses at once a folder, a device, or anything over `max_bytes`.
std::string read_file(const Path& path, std::size_t max_bytes);

/// False, with errno set, if not all of it could be written.
bool write_all(int descriptor, std::string_view bytes);

/// All or nothing: a full disk or a kill leaves the old file whole.
void write_file(const Path& path, std::string_view bytes);

}  // namespace arcade
