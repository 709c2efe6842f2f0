#include "tui/storage/collect.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "logic/text.hpp"
#include "tui/errors.hpp"
#include "tui/storage/history.hpp"
#include "tui/storage/players.hpp"

namespace arcade {
namespace {

using Names = std::vector<std::string>;

/// Whether it is on the way from any home to its history.
bool is_on_the_way(const Path& name) {
    return name == ".local" || name == "share" || name == "finch-arcade" || name == "players";
}

bool could_name_a_pupil(const Path& name) {
    constexpr std::array anyones{"", "history", "Desktop", "Documents", "Downloads"};
    return !is_on_the_way(name) && std::ranges::count(anyones, name.native()) == 0;
}

/// For /srv/7a/amy/.local/share/finch-arcade/history.jsonl, these are "srv", "7a" and "amy".
Names telling_names(const Path& path) {
    std::error_code ignored;
    Path whole = absolute(path, ignored).lexically_normal();
    if (whole.extension() == ".jsonl") whole.replace_extension();
    Names names;
    for (const Path& part : whole.relative_path()) {
        if (part == "players") break;  // The folders in it are named by numbers.
        if (could_name_a_pupil(part)) names.push_back(shown(part));
    }
    if (names.empty()) names.push_back(shown(path));
    return names;
}

/// So many of the last names, with slashes between.
std::string last_of(const Names& names, std::size_t count) {
    return join(
        {names.end() - static_cast<std::ptrdiff_t>(std::min(count, names.size())), names.end()},
        "/");
}

/// A history's lines up to the first that has an attempt's key, which no other history has. Lines
/// from before version 1.1 have none, so of those it takes enough to tell two pupils apart.
std::vector<std::string> opening_lines(const Path& file) {
    constexpr std::size_t enough = 100;
    std::vector<std::string> lines;
    read_lines(file, 0, [&](std::string_view line) {
        const auto record = parse_record(line);
        if (record) lines.push_back(record_text(*record));
        return lines.size() < enough && (!record || record->attempt.empty());
    });
    return lines;
}

/// The history of a player who gave no name, and any copies of it.
struct Unnamed {
    std::vector<Path> files;
    std::vector<std::string> opening;
    Names names;
};

/// A folder that everyone has, such as "backup", sets nobody apart. Each keeps at least one name.
void drop_shared_names(std::vector<Unnamed>& all) {
    std::map<std::string, std::size_t> owners;
    for (const Unnamed& one : all) {
        for (const std::string& name : std::set(one.names.begin(), one.names.end())) ++owners[name];
    }
    for (Unnamed& one : all) {
        const std::string last = one.names.back();
        std::erase_if(one.names,
                      [&](const std::string& name) { return owners[name] == all.size(); });
        if (one.names.empty()) one.names = {last};
    }
}

/// The fewest of its last folders that no other has: "amy", or "7a/amy" if there is a "7b/amy".
std::string name_for(const Unnamed& own, const std::vector<Unnamed>& all) {
    for (std::size_t count = 1; count < own.names.size(); ++count) {
        std::string name = last_of(own.names, count);
        const auto has_it = [&](const Unnamed& one) { return last_of(one.names, count) == name; };
        if (std::ranges::count_if(all, has_it) == 1) return name;
    }
    return join(own.names, "/");
}

class Search {
public:
    explicit Search(std::vector<std::string>& problems) : problems_(problems) {}

    void look_in(const Path& place, bool is_in_a_home) {
        std::error_code error;
        const Path real = canonical(place, error);
        if (!error && !visited_.insert(real).second) return;  // Links may go in a circle.
        std::set<Path> entries;
        for (const auto& entry : std::filesystem::directory_iterator(place, error))
            entries.insert(entry.path());
        // A home has private folders of all kinds, and links to anywhere. Only the usual ones
        // matter.
        const auto matters = [](const Path& path) {
            return is_on_the_way(path.filename()) || path.parent_path().filename() == "players";
        };
        if (error && (!is_in_a_home || matters(place)))
            note_problem(place, "cannot read " + shown(place) + ": " + error.message());

        is_in_a_home = is_in_a_home || entries.contains(place / ".local") ||
                       entries.contains(place / ".profile");
        for (const Path& entry : entries) {
            if (entry.extension() == ".jsonl") {
                take(entry);
            } else if (is_directory(entry, error) &&
                       (!is_in_a_home || matters(entry) || !is_symlink(entry, error))) {
                look_in(entry, is_in_a_home);
            }
        }
    }

    std::vector<Pupil> pupils() {
        drop_shared_names(unnamed_);
        for (const Unnamed& one : unnamed_) {
            const std::string name = name_for(one, unnamed_);
            for (const Path& file : one.files) add(name, file);
        }
        std::vector<Pupil> all;
        all.reserve(by_key_.size());
        for (const auto& [key, pupil] : by_key_) all.push_back(pupil);
        return all;
    }

private:
    void take(const Path& file) {
        try {
            const auto owner = owner_of(file);
            if (!owner) return;
            if (player_key(*owner).empty()) {
                add_unnamed(file);
            } else {
                add(*owner, file);
            }
        } catch (const FileError& error) {
            note_problem(file, error.what());
        }
    }

    void add(const std::string& name, const Path& file) {
        Pupil& pupil = by_key_[player_key(name)];
        if (pupil.name.empty()) pupil.name = name;
        pupil.histories.push_back(file);
    }

    void add_unnamed(const Path& file) {
        const Unnamed found{{file}, opening_lines(file), telling_names(file)};
        for (Unnamed& known : unnamed_) {
            // One copy may be older than the other, and so shorter.
            const auto [in_known, in_found] = std::ranges::mismatch(known.opening, found.opening);
            if (in_known != known.opening.end() && in_found != found.opening.end()) continue;
            known.files.push_back(file);
            // "amy" is a better name than "Copy of amy".
            if (found.names.back().size() < known.names.back().size()) known.names = found.names;
            return;
        }
        unnamed_.push_back(found);
    }

    void note_problem(const Path& path, const std::string& problem) {
        problems_.push_back(telling_names(path).back() + ": " + problem);
    }

    std::vector<std::string>& problems_;
    std::set<Path> visited_;
    std::map<std::string, Pupil> by_key_;
    std::vector<Unnamed> unnamed_;
};

}  // namespace

std::vector<Pupil> collect_pupils(const std::vector<Path>& folders,
                                  std::vector<std::string>& problems) {
    Search search(problems);
    for (const Path& top : folders) search.look_in(top, false);
    return search.pupils();
}

}  // namespace arcade
