#include "tui/stats/roster.hpp"

#include <algorithm>
#include <set>

#include "logic/base/text.hpp"
#include "tui/errors.hpp"
#include "tui/stats/candidates.hpp"
#include "tui/stats/shared_attempts.hpp"
#include "tui/storage/folders.hpp"

namespace arcade {
namespace {

/// The candidates who have one name, by the data folder that they are in. A folder has two if its
/// unnamed player took the folder's name, and a named player there has that name too.
using NamesakesByFolder = std::map<Path, std::vector<HistoryCandidate*>>;

/// Returns a name for each data folder, to use for its unnamed player and to tell namesakes apart.
/// If two folders would get the same name, each is named by its whole path.
std::map<Path, std::string> name_data_folders(const std::vector<HistoryCandidate>& pupils) {
    std::map<Path, OwnerHints> hints_by_folder;
    for (const HistoryCandidate& pupil : pupils)
        hints_by_folder.emplace(pupil.data_folder, pupil.owner_hints);
    std::vector<OwnerHints> all_hints;
    all_hints.reserve(hints_by_folder.size());
    for (const auto& [data_folder, owner_hints] : hints_by_folder) all_hints.push_back(owner_hints);
    const std::vector<std::string> names = choose_owner_names(all_hints);
    std::map<std::string, int> name_counts;
    for (const std::string& name : names) ++name_counts[normalised_name(name)];
    std::map<Path, std::string> names_by_folder;
    std::size_t index = 0;
    for (const auto& [data_folder, owner_hints] : hints_by_folder) {
        const std::string& name = names[index];
        const bool is_unique = name_counts[normalised_name(name)] == 1;
        names_by_folder.emplace(data_folder, is_unique ? name : printable_path(data_folder));
        ++index;
    }
    return names_by_folder;
}

/// Names each unnamed player after their data folder. If the folder is called "dev" and also has a
/// player called "Dev", the unnamed player takes that name, and so the two become one pupil.
void name_unnamed_players(std::vector<HistoryCandidate>& candidates,
                          const std::map<Path, std::string>& folder_names) {
    std::map<Path, std::string> names_for_unnamed = folder_names;
    for (const HistoryCandidate& candidate : candidates) {
        const std::string last_part = Path(folder_names.at(candidate.data_folder)).filename();
        if (!candidate.name.empty() &&
            normalised_name(candidate.name) == normalised_name(last_part))
            names_for_unnamed[candidate.data_folder] = candidate.name;
    }
    for (HistoryCandidate& candidate : candidates) {
        if (candidate.name.empty()) candidate.name = names_for_unnamed.at(candidate.data_folder);
    }
}

/// Adds the candidates' histories to the roster as one pupil.
void add_pupil(Roster& roster, const std::string& name, const std::string& folder,
               const std::vector<HistoryCandidate*>& candidates) {
    std::optional<History> history = std::move(candidates.front()->history);
    if (candidates.size() > 1) {
        std::vector<Path> files;
        for (HistoryCandidate* candidate : candidates) {
            files.insert(files.end(), candidate->files.begin(), candidate->files.end());
            candidate->history.reset();
        }
        history = roster.read_history(name, files);
    }
    if (history)
        roster.pupils.push_back({.name = name, .folder = folder, .history = std::move(*history)});
}

/// Returns the labels of the challenges that were finished separately in two or more folders. That
/// suggests two people. Levels are left out, because a pupil plays those again on a new machine.
std::vector<std::string> finished_in_several_folders(
    const std::vector<HistoryCandidate*>& namesakes) {
    std::unordered_map<std::string_view, const HistoryCandidate*> first_finishers;
    std::set<std::string> labels;
    for (const HistoryCandidate* candidate : namesakes) {
        for (const auto& attempt : candidate->ledger().attempts()) {
            if (!attempt->has_ended() || attempt->level_result() || attempt->challenge_id.empty())
                continue;
            const HistoryCandidate* first =
                first_finishers.try_emplace(attempt->challenge_id, candidate).first->second;
            const bool is_separate_finish = first->data_folder != candidate->data_folder &&
                                            first->ledger().find_up_to_date(*attempt) == nullptr;
            if (is_separate_finish) labels.insert(attempt->label());
        }
    }
    return {labels.begin(), labels.end()};
}

/// Adds the namesakes to the roster as one pupil, with a remark that says which folders were
/// joined.
void add_as_one_pupil(Roster& roster, const NamesakesByFolder& namesakes) {
    std::vector<HistoryCandidate*> all;
    std::vector<std::string> folders;
    for (const auto& [folder, candidates] : namesakes) {
        all.insert(all.end(), candidates.begin(), candidates.end());
        folders.push_back(printable_path(folder));
    }
    const std::string name = all.front()->name;
    roster.remarks.push_back(name + " in " + listed(folders) + " is counted as one pupil.");
    if (const auto labels = finished_in_several_folders(all); !labels.empty()) {
        roster.remarks.push_back(name + " may be two pupils, because more than one folder has a " +
                                 "finished game of " + labels.front() +
                                 ". To list them apart, leave out --by-name.");
    }
    add_pupil(roster, name, join(folders, ", "), all);
}

/// Adds a pupil to the roster for each folder. If there are several, each name is followed by the
/// name of its folder, and the roster gets a remark about them.
void add_as_separate_pupils(Roster& roster, const NamesakesByFolder& namesakes,
                            const std::map<Path, std::string>& folder_names) {
    std::vector<std::string> names;
    for (const auto& [folder, candidates] : namesakes) {
        std::string name = candidates.front()->name;
        if (namesakes.size() > 1) name += " (" + folder_names.at(folder) + ')';
        names.push_back(name);
        add_pupil(roster, name, printable_path(folder), candidates);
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

void Roster::report_damage(const std::string& owner, const History& history) {
    const Path& first_file = history.files().front();
    const std::string file = printable_path(first_file);
    if (history.is_wholly_unreadable()) {
        problems.push_back(owner + ": no line of " + file + " can be read");
    } else if (history.unreadable_record_count() > 0) {
        remarks.push_back(owner + ": " + counted(history.unreadable_record_count(), "line") +
                          " of " + file + " could not be read, so a result may be missing.");
    } else if (history.record_count() == 0 && file_exists(first_file)) {
        remarks.push_back(owner + ": " + file + " is empty. It was cleared, or not fully copied.");
    }
}

void Roster::add(const Player& player) {
    if (auto history = read_history(display_name_for(player.name), player.history_files())) {
        pupils.push_back({.name = player.name,
                          .folder = printable_path(app_folder(XdgBase::data)),
                          .history = std::move(*history)});
    }
}

void Roster::add_from_this_login() {
    for (const Player& player : list_players(problems)) add(player);
    for (const Pupil& pupil : pupils) report_damage(pupil.display_name(), pupil.history);
}

void Roster::add_from_folders(const std::vector<Path>& folders, Namesakes namesakes) {
    std::vector<HistoryCandidate> candidates = find_candidates(folders, problems);
    for (HistoryCandidate& candidate : candidates) {
        const std::string& owner =
            candidate.name.empty() ? candidate.owner_hints.back() : candidate.name;
        candidate.history = read_history(owner, candidate.files);
        if (!candidate.history) continue;
        const bool is_a_history =
            candidate.report_if_unreadable || !candidate.ledger().attempts().empty();
        if (is_a_history) report_damage(owner, *candidate.history);
    }
    std::erase_if(candidates, [](const HistoryCandidate& candidate) {
        return !candidate.history || candidate.ledger().attempts().empty();
    });
    candidates = without_copies(std::move(candidates), remarks);

    const std::map<Path, std::string> folder_names = name_data_folders(candidates);
    name_unnamed_players(candidates, folder_names);
    std::map<std::string, NamesakesByFolder> by_name;
    for (HistoryCandidate& candidate : candidates)
        by_name[normalised_name(candidate.name)][candidate.data_folder].push_back(&candidate);
    for (const auto& [key, group] : by_name) {
        if (namesakes == Namesakes::merge && group.size() > 1) {
            add_as_one_pupil(*this, group);
        } else {
            add_as_separate_pupils(*this, group, folder_names);
        }
    }
    set_shared_attempts_aside(*this);
}

}  // namespace arcade
