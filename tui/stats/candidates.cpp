#include "tui/stats/candidates.hpp"

#include <algorithm>
#include <set>

#include "tui/errors.hpp"
#include "tui/storage/ledger/players.hpp"

namespace arcade {
namespace {

/// Returns true if the folder is a named player's, which is players/NUMBER in a data folder.
bool is_players_folder(const Path& folder) {
    const std::string name = folder.filename();
    return folder.parent_path().filename() == "players" &&
           name.find_first_not_of("0123456789") == std::string::npos;
}

/// Returns true if every attempt in `other` is also in `holder`.
bool holds_all_attempts_of(const Ledger& holder, const Ledger& other) {
    // Two clones differ in their latest attempts, so those are tried first.
    const auto is_held = [&](const auto& attempt) {
        return holder.find_up_to_date(*attempt) != nullptr;
    };
    return std::all_of(other.attempts().rbegin(), other.attempts().rend(), is_held);
}

/// Returns the data folders that have an attempt which is in no other. Such a folder has been used,
/// so it is not just a backup.
std::set<Path> find_used_folders(const std::vector<HistoryCandidate>& candidates) {
    // Each attempt id's only folder, or null if the id is in several.
    std::unordered_map<std::string_view, const Path*> only_folders;
    for (const HistoryCandidate& candidate : candidates) {
        for (const auto& attempt : candidate.ledger().attempts()) {
            const Path*& folder =
                only_folders.try_emplace(attempt->id, &candidate.data_folder).first->second;
            if (folder != nullptr && *folder != candidate.data_folder) folder = nullptr;
        }
    }
    std::set<Path> used;
    for (const auto& [id, folder] : only_folders) {
        if (folder != nullptr) used.insert(*folder);
    }
    return used;
}

/// Sorts the candidates so that an original comes before its copies. The larger history comes
/// first, then the one in a used folder, and then the shorter path: "amy" before "Copy of amy".
void sort_originals_first(std::vector<HistoryCandidate>& candidates,
                          const std::set<Path>& used_folders) {
    std::ranges::stable_sort(candidates, std::greater{}, [&](const HistoryCandidate& candidate) {
        return std::tuple(candidate.ledger().attempts().size(), candidate.history->record_count(),
                          used_folders.contains(candidate.data_folder),
                          -std::ssize(candidate.data_folder.native()));
    });
}

/// For each attempt id, the indexes of the pupils whose histories have that id.
using HoldersByKey = std::unordered_map<std::string_view, std::vector<std::size_t>>;

/// Returns the one pupil in another data folder who has all the candidate's attempts. Returns
/// nullptr if there is no such pupil, or more than one.
const HistoryCandidate* find_original(const HistoryCandidate& candidate,
                                      const std::vector<HistoryCandidate>& pupils,
                                      const HoldersByKey& holders_by_id) {
    // An original has every one of the attempts, so it is enough to check the pupils who have the
    // rarest one. Comparing with every pupil would be slow in a room of cloned machines.
    const std::vector<std::size_t>* fewest_holders = nullptr;
    for (const auto& attempt : candidate.ledger().attempts()) {
        const auto holders = holders_by_id.find(attempt->id);
        if (holders == holders_by_id.end()) return nullptr;
        if (fewest_holders == nullptr || holders->second.size() < fewest_holders->size())
            fewest_holders = &holders->second;
    }
    if (fewest_holders == nullptr) return nullptr;

    const HistoryCandidate* original = nullptr;
    for (const std::size_t index : *fewest_holders) {
        const HistoryCandidate& pupil = pupils[index];
        if (pupil.data_folder == candidate.data_folder) continue;
        if (!holds_all_attempts_of(pupil.ledger(), candidate.ledger())) continue;
        if (original != nullptr) return nullptr;
        original = &pupil;
    }
    return original;
}

}  // namespace

std::vector<HistoryCandidate> find_candidates(const std::vector<Path>& folders,
                                              std::vector<std::string>& problems) {
    struct FolderAndPlayer {
        Path data_folder;
        std::string key;
        bool operator<(const FolderAndPlayer& other) const {
            return std::tie(data_folder, key) < std::tie(other.data_folder, other.key);
        }
    };
    std::map<FolderAndPlayer, HistoryCandidate> found;
    for (auto& [file, owner_hints, is_in_expected_location] :
         search_for_histories(folders, problems)) {
        try {
            const auto owner = owner_of(file);
            const bool has_usual_name =
                file.filename() == history_file_name || is_conflict_copy(file);
            Path data_folder = has_usual_name ? file.parent_path() : file;
            if (owner && is_players_folder(data_folder)) {
                // Step out of players/NUMBER. The number is no hint at the owner's name.
                data_folder = data_folder.parent_path().parent_path();
                if (owner_hints.size() > 1) owner_hints.pop_back();
            }
            const std::string key = normalised_name(owner.value_or(""));
            HistoryCandidate& candidate = found[{data_folder, key}];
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
    std::vector<HistoryCandidate> candidates;
    candidates.reserve(found.size());
    for (auto& [key, candidate] : found) candidates.push_back(std::move(candidate));
    return candidates;
}

std::vector<HistoryCandidate> without_copies(std::vector<HistoryCandidate> candidates,
                                             std::vector<std::string>& remarks) {
    const std::set<Path> used_folders = find_used_folders(candidates);
    sort_originals_first(candidates, used_folders);
    std::vector<HistoryCandidate> pupils;
    HoldersByKey holders_by_id;
    for (HistoryCandidate& candidate : candidates) {
        // Games with no name have only their folder to say whose they are. If two used folders have
        // them, they came with a disk image, and must not be given to either folder's pupil.
        const bool may_be_copy =
            !candidate.name.empty() || !used_folders.contains(candidate.data_folder);
        const HistoryCandidate* original =
            may_be_copy ? find_original(candidate, pupils, holders_by_id) : nullptr;
        if (original != nullptr) {
            remarks.push_back(candidate.description() + " is a copy of " + original->description() +
                              ", so it counts once.");
            continue;
        }
        for (const auto& attempt : candidate.ledger().attempts()) {
            std::vector<std::size_t>& holders = holders_by_id[attempt->id];
            if (holders.empty() || holders.back() != pupils.size())
                holders.push_back(pupils.size());
        }
        pupils.push_back(std::move(candidate));
    }
    return pupils;
}

}  // namespace arcade
