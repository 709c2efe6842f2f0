#include "tui/session/session.hpp"

#include <random>
#include <utility>

#include <fmt/format.h>

#include "tui/errors.hpp"

namespace arcade {
namespace {

std::string new_attempt_key() {
    std::random_device chance;
    return fmt::format("{:08x}{:08x}", chance(), chance());
}

}  // namespace

Session::Session(Options options, std::vector<Scoring> scorings, FinchMode mode, Clock& clock,
                 RobotLog& robot_log)
    : warn(complain),
      options_(std::move(options)),
      scorings_(std::move(scorings)),
      clock_(clock),
      chance_seed_(Seeds::random_seed()),
      robot_log_(robot_log),
      robots_(mode, options_, clock, robot_log_,
              [this](const std::string& message) { warn(message); }) {}

Session::~Session() {
    for (auto& [key, known] : known_) {
        if (!known.unstored_lines.empty()) store_lines(known);
    }
}

Seeds& Session::seeds(std::string_view game) {
    const std::string name(game);
    const bool has_own_seed = options_.seeds_by_game.contains(name);
    const auto chosen = has_own_seed ? options_.seeds_by_game.at(name) : options_.seed;
    return seeds_.try_emplace(name, chosen, chance_seed_).first->second;
}

void Session::set_player(const std::string& name) {
    options_.player = name;
    for (auto& [game, sequence] : seeds_) sequence.rewind();
}

std::vector<std::string> Session::named_players() const {
    return options_.no_history ? std::vector<std::string>() : list_player_names();
}

std::size_t Session::count_unnamed_games() {
    History& history = known_of("").history;
    return try_to_store([&] { history.catch_up(); }) ? history.ledger().attempts().size() : 0;
}

void Session::claim_unnamed_games() {
    Known& unnamed = known_of("");
    if (!unnamed.unstored_lines.empty()) store_lines(unnamed);
    rename_player(unnamed.player, player());
    known_.erase(player_key(""));
    known_.erase(player_key(player()));
}

bool Session::try_to_store(const std::function<void()>& change) {
    if (options_.no_history) return false;
    try {
        change();
        return true;
    } catch (const FileError& error) {
        warn_once(std::string("Scores and autosaves are not being kept: ") + error.what());
        return false;
    }
}

void Session::warn_once(const std::string& message) {
    if (!std::exchange(warned_, true)) warn(message);
}

bool Session::record(Attempt& attempt) {
    if (attempt.key.empty()) attempt.key = new_attempt_key();
    ++attempt.revision;
    attempt.time = wall_clock();
    attempt.exceptions = {};  // From here on, the current rules apply to it.
    Known& known = own();
    if (!options_.no_history) known.unstored_lines += attempt_line(attempt, player());
    const bool is_stored = store_lines(known);
    // Another copy of the program may have added lines before ours, so the file is read first.
    const Ledger& all = ledger();
    known.history.add(attempt);
    if (const Attempt* kept = all.find(attempt)) attempt.try_number = kept->try_number;
    return is_stored;
}

bool Session::store_lines(Known& known) {
    return try_to_store([&] {
        known.player.prepare_folder();
        append_lines(known.player.histories().front(), known.unstored_lines);
        known.unstored_lines.clear();
    });
}

const Ledger& Session::ledger() {
    History& history = own().history;
    try {
        if (!options_.no_history) history.catch_up();
    } catch (const FileError& error) {
        warn_once(std::string("Your progress is unknown: ") + error.what());
    }
    return history.ledger();
}

void Session::clear_scores() {
    for (const Path& history : own().player.histories()) clear_history(history);
    known_.erase(player_key(player()));
}

Session::Known& Session::known_of(const std::string& name) {
    const std::string key = player_key(name);
    if (!known_.contains(key)) {
        std::vector<std::string> problems;
        const Player found = find_player(name, problems);
        if (!problems.empty() && !options_.no_history)
            warn("Some scores may be missing: " + problems.front());
        known_.emplace(key, Known{found, History(found.histories(), scorings_)});
    }
    return known_.at(key);
}

void complain(const std::string& message) {
    write_all(STDERR_FILENO, "finch-arcade: " + message + '\n');
}

}  // namespace arcade
