#include "tui/games/duel/duel_in_play.hpp"

#include "robot/finch_player.hpp"

namespace arcade::duel {

DuelInPlay::DuelInPlay(Session& session, const Settings& settings)
    : session_(session),
      settings_(settings),
      seed_(session.seeds("duel").deal()),
      game_(make_game()) {
    attempt_.settings = settings;
    attempt_.seed = seed_;
    if (settings.level)
        session.finch().perform(robot::Act::signature, colours::white, *settings.level - 1);
}

DuelInPlay::~DuelInPlay() {
    if (game_.score().rounds() == 0 || game_.winner()) return;
    attempt_.is_stopped = true;
    record();
}

Game DuelInPlay::make_game() {
    Random random(seed_);
    const auto make_rules =
        settings_.level ? settings_.rules->make_ladder_rules : settings_.rules->make_rules;
    auto rules = make_rules(random.fork());
    const Random its_own = random.fork();
    std::unique_ptr<Opponent> strategy;
    if (settings_.is_learning()) {
        strategy = settings_.rules->make_learner(its_own);
    } else if (settings_.level) {
        routine_ = draw_routine(*settings_.level, *rules, random);
        strategy = make_creature_of_habit(*routine_, *rules, its_own);
    } else {
        strategy = make_random_opponent(its_own);
    }
    return {std::move(rules),
            std::make_unique<robot::FinchPlayer>(std::move(strategy), session_.finch()),
            settings_.finish_line()};
}

std::optional<Round> DuelInPlay::play(const Choice& choice) {
    if (game_.score().rounds() == 0) session_.seeds("duel").mark_played(seed_);
    const auto round = game_.play(choice);
    if (!round) return {};

    // Said every time, it would soon wear.
    constexpr int rounds_between_boasts = 4;
    const auto foresight = game_.foresight();
    const bool has_cause = foresight && foresight->knew_the_last && round->result == Result::loss;
    boast_.clear();
    if (has_cause && game_.score().rounds() >= quiet_until_round_) {
        boast_ = "I knew you'd " + settings_.rules->describe_foreseen(choice) + '.';
        quiet_until_round_ = game_.score().rounds() + rounds_between_boasts;
    }
    // Each round is on record in case the program is killed, but a long duel has fewer lines.
    constexpr int many_rounds = 20;
    const long long rounds = game_.score().rounds();
    if (game_.winner() || rounds <= many_rounds || rounds % many_rounds == 0) record();
    return round;
}

void DuelInPlay::mark_match_point() {
    robot::Finch& finch = session_.finch();
    if (game_.is_match_point()) finch.perform(robot::Act::match_point, finch.status().pose.beak);
}

std::string DuelInPlay::lesson() const {
    if (!settings_.level || !game_.winner()) return {};
    if (game_.winner() == Side::finch) return "A clue: " + clue(*settings_.level, *settings_.rules);
    return explain_habit(*settings_.level, routine_, *settings_.rules);
}

void DuelInPlay::record() {
    attempt_.score = game_.score();
    attempt_.winner = game_.winner();
    session_.record(attempt_);
}

}  // namespace arcade::duel
