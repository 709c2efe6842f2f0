// Real wheels coast, and a turn throws the accelerometer sideways. Both virtual robots do the same.
#include "tests/end_to_end/bluetooth/radio_room.hpp"
#include "tests/end_to_end/usb/virtual_finch.hpp"

namespace arcade::test {
namespace {

/// The moves of a duel that is long enough for the robot to be in mid-swing at many moments.
const std::string twelve_rounds = "r\np\ns\nr\np\ns\nr\np\ns\nr\np\ns\n";

/// Checks that a narrated JSON duel reported no problem, and that the robot moved in every round.
void check_robot_stayed_upright(const Finished& played) {
    CHECK(played.status == 0);
    CHECK_THAT(played.out, !has("not_level") && !has("wheels_stuck"));
    const auto routines = events(played.out, "finch");
    CHECK_FALSE(routines.empty());
    for (const Json& routine : routines) CHECK(routine["moves"] == true);
}

}  // namespace

TEST_CASE("a coasting Finch 2.0 reports no tilt, and ends facing the player", "[bluetooth][slow]") {
    const RadioRoom room("--coast 30 --pace 60");
    check_robot_stayed_upright(
        room.home.run(duel_with_named_finch + "--json --narrate --seed 7", twelve_rounds));
    constexpr double max_degrees_off = 10;
    CHECK(std::abs(last_of(room.traced("stop"))["degrees"].get<double>()) < max_degrees_off);
}

TEST_CASE("an original Finch does not take its own turning for a tilt", "[usb][slow]") {
    const VirtualFinch finch;
    check_robot_stayed_upright(finch.home.run(
        VirtualFinch::with("", "duel --finch usb --json --narrate --seed 7"), twelve_rounds));
}

}  // namespace arcade::test
