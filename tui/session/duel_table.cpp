#include "tui/session/duel_table.hpp"

#include "robot/finch_player.hpp"

namespace arcade {

DuelTable::DuelTable(Session& session, const duel::Settings& settings)
    : session_(session),
      settings_(settings),
      game_(duel_against(session.finch(), settings, Random(session.next_seed()))) {}

DuelTable::~DuelTable() {
    const duel::Score& score = game_.score();
    if (score.rounds() == 0) return;
    const bool learning = settings_.strategy == duel::Strategy::learning;
    Record record{.game = "duel",
                  .kind = std::string(settings_.rules->name) + (learning ? ", learning" : ""),
                  .counts = {{"wins", score.wins}, {"losses", score.losses}, {"ties", score.ties}}};
    if (score.wins > 0) record.score = score.best_streak;
    session_.record(record);
}

}  // namespace arcade
