#include "tui/session/session.hpp"

#include <random>
#include <utility>

#include <fmt/format.h>

#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/errors.hpp"

namespace arcade {
namespace {

/// Returns 16 random hexadecimal digits to identify an attempt.
std::string new_attempt_id() {
    std::random_device entropy;
    return fmt::format("{:08x}{:08x}", entropy(), entropy());
}

/// Returns the warning for a failure to write the history or an autosave.
std::string not_being_kept(const FileError& error) {
    return std::string("Scores and autosaves are not being kept: ") + error.what();
}

}  // namespace

Session::Session(Options options, std::vector<ScoringRules> scorings, FinchMode mode, Clock& clock,
                 RobotLog& robot_log)
    : warn(print_diagnostic),
      options_(std::move(options)),
      scorings_(std::move(scorings)),
      clock_(clock),
      fallback_seed_(Seeds::random_seed()),
      robot_log_(robot_log),
      robots_(mode, options_, clock, robot_log_,
              [this](const std::string& message) { warn(message); }) {}

Session::~Session() {
    finish_storing();
}

Seeds& Session::seeds(std::string_view game) {
    const std::string name(game);
    const bool has_own_seed = options_.seeds_by_game.contains(name);
    const auto chosen = has_own_seed ? options_.seeds_by_game.at(name) : options_.seed;
    return seeds_.try_emplace(name, chosen, fallback_seed_).first->second;
}

void Session::rewind_contest_seeds(const std::string& game) {
    if (options_.seeds_by_game.contains(game)) seeds(game).rewind();
}

void Session::set_player(const std::string& name) {
    options_.player = name;
    for (auto& [game, sequence] : seeds_) sequence.rewind();
}

std::vector<std::string> Session::named_players() const {
    return options_.no_history ? std::vector<std::string>() : list_player_names();
}

std::size_t Session::count_games_to_offer() {
    const bool is_first_named_player = !player().empty() && named_players().empty();
    if (!is_first_named_player) return 0;
    History& history = player_data("").history;
    const bool was_read = try_to_store([&] { history.catch_up(); });
    return was_read ? history.ledger().attempts().size() : 0;
}

void Session::claim_unnamed_games() {
    PlayerData& unnamed = player_data("");
    // Both players' data is erased below, so neither may have a record that is only in memory.
    write_pending_records(unnamed);
    write_pending_records(current_player_data());
    rename_player(unnamed.player, player());
    // Both players' folders have changed, so they must be looked up again.
    players_.erase(normalised_name(""));
    players_.erase(normalised_name(player()));
}

bool Session::try_to_store(const std::function<void()>& change) {
    if (options_.no_history) return false;
    try {
        change();
        return true;
    } catch (const FileError& error) {
        warn_once(not_being_kept(error));
        return false;
    }
}

void Session::warn_once(const std::string& message) {
    if (has_warned_) return;
    has_warned_ = true;
    warn(message);
}

bool Session::record(Attempt& attempt) {
    if (attempt.id.empty()) attempt.id = new_attempt_id();
    ++attempt.revision;
    attempt.time = wall_clock();
    attempt.old_rules = {};  // From here on, the current rules apply to it.
    PlayerData& data = current_player_data();
    bool is_stored = false;
    if (!options_.no_history) is_stored = store_record(data, attempt);
    // Another copy of the program may have added records before ours, so the file is read first.
    const Ledger& attempts = ledger();
    data.history.add(attempt);
    if (const Attempt* kept = attempts.find_up_to_date(attempt))
        attempt.try_number = kept->try_number;
    return is_stored;
}

bool Session::store_record(PlayerData& data, const Attempt& attempt) {
    data.pending_records += attempt_record(attempt, player());
    data.pending_attempts.insert(attempt.id);
    try {
        write_pending_records(data);
        return true;
    } catch (const FileError& error) {
        if (attempt.has_ended()) {
            has_warned_ = true;  // A general warning must not replace this one on the screen.
            warn("This result (" + attempt.result_in_words() +
                 ") is not saved yet: " + error.what());
        } else {
            warn_once(not_being_kept(error));
        }
        return false;
    }
}

void Session::write_pending_records(PlayerData& data) {
    if (data.pending_records.empty()) return;
    data.player.prepare_folder();
    append_records(data.player.history_files().front(), data.pending_records);
    data.pending_records.clear();
    data.pending_attempts.clear();
}

std::optional<std::string> Session::finish_storing() {
    std::vector<std::string> losses;
    for (auto& [key, data] : players_) {
        try {
            write_pending_records(data);
        } catch (const FileError& error) {
            const std::string& name = data.player.name;
            losses.push_back(counted(std::ssize(data.pending_attempts), "game") +
                             (name.empty() ? "" : " played by " + printable(name)) +
                             " could not be saved: " + error.what());
            data.pending_records.clear();
            data.pending_attempts.clear();
        }
    }
    if (losses.empty()) return std::nullopt;
    return join(losses, "; ");
}

const Ledger& Session::ledger() {
    History& history = current_player_data().history;
    try {
        if (!options_.no_history) history.catch_up();
    } catch (const FileError& error) {
        warn_once(std::string("Your progress is unknown: ") + error.what());
    }
    return history.ledger();
}

void Session::clear_scores() {
    for (const Path& history : current_player_data().player.history_files()) clear_history(history);
    players_.erase(normalised_name(player()));
}

Session::PlayerData& Session::player_data(const std::string& name) {
    const std::string key = normalised_name(name);
    if (!players_.contains(key)) {
        std::vector<std::string> problems;
        const Player found = find_player(name, problems);
        if (!problems.empty() && !options_.no_history)
            warn("Some scores may be missing: " + problems.front());
        players_.emplace(
            key, PlayerData{.player = found, .history = History(found.history_files(), scorings_)});
    }
    return players_.at(key);
}

void print_diagnostic(const std::string& message) {
    write_all(STDERR_FILENO, "finch-arcade: " + message + '\n');
}

}  // namespace arcade
