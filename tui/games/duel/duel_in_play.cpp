#include "tui/games/duel/duel_in_play.hpp"

#include "robot/finch_player.hpp"

namespace arcade::duel {

namespace {

/// The random sources of one duel. Each is drawn from the seed in a fixed order, so that what one
/// part of the game draws does not change another part.
struct RandomSources {
    explicit RandomSources(std::uint64_t seed) : for_pattern(seed) {
        for_rules = for_pattern.fork();
        for_opponent = for_pattern.fork();
    }
    Random for_pattern;
    Random for_rules{0};
    Random for_opponent{0};
};

/// Creates the rules for one duel. A rule set can have a different version for the ladder.
std::unique_ptr<Rules> make_rules(const Settings& settings, std::uint64_t seed) {
    const auto make =
        settings.rival_number ? settings.rules->make_ladder_rules : settings.rules->make_rules;
    return make(RandomSources(seed).for_rules);
}

/// Returns the habit of a ladder opponent, or nullopt if the opponent is random or learning.
std::optional<Pattern> choose_pattern(const Settings& settings, std::uint64_t seed) {
    if (!settings.rival_number || settings.is_learning()) return {};
    RandomSources random(seed);
    return random_pattern(*settings.rival_number, *make_rules(settings, seed), random.for_pattern);
}

/// Creates the game, with an opponent whose choices are acted out by `finch`.
Game make_game(const Settings& settings, std::uint64_t seed, const std::optional<Pattern>& habit,
               robot::Finch& finch) {
    auto rules = make_rules(settings, seed);
    const Random random = RandomSources(seed).for_opponent;
    std::unique_ptr<Opponent> strategy;
    if (habit) {
        strategy = make_pattern_opponent(*habit, *rules, random);
    } else if (settings.is_learning()) {
        strategy = settings.rules->make_learner(random);
    } else {
        strategy = make_random_opponent(random);
    }
    return {std::move(rules), std::make_unique<robot::FinchPlayer>(std::move(strategy), finch),
            settings.wins_needed()};
}

}  // namespace

DuelInPlay::DuelInPlay(Session& session, const Settings& settings)
    : session_(session),
      settings_(settings),
      seed_(session.seeds("duel").seed_for_new_game()),
      rival_pattern_(choose_pattern(settings, seed_)),
      game_(make_game(settings, seed_, rival_pattern_, session.finch())),
      attempt_(settings, seed_) {
    if (settings.rival_number)
        session.finch().perform(robot::GameEvent::signature, colours::white,
                                *settings.rival_number - 1);
}

DuelInPlay::~DuelInPlay() {
    if (game_.score().rounds() == 0 || game_.winner()) return;
    attempt_.is_stopped = true;
    record_attempt();
}

std::optional<Round> DuelInPlay::play(const Choice& choice) {
    if (game_.score().rounds() == 0) session_.seeds("duel").mark_played(seed_);
    const auto round = game_.play(choice);
    if (!round) return {};

    // A boast after every correct prediction would soon become annoying.
    constexpr int rounds_between_boasts = 4;
    const auto prediction_stats = game_.prediction_stats();
    const bool won_by_predicting = prediction_stats && prediction_stats->was_confident_and_right &&
                                   round->result == Result::loss;
    boast_.clear();
    if (won_by_predicting && game_.score().rounds() >= next_boast_round_) {
        boast_ = "I knew you'd " + settings_.rules->describe_predicted(choice) + '.';
        next_boast_round_ = game_.score().rounds() + rounds_between_boasts;
    }

    // The early rounds are all recorded, in case the program is killed. Later ones are recorded at
    // intervals, so that a long duel does not fill the history.
    constexpr int record_interval = 20;
    const long long rounds = game_.score().rounds();
    const bool is_record_due = rounds <= record_interval || rounds % record_interval == 0;
    if (game_.winner() || is_record_due) record_attempt();
    return round;
}

void DuelInPlay::announce_match_point() {
    robot::Finch& finch = session_.finch();
    if (game_.is_match_point())
        finch.perform(robot::GameEvent::match_point, finch.status().pose.beak);
}

std::string DuelInPlay::rival_explanation() const {
    if (!settings_.rival_number || !game_.winner()) return {};
    if (game_.winner() == Side::finch)
        return "A clue: " + clue(*settings_.rival_number, *settings_.rules);
    return explain_pattern(*settings_.rival_number, rival_pattern_, *settings_.rules);
}

void DuelInPlay::record_attempt() {
    attempt_.score = game_.score();
    attempt_.winner = game_.winner();
    session_.record(attempt_);
}

}  // namespace arcade::duel
