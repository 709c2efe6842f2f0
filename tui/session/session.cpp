#include "tui/session/session.hpp"

#include <random>
#include <utility>

#include "logic/random.hpp"
#include "tui/errors.hpp"

namespace arcade {
namespace {

/// Seeds are shown on screen, so those that we choose are short enough to type.
constexpr std::uint64_t seed_limit = 1'000'000'000;

}  // namespace

Session::Session(Options options, std::vector<Scoring> scorings, FinchMode mode, Clock& clock,
                 RobotLog& robot_log)
    : warn(complain),
      options_(std::move(options)),
      scorings_(std::move(scorings)),
      clock_(clock),
      first_seed_(options_.seed ? *options_.seed : std::random_device()() % seed_limit),
      robot_log_(robot_log),
      robots_(mode, options_, clock, robot_log_,
              [this](const std::string& message) { warn(message); }) {}

std::uint64_t Session::seed_for(const std::string& game) {
    const std::uint64_t seed = next_seeds_.emplace(game, first_seed_).first->second;
    if (!options_.seed) use_seed(game, seed);
    return seed;
}

void Session::use_seed(const std::string& game, std::uint64_t seed) {
    next_seeds_[game] = Random(~seed).next() % seed_limit;
}

void Session::set_player(const std::string& name) {
    options_.player = name;
    if (options_.seed) next_seeds_.clear();
}

bool Session::try_to_store(const std::function<void()>& change) {
    if (options_.no_history) return false;
    try {
        change();
        return true;
    } catch (const FileError& error) {
        if (!std::exchange(warned_, true)) {
            warn(std::string("Scores and autosaves are not being kept: ") + error.what());
        }
        return false;
    }
}

void Session::record(Record record) {
    record.player = player();
    record.time = wall_clock();
    // A line that is stored is read back with the rest. One that is not still counts for this run.
    const bool is_stored = try_to_store([&] {
        own_files().prepare_folder();
        append_history(own_files().histories().front(), record);
    });
    if (!is_stored) own().scores.add(record);
}

const Scores& Session::scores() {
    Known& known = own();
    if (options_.no_history) return known.scores;
    if (known.history.is_outdated()) {
        known.history = HistoryReader(known.player.histories());
        known.scores = Scores(scorings_);
    }
    try {
        known.history.read_new([&](const Record& record) { known.scores.add(record); });
    } catch (const FileError& error) {
        if (!std::exchange(warned_, true))
            warn(std::string("Your progress is unknown: ") + error.what());
    }
    return known.scores;
}

void Session::clear_scores() {
    for (const Path& history : own().player.histories()) clear_history(history);
    known_.erase(player_key(player()));
}

Session::Known& Session::own() {
    const std::string key = player_key(player());
    if (!known_.contains(key)) {
        const Player found = find_player(player());
        known_.emplace(key, Known{found, HistoryReader(found.histories()), Scores(scorings_)});
    }
    return known_.at(key);
}

void complain(const std::string& message) {
    write_all(STDERR_FILENO, "finch-arcade: " + message + '\n');
}

}  // namespace arcade
