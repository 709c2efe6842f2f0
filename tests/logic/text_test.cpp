#include "logic/base/text.hpp"

#include <limits>

#include "logic/base/random.hpp"
#include "logic/base/unicode.hpp"
#include "tests/support/catch.hpp"

namespace arcade {

TEST_CASE("numbers are decimal however they are padded") {
    CHECK(parse_int("062") == 62);
    CHECK(parse_int(" +08\r") == 8);
    CHECK(parse_int("-3") == -3);
    for (const char* wrong : {"", "-", "1 2", "0x10", "1.5", "ten", "--1"}) {
        CHECK_FALSE(parse_int(wrong));
    }
}

TEST_CASE("a number of 40 digits is too big, and does not wrap") {
    CHECK(parse_int(std::string(40, '9')) == std::numeric_limits<int>::max());
    CHECK(parse_int("4294967297") == std::numeric_limits<int>::max());
}

TEST_CASE("lists and counts read as English") {
    CHECK(listed({"a"}) == "a");
    CHECK(listed({"a", "b"}) == "a and b");
    CHECK(listed({"a", "b", "c"}, "or") == "a, b or c");
    CHECK(counted(1, "try", "tries") == "1 try");
    CHECK(counted(0, "try", "tries") == "0 tries");
    CHECK(counted(2, "move") == "2 moves");
}

TEST_CASE("printable text keeps letters of any script and loses control codes") {
    CHECK(printable("Café 数 🐦") == "Café 数 🐦");
    CHECK(printable("a\x1b[2J\a\tb") == "a[2J b");
    CHECK(printable(to_utf8(std::u32string{0x9b, 0x202e, 'x'})) == "x");
    CHECK(printable("\x9b \xc0\x9b \xe2\x82") == "� �� ��");
    CHECK(printable("abcdef", 3) == "abc...");
}

TEST_CASE("any bytes come out as valid UTF-8 with no control code") {
    Random random(1);
    for (int trial = 0; trial < 2000; ++trial) {
        std::string bytes(12, ' ');
        for (char& byte : bytes) byte = static_cast<char>(random.below(256));
        const std::string shown = printable(bytes);
        REQUIRE(to_utf8(from_utf8(shown)) == shown);
        for (const char32_t character : from_utf8(shown)) REQUIRE_FALSE(is_control(character));
    }
}

TEST_CASE("the random source is SplitMix64, so a seed replays with any compiler") {
    Random random(0);
    CHECK(random.next() == 0xe220a8397b1dcdaf);
    CHECK(random.next() == 0x6e789e6aa1b965f4);
}

}  // namespace arcade
