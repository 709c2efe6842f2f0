#include "logic/duel/rps.hpp"

#include "logic/duel/rules.hpp"
#include "logic/text.hpp"
#include "logic/unicode.hpp"

namespace arcade::duel {
namespace {

class Rps : public Rules {
public:
    const Choices& options(Side /*side*/) const override { return signs_; }

    Reading read(std::string_view text) const override {
        const std::string word = lower(trim(text));
        for (const Sign sign : all_signs) {
            if (word == name(sign) || word == name(sign).substr(0, 1)) return sign;
        }
        return Refused{quote(text) + " is not a choice. Type r, p or s."};
    }

    Result judge(const Choice& you, const Choice& finch) const override {
        const Sign yours = std::get<Sign>(you);
        const Sign theirs = std::get<Sign>(finch);
        return compare(yours == winner_over(theirs), theirs == winner_over(yours));
    }

private:
    Choices signs_{all_signs.begin(), all_signs.end()};
};

}  // namespace

std::unique_ptr<Rules> make_rps(Random /*random*/) {
    return std::make_unique<Rps>();
}

Colour colour(Sign sign) {
    return std::array{colours::red, colours::blue, colours::green}[index(sign)];
}

}  // namespace arcade::duel
