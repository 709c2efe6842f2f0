// The user interface of rock, paper, scissors: its view, which has three buttons and a picture of
// each sign, its parser for typed choices, and its wording.
#include "logic/base/text.hpp"
#include "logic/base/unicode.hpp"
#include "tui/curses/widgets/big.hpp"
#include "tui/curses/widgets/menu.hpp"
#include "tui/games/duel/view.hpp"

namespace arcade::duel {

using namespace curses;

namespace {

/// The pictures of rock, paper and scissors for a terminal that cannot draw pixel art.
// clang-format off
constexpr std::array<std::array<const char*, 6>, 3> ascii_sign_pictures{{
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

/// Returns the pixel art for a sign. An x is a pixel in the sign's main colour, a y is a lighter
/// pixel, and a z is a darker one.
Bitmap sign_bitmap(Sign sign) {
    // Rock, paper and scissors are drawn side by side, and then the wanted one is cut out.
    Bitmap art{"................ ...xxxxxxxx..... .yy..........yy.",
               "......xxxxx..... ...xxxxxxxzz.... ..yyy......yyy..",
               "....xxyyxxxxx... ...xyyyyxxzzz... ...yyyy..yyyy...",
               "...xxyyxxxxxxx.. ...xxxxxxxxxx... .....yyyyyy.....",
               "..xxxxxxxxxxxxx. ...xyyyyyyyyx... ......yzzy......",
               ".xxxxxxxxxxzzxx. ...xxxxxxxxxx... ...xxxx..xxxx...",
               ".xxxxxxxxxzzzzx. ...xyyyyyyyyx... ..xx..x..x..xx..",
               ".xxxxxxzzzzzzzz. ...xxxxxxxxxx... ..x...x..x...x..",
               "..zzzzzzzzzzzz.. ...xyyyyyxxxx... ..xx.xx..xx.xx..",
               "................ ...xxxxxxxxxx... ...xxx....xxx..."};
    for (std::string& line : art) line = std::string(split(line).at(index(sign)));
    return art;
}
// clang-format on

/// Returns the colours of a sign's pixel art: main (x), lighter (y) and darker (z).
Palette sign_palette(Sign sign) {
    // These are numbers in xterm's 256-colour palette.
    constexpr Shade vivid_red = 160;
    constexpr Shade light_red = 210;
    constexpr Shade vivid_blue = 33;
    constexpr Shade vivid_green = 34;
    constexpr Shade light_green = 114;
    switch (sign) {
        case Sign::rock: return {{'x', vivid_red}, {'y', light_red}, {'z', shade::red}};
        case Sign::paper: return {{'x', vivid_blue}, {'y', shade::pale_blue}, {'z', shade::blue}};
        case Sign::scissors: break;
    }
    return {{'x', vivid_green}, {'y', light_green}, {'z', shade::green}};
}

/// Lets the player choose a sign with a button or with its first letter.
class RpsView : public DuelView {
public:
    explicit RpsView(const PlayChoice& play) {
        std::vector<MenuItem> items;
        for (const Sign sign : all_signs) {
            const std::string word = name(sign);
            const Key initial = word.front();
            items.push_back({word, [=] { play(sign); }, initial});
            const Action press_button = [this, initial] { buttons_.press(initial); };
            shortcuts_.push_back(help_only({initial, word, press_button}));
        }
        buttons_ = Menu(items);
        const Shortcut enter_shortcut = buttons_.shortcuts("←→").back();
        shortcuts_.push_back(help_only(enter_shortcut));
    }

    Shortcuts shortcuts() override { return shortcuts_; }
    std::string help(const std::string& opponent) const override {
        return "Rock blunts scissors, scissors cut paper, and paper wraps rock. "
               "If you both choose the same sign, the round is a tie. " +
               capitalised(opponent) +
               "'s beak shows its sign: red for rock, blue for paper, green for scissors.\n\n"
               "  You press r, and the beak turns green.\n"
               "  Rock beats scissors: you win!\n\n"
               "Press r, p or s, or click a button.";
    }

    View picker(const Context& context) override { return buttons_.buttons(context); }
    bool press(Key pressed) override { return buttons_.press(pressed); }

    View picture(const Context& context, const Choice& choice,
                 const Choice* /*opposing*/) const override {
        const Sign sign = std::get<Sign>(choice);
        Views ascii_rows;
        for (const char* line : ascii_sign_pictures[index(sign)])
            ascii_rows.push_back(text(line, {.bold = true, .colour = colour(choice)}));
        const View drawing = sprite(context, sign_bitmap(sign), sign_palette(sign),
                                    context.size(art_scale), column(ascii_rows));
        return column({fixed_height(picture_rows(context) - 1, drawing), text(caption(choice))});
    }

    int tile_width() const override { return 3; }
    ChoiceTile choice_tile(const Choice& choice) const override {
        const Span initial{name(choice).substr(0, 1), {.bold = true, .colour = colour(choice)}};
        const Shade darker_colour = sign_palette(std::get<Sign>(choice)).at('z');
        return {.abbreviation = initial, .background = darker_colour};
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
    Shortcuts shortcuts_{key_hint("r p s", "play")};
    Menu buttons_;
};

/// Parses the name of a sign, or its first letter. Returns an error message for any other text.
ParsedChoice parse_sign(std::string_view text, const Choices& signs) {
    const std::string word = lower(trim(text));
    for (const Choice& sign : signs) {
        if (word == name(sign) || word == name(sign).substr(0, 1)) return sign;
    }
    return quote(text) + " is not a choice. Type r, p or s.";
}

std::unique_ptr<DuelView> make_rps_view(const Rules& /*rules*/, const PlayChoice& play) {
    return std::make_unique<RpsView>(play);
}

}  // namespace

const RuleSet& rps_rule_set() {
    static const RuleSet rule_set{
        .name = "rps",
        .title = "Rock, paper, scissors",
        .summary = "Rock beats scissors beats paper beats rock.",
        .prompt = "Rock, paper or scissors?",
        .input_help = "Type r, p or s, or the whole word.",
        .make_rules = make_rps,
        .make_ladder_rules = make_rps,
        .parse_choice = parse_sign,
        .make_view = make_rps_view,
        .make_learner = make_rps_learner,
        .describe_pattern_choice = name,
        .describe_same_as = [](const std::string& whose_last) { return whose_last + " sign"; },
        .describe_transformed =
            [](const std::string& whose_last) {
                return "the sign that beats " + whose_last + " one";
            },
        .describe_predicted = [](const Choice& choice) { return "pick " + name(choice); },
        .clues = {"Count how often Pip makes each choice.", "Read Tock's choices in threes.",
                  "Compare each of Echo's choices with yours from the round before.",
                  "Look at what Bramble does after it wins, and then at what it does otherwise."}};
    return rule_set;
}

}  // namespace arcade::duel
