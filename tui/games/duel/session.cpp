#include "tui/games/duel/session.hpp"

#include "robot/finch_player.hpp"

namespace arcade::duel {
namespace {

Game against_the_finch(robot::Finch& finch, const Settings& settings, Random random) {
    auto rules = settings.rules->make_rules(random.fork());
    auto strategy = make_opponent(settings.strategy, random.fork());
    return {std::move(rules), std::make_unique<robot::FinchPlayer>(std::move(strategy), finch)};
}

}  // namespace

DuelSession::DuelSession(Session& session, const Settings& settings)
    : session_(session),
      settings_(settings),
      seed_(session.seed_for("duel")),
      game_(against_the_finch(session.finch(), settings, Random(seed_))) {}

std::optional<Round> DuelSession::play(const Choice& choice) {
    if (game_.score().rounds() == 0) session_.use_seed("duel", seed_);
    return game_.play(choice);
}

DuelSession::~DuelSession() {
    const Score& score = game_.score();
    if (score.rounds() == 0) return;
    const bool learning = settings_.strategy == Strategy::learning;
    Record record{.game = "duel",
                  .kind = settings_.rules->name + (learning ? ", learning" : ""),
                  .counts = {{"wins", score.wins}, {"losses", score.losses}, {"ties", score.ties}}};
    if (score.wins > 0) record.score = score.best_streak;
    session_.record(record);
}

}  // namespace arcade::duel
