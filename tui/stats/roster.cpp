#include "tui/stats/roster.hpp"

#include <algorithm>

#include "logic/base/text.hpp"
#include "tui/errors.hpp"
#include "tui/stats/search.hpp"
#include "tui/storage/folders.hpp"

namespace arcade {
namespace {

/// The history of one player name in one data folder. It may be a pupil's, or a copy of a pupil's.
struct Candidate {
    std::string name;  ///< The player's name, or empty for an unnamed player.
    Path data_folder;  ///< The data folder, or the file itself if it is not called history.jsonl.
    OwnerHints owner_hints;
    std::vector<Path> files;
    /// True if the file's name and location say that it is a history. Any other .jsonl file may
    /// belong to another program, so it is skipped silently if none of its records can be read.
    bool report_if_unreadable = false;
    std::optional<History> history;

    const Ledger& ledger() const { return history->ledger(); }
    /// Returns the name and the folder for a message, such as "Amy in class/pc3".
    std::string description() const {
        return name.empty() ? printable_path(data_folder)
                            : name + " in " + printable_path(data_folder);
    }
};

/// Returns true if the folder is a named player's, which is players/NUMBER in a data folder.
bool is_players_folder(const Path& folder) {
    const std::string name = folder.filename();
    return folder.parent_path().filename() == "players" &&
           name.find_first_not_of("0123456789") == std::string::npos;
}

/// Searches the folders, and groups the files that it finds by data folder and player. It does not
/// read the histories. Adds a message to `problems` if a history's owner cannot be read.
std::vector<Candidate> find_candidates(const std::vector<Path>& folders,
                                       std::vector<std::string>& problems) {
    struct FolderAndPlayer {
        Path data_folder;
        std::string key;
        bool operator<(const FolderAndPlayer& other) const {
            return std::tie(data_folder, key) < std::tie(other.data_folder, other.key);
        }
    };
    std::map<FolderAndPlayer, Candidate> found;
    for (auto& [file, owner_hints, is_in_expected_location] :
         search_for_histories(folders, problems)) {
        try {
            const auto owner = owner_of(file);
            const bool has_usual_name = file.filename() == history_file_name;
            Path data_folder = has_usual_name ? file.parent_path() : file;
            if (owner && is_players_folder(data_folder)) {
                // Step out of players/NUMBER. The number is no hint at the owner's name.
                data_folder = data_folder.parent_path().parent_path();
                if (owner_hints.size() > 1) owner_hints.pop_back();
            }
            const std::string key = player_key(owner.value_or(""));
            Candidate& candidate = found[{data_folder, key}];
            if (candidate.files.empty()) {
                candidate = {.name = key.empty() ? "" : *owner,
                             .data_folder = data_folder,
                             .owner_hints = owner_hints,
                             .report_if_unreadable = is_in_expected_location && has_usual_name};
            }
            candidate.files.push_back(file);
        } catch (const FileError& error) {
            if (is_in_expected_location)
                problems.push_back(owner_hints.back() + ": " + error.what());
        }
    }
    std::vector<Candidate> candidates;
    candidates.reserve(found.size());
    for (auto& [key, candidate] : found) candidates.push_back(std::move(candidate));
    return candidates;
}

/// Returns true if every attempt in `other` is also in `holder`.
bool holds_all_attempts_of(const Ledger& holder, const Ledger& other) {
    // Two clones differ in their latest attempts, so those are tried first.
    const auto is_held = [&](const auto& attempt) { return holder.find(*attempt) != nullptr; };
    return std::all_of(other.attempts().rbegin(), other.attempts().rend(), is_held);
}

/// Returns true if `first` is more likely than `second` to be an original and not a copy. The
/// larger history wins. On a tie the shorter path wins, so "amy" comes before "Copy of amy".
bool is_likelier_original(const Candidate& first, const Candidate& second) {
    const auto rank = [](const Candidate& candidate) {
        return std::tuple(candidate.ledger().attempts().size(), candidate.history->record_count(),
                          -std::ssize(candidate.data_folder.native()));
    };
    return rank(first) > rank(second);
}

/// Returns the candidates that are not copies, and adds a remark for each copy. A history is a copy
/// if exactly one pupil has all its attempts. If several pupils have them, the attempts came with
/// the disk image that their machines were cloned from.
std::vector<Candidate> without_copies(std::vector<Candidate> candidates,
                                      std::vector<std::string>& remarks) {
    std::ranges::stable_sort(candidates, is_likelier_original);
    std::vector<Candidate> pupils;
    for (Candidate& candidate : candidates) {
        const auto could_be_its_original = [&](const Candidate& pupil) {
            return pupil.data_folder != candidate.data_folder &&
                   holds_all_attempts_of(pupil.ledger(), candidate.ledger());
        };
        if (std::ranges::count_if(pupils, could_be_its_original) != 1) {
            pupils.push_back(std::move(candidate));
            continue;
        }
        remarks.push_back(candidate.description() + " is a copy of " +
                          std::ranges::find_if(pupils, could_be_its_original)->description() +
                          ", so it counts once.");
    }
    return pupils;
}

/// Returns a name for each data folder, to use for its unnamed player and to tell namesakes apart.
/// If two folders would get the same name, each is named by its whole path.
std::map<Path, std::string> name_data_folders(const std::vector<Candidate>& pupils) {
    std::map<Path, OwnerHints> hints_by_folder;
    for (const Candidate& pupil : pupils)
        hints_by_folder.emplace(pupil.data_folder, pupil.owner_hints);
    std::vector<OwnerHints> all_hints;
    all_hints.reserve(hints_by_folder.size());
    for (const auto& [data_folder, owner_hints] : hints_by_folder) all_hints.push_back(owner_hints);
    const std::vector<std::string> names = choose_owner_names(all_hints);
    std::map<std::string, int> name_counts;
    for (const std::string& name : names) ++name_counts[player_key(name)];
    std::map<Path, std::string> names_by_folder;
    std::size_t index = 0;
    for (const auto& [data_folder, owner_hints] : hints_by_folder) {
        const std::string& name = names[index];
        const bool is_unique = name_counts[player_key(name)] == 1;
        names_by_folder.emplace(data_folder, is_unique ? name : printable_path(data_folder));
        ++index;
    }
    return names_by_folder;
}

/// Adds candidates who have the same name to the roster as one pupil, with all their histories.
void add_as_one_pupil(Roster& roster, const std::vector<Candidate*>& namesakes) {
    std::vector<Path> files;
    std::vector<std::string> data_folders;
    for (Candidate* candidate : namesakes) {
        files.insert(files.end(), candidate->files.begin(), candidate->files.end());
        data_folders.push_back(printable_path(candidate->data_folder));
        candidate->history.reset();
    }
    const std::string& name = namesakes.front()->name;
    if (auto history = roster.read_history(name, files))
        roster.pupils.push_back({name, join(data_folders, ", "), std::move(*history)});
}

/// Adds candidates who have the same name to the roster as separate pupils. If there are several,
/// each name is followed by the name of its folder, and the roster gets a remark about them.
void add_as_separate_pupils(Roster& roster, const std::vector<Candidate*>& namesakes,
                            const std::map<Path, std::string>& folder_names) {
    std::vector<std::string> names;
    for (Candidate* candidate : namesakes) {
        std::string name = candidate->name;
        if (namesakes.size() > 1) name += " (" + folder_names.at(candidate->data_folder) + ')';
        // An unnamed player takes the folder's name, which a named player there may have too.
        if (std::ranges::count(names, name) > 0) name += " 2";
        names.push_back(name);
        roster.pupils.push_back(
            {name, printable_path(candidate->data_folder), std::move(*candidate->history)});
    }
    if (names.size() > 1)
        roster.remarks.push_back(listed(names) +
                                 " are listed apart. If they are one pupil, add --by-name.");
}

}  // namespace

std::optional<History> Roster::read_history(const std::string& owner,
                                            const std::vector<Path>& files) {
    before_each_history();
    try {
        History history(files, scorings);
        history.catch_up();
        return history;
    } catch (const FileError& error) {
        problems.push_back(owner + ": " + error.what());
        return std::nullopt;
    }
}

void Roster::add(const Player& player) {
    if (auto history = read_history(display_name_for(player.name), player.history_files()))
        pupils.push_back(
            {player.name, printable_path(app_folder(XdgBase::data)), std::move(*history)});
}

void Roster::add_from_folders(const std::vector<Path>& folders, Namesakes namesakes) {
    std::vector<Candidate> candidates = find_candidates(folders, problems);
    for (Candidate& candidate : candidates) {
        const std::string& owner =
            candidate.name.empty() ? candidate.owner_hints.back() : candidate.name;
        candidate.history = read_history(owner, candidate.files);
        if (candidate.history && candidate.report_if_unreadable &&
            candidate.history->is_wholly_unreadable())
            problems.push_back(owner + ": no line of " + printable_path(candidate.files.front()) +
                               " can be read");
    }
    std::erase_if(candidates, [](const Candidate& candidate) {
        return !candidate.history || candidate.ledger().attempts().empty();
    });
    candidates = without_copies(std::move(candidates), remarks);

    const std::map<Path, std::string> folder_names = name_data_folders(candidates);
    std::map<std::string, std::vector<Candidate*>> by_name;
    for (Candidate& candidate : candidates) {
        if (candidate.name.empty()) candidate.name = folder_names.at(candidate.data_folder);
        by_name[player_key(candidate.name)].push_back(&candidate);
    }
    for (auto& [key, group] : by_name) {
        std::ranges::sort(group, {}, &Candidate::data_folder);
        if (namesakes == Namesakes::merge && group.size() > 1) {
            add_as_one_pupil(*this, group);
        } else {
            add_as_separate_pupils(*this, group, folder_names);
        }
    }
}

}  // namespace arcade
