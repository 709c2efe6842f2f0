// A way to reach each screen and dialog.
#pragma once

#include <string>
#include <vector>

namespace arcade::test {

struct Scene {
    std::string name;
    std::string arguments;
    std::string keys;
};

inline std::vector<Scene> scenes() {
    const std::string board = "puzzle $DATA/boards/corner-case.puzzle";
    const std::string match = "guess --secrets 68,5,9";
    const std::string level_one = "g a1 Enter g a2 Enter";
    const std::string first_game = "3 Enter 100 Enter 50 Enter 75 Enter 20 Enter";
    const std::string exact = "l Enter j Enter ll Enter h Enter k Enter";
    const std::string lost = "l Enter j Enter h Enter j Enter l Enter wait";
    const std::string a_few_games =
        "Enter l Enter l Enter l Enter wait p 1 Enter g a1 Enter g a2 Enter wait p 7 Enter l Enter "
        "l Enter wait Esc";
    return {
        {"title", "", ""},
        {"title-ascii", "--ascii", ""},
        {"title-continue", "puzzle --level 1", level_one + " n Enter l Enter Esc"},
        {"player-known", "duel --player Robin", "r wait Esc Esc n"},
        {"player", "", "n Zoë"},
        {"title-player", "", "n Zoë Enter"},
        {"help", "", "?"},
        {"scores-empty", "", "s"},
        {"scores", "puzzle --date 2026-12-23", a_few_games + " s Up"},
        {"scores-duel", "duel --level 1", "rrrrrrrrrrrrrrrrrrrrrrrrrrrrrr wait Enter Esc s Tab"},
        {"scores-guess", match,
         first_game + " 68 Enter n 5 Enter n 8 Enter 9 Enter n Esc s Tab Tab"},
        {"player-claim", "duel", "r wait Esc Esc n Robin Enter"},
        {"scores-clear", "", "s c"},
        {"guess-rules", "", "g"},
        {"guess-games", match, "6 Enter"},
        {"guess-range", match, "Enter"},
        {"guess-playing", match, first_game + " 6"},
        {"guess-long", "guess --rules classic --max 1000000000",
         "1 Enter 2 Enter 3 Enter 4 Enter 5 Enter 6 Enter 7 Enter 8 Enter 9 Enter 999999999 Enter "
         "500000000 Enter"},
        {"guess-solved", match, first_game + " 68 Enter"},
        {"guess-stop", match, first_game + " q"},
        {"guess-results", match, first_game + " 68 Enter n 5 Enter n 8 Enter 9 Enter n"},
        {"guess-narrow", "guess --rules classic --max 5", ""},
        {"guess-opening", match, "3 Enter 100 Enter"},
        {"guess-classic-opening", "guess --rules classic --max 1000000000", "0 Enter"},
        {"guess-classic-solved", "guess --rules classic --secrets 9",
         "1 Enter 2 Enter 3 Enter 4 Enter 5 Enter 6 Enter 7 Enter 8 Enter 9 Enter"},
        {"guess-classic-results", "guess --rules classic --secrets 9",
         "1 Enter 2 Enter 3 Enter 4 Enter 5 Enter 6 Enter 7 Enter 8 Enter 9 Enter no Enter"},
        {"guess-help", match, "?"},
        {"duel-rules", "", "d"},
        {"duel-rules-bramble", "", "d Right Up Up Up"},
        {"duel-tock", "duel --level 2", "rpsrrpspss wait"},
        {"duel-echo", "duel --level 3 --rules fighters --first-to 20",
         "Enter Enter Enter 651 Enter Enter Enter wait"},
        {"duel-give-up", "duel --level 1", "r wait q"},
        {"duel-start", "duel", ""},
        {"duel-countdown", "duel", "r"},
        {"duel-rps", "duel", "rps wait"},
        {"duel-fighters", "duel --rules fighters --level 2",
         "Enter 651 Enter Up Up Up Up Enter wait Down"},
        {"duel-cards", "duel --rules cards", "2 wait"},
        {"duel-results", "duel --opponent learning", "rrrrrrrr wait q"},
        {"duel-ladder", "duel --rules cards --level 2", "1111 wait"},
        {"duel-match-point", "duel --rules fighters --level 5 --first-to 2", "Enter wait"},
        {"duel-learner-results", "duel --level 5", "rrrrrrrrrrrr wait Enter"},
        {"duel-match-over", "duel --level 1 --first-to 1", "rpsr"},
        {"duel-ladder-results", "duel --rules cards --level 4 --first-to 1", "55555 wait Enter"},
        {"duel-change", "duel", "rp m"},
        {"duel-help", "duel", "?"},
        {"puzzle-start", "puzzle", ""},
        {"puzzle-moving", "puzzle", "ll j Enter j"},
        {"puzzle-hint", board, "l Enter H"},
        {"puzzle-biggest", "puzzle --size 26x26", "Enter lllllllllllllll"},
        {"puzzle-ending", board, exact + " wait"},
        {"puzzle-lost", board, lost},
        {"puzzle-review", board, lost + " e"},
        {"puzzle-choose", "", "p"},
        {"puzzle-custom", "", "p 6 Down Down 4x4 Enter"},
        {"puzzle-levels", "puzzle --level 1", "H Enter H Enter p 1"},
        {"puzzle-lesson", "puzzle --level 1", "Enter"},
        {"puzzle-reach", "puzzle --level 12", "g b3 Enter g a3 Enter k"},
        {"puzzle-sunday", "puzzle --date 2026-12-27", "Enter l Enter j"},
        {"puzzle-long", "puzzle --moves 999", "Enter l Enter ]"},
        {"puzzle-stars", "puzzle --level 1", level_one + " wait"},
        {"puzzle-practice", "", "p 7 Enter l"},
        {"puzzle-daily-done", "puzzle --date 2026-12-23",
         "Enter l Enter l Enter l Enter wait Esc p 0"},
        {"puzzle-daily", "puzzle --date 2026-12-23", "Enter l Enter l Enter l Enter wait"},
        {"puzzle-go-to", "puzzle --size 9x9", "Enter l Enter g b3"},
        {"puzzle-ending-big", "puzzle --size 26x26 --moves 1", "Enter l Enter wait"},
        {"puzzle-replay", board, exact + " v ll"},
        {"puzzle-menu", "puzzle", "m Down Down 30x2 Enter"},
        {"puzzle-save", board, "s"},
        {"puzzle-open-none", board, "o"},
        {"puzzle-open", board, "Enter s Enter o"},
        {"puzzle-give-up", board, "Enter l Enter n"},
        {"puzzle-review-help", board, lost + " e ?"},
        {"puzzle-help", board, "?"},
    };
}

}  // namespace arcade::test
