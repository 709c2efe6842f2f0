// Rock, paper, scissors on screen: three buttons, and a picture of each sign.
#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/menu.hpp"
#include "tui/games/duel/view.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

// clang-format off
constexpr std::array<std::array<const char*, 6>, 3> pictures{{
    {R"(            )",
     R"(    _____   )",
     R"(  _/ .   \  )",
     R"( /     .  \ )",
     R"(|  .    .  |)",
     R"( \________/ )"},
    {R"( _______  )",
     R"(|       |\)",
     R"(| ----- '|)",
     R"(| ------ |)",
     R"(| ------ |)",
     R"(|________|)"},
    {R"( \     / )",
     R"(  \   /  )",
     R"(   \ /   )",
     R"(    X    )",
     R"(  _/ \_  )",
     R"( (_) (_) )"}}};

/// Each x is the sign's own colour, each y a lighter one and each z a darker.
Bitmap drawing_of(Sign sign) {
    // Rock, paper and scissors, side by side.
    Bitmap all{"................ ...xxxxxxxx..... .yy..........yy.",
               "......xxxxx..... ...xxxxxxxzz.... ..yyy......yyy..",
               "....xxyyxxxxx... ...xyyyyxxzzz... ...yyyy..yyyy...",
               "...xxyyxxxxxxx.. ...xxxxxxxxxx... .....yyyyyy.....",
               "..xxxxxxxxxxxxx. ...xyyyyyyyyx... ......yzzy......",
               ".xxxxxxxxxxzzxx. ...xxxxxxxxxx... ...xxxx..xxxx...",
               ".xxxxxxxxxzzzzx. ...xyyyyyyyyx... ..xx..x..x..xx..",
               ".xxxxxxzzzzzzzz. ...xxxxxxxxxx... ..x...x..x...x..",
               "..zzzzzzzzzzzz.. ...xyyyyyxxxx... ..xx.xx..xx.xx..",
               "................ ...xxxxxxxxxx... ...xxx....xxx..."};
    for (std::string& line : all) line = std::string(split(line).at(index(sign)));
    return all;
}
// clang-format on

Palette palette_of(Sign sign) {
    switch (sign) {
        case Sign::rock: return {{'x', 160}, {'y', 210}, {'z', shade::red}};
        case Sign::paper: return {{'x', 33}, {'y', shade::pale_blue}, {'z', shade::blue}};
        case Sign::scissors: break;
    }
    return {{'x', 34}, {'y', 114}, {'z', shade::green}};
}

class RpsView : public DuelView {
public:
    explicit RpsView(const Play& play) {
        std::vector<MenuItem> items;
        for (const Sign sign : all_signs) {
            const std::string word = name(sign);
            const Key initial = word.front();
            items.push_back({word, [=] { play(sign); }, initial});
            keys_.push_back(
                help_only({initial, word, [this, initial] { buttons_.press(initial); }}));
        }
        buttons_ = Menu(items);
        keys_.push_back(help_only(buttons_.shortcuts("←→").back()));
    }

    Shortcuts shortcuts() override { return keys_; }
    std::string help(const std::string& opponent) const override {
        return "Rock blunts scissors, scissors cut paper, and paper wraps rock. The same sign "
               "twice is a tie. " +
               capitalised(opponent) +
               "'s beak shows its sign: red for rock, blue for paper, "
               "green for scissors.\n\n"
               "  You press r, and the beak turns green.\n  Rock beats scissors: you win!\n\n"
               "Press r, p or s, or click a button. One that learns studies your earlier "
               "rounds, so try not to have habits.";
    }

    View picker(const Context& context) override { return buttons_.buttons(context); }
    bool press(Key pressed) override { return buttons_.press(pressed); }

    View picture(const Context& context, const Choice& choice,
                 const Choice* /*other*/) const override {
        const Sign sign = std::get<Sign>(choice);
        Views rows;
        for (const char* line : pictures[index(sign)])
            rows.push_back(text(line, {.bold = true, .colour = colour(choice)}));
        const View drawing = sprite(context, drawing_of(sign), palette_of(sign),
                                    context.size(art_scale), column(rows));
        return column({fixed_height(picture_rows(context) - 1, drawing), text(caption(choice))});
    }

    int token_width() const override { return 3; }
    Token token(const Choice& choice) const override {
        return {{{name(choice).substr(0, 1), {.bold = true, .colour = colour(choice)}}},
                palette_of(std::get<Sign>(choice)).at('z')};
    }

    std::string explain(const Round& round, const std::string& /*opponent*/) const override {
        if (round.result == Result::tie) return "You both chose " + name(round.you) + '.';
        const Sign winner = std::get<Sign>(round.result == Result::win ? round.you : round.finch);
        switch (winner) {
            case Sign::rock: return "Rock blunts scissors.";
            case Sign::paper: return "Paper wraps rock.";
            case Sign::scissors: break;
        }
        return "Scissors cut paper.";
    }

private:
    Shortcuts keys_{key_hint("r p s", "play")};
    Menu buttons_;
};

Reading read_sign(std::string_view text, const Choices& signs) {
    const std::string word = lower(trim(text));
    for (const Choice& sign : signs) {
        if (word == name(sign) || word == name(sign).substr(0, 1)) return sign;
    }
    return quote(text) + " is not a choice. Type r, p or s.";
}

std::unique_ptr<DuelView> make_rps_view(const Rules& /*rules*/, const Play& play) {
    return std::make_unique<RpsView>(play);
}

}  // namespace

const RuleSet& rps_rule_set() {
    static const RuleSet rule_set{
        .name = "rps",
        .title = "Rock, paper, scissors",
        .in_brief = "Rock beats scissors beats paper beats rock.",
        .question = "Rock, paper or scissors?",
        .how_to_type = "Type r, p or s, or the whole word.",
        .make_rules = make_rps,
        .make_ladder_rules = make_rps,
        .read = read_sign,
        .make_view = make_rps_view,
        .make_learner = make_rps_learner,
        .describe_landmark = name,
        .describe_same_as = [](const std::string& last) { return last + " sign"; },
        .describe_step_from =
            [](const std::string& last) { return "the sign that beats " + last + " one"; },
        .describe_foreseen = [](const Choice& choice) { return "pick " + name(choice); },
        .clues = {"Count how often Pip makes each choice.", "Read Tock's choices in threes.",
                  "Compare each of Echo's choices with yours from the round before.",
                  "Look at what Bramble does after it wins, and then at what it does otherwise."}};
    return rule_set;
}

}  // namespace arcade::duel
