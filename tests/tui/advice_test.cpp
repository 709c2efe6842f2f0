#include "tui/robot_check/advice.hpp"

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"

namespace arcade::test {
namespace {

/// Runs the last line of a suggested fix in a shell with a fake sudo. The fake only lists its
/// arguments in the file "commands". Text that is piped to `sudo tee` goes to the file "written".
void paste_last_line(const Sandbox& home, const std::string& fix) {
    const std::string sudo = R"(sudo() { echo "$*" >>commands; [ $1 != tee ] || cat >written; }; )";
    REQUIRE(home.run(sudo + fix.substr(fix.rfind('\n') + 1)).status == 0);
}

}  // namespace

TEST_CASE("a missing Bluetooth service is blamed on the adapter if the computer has none") {
    const auto advice = [](bool has_adapter) {
        return bluetooth_advice(robot::Problem::no_daemon, "FN1A2B3", has_adapter);
    };
    CHECK(advice(false).starts_with("This computer has no Bluetooth adapter."));
    CHECK(advice(true).starts_with("The Bluetooth service is not running"));
}

TEST_CASE("the printed command writes the udev rule that we ship") {
    const Sandbox home;
    paste_last_line(home, permission_fix(UdevRule::missing, PlugdevStatus::no_such_group, "ada"));
    CHECK(home.read("written") == home.run("grep -v '^#' $SOURCE/udev/70-finch.rules").out);
    CHECK_THAT(home.read("commands"), has("udevadm trigger") && !has("plugdev"));
}

TEST_CASE("with the udev rule installed, the fix is the step that is still missing") {
    const Sandbox home;
    const auto commands_for = [&](PlugdevStatus plugdev) {
        home.write("commands", "");
        paste_last_line(home, permission_fix(UdevRule::installed, plugdev, "ada"));
        return home.read("commands");
    };
    const std::string join = "usermod -aG plugdev ada\n";
    CHECK_THAT(commands_for(PlugdevStatus::no_such_group),
               has("groupadd --system plugdev\n" + join));
    CHECK_THAT(commands_for(PlugdevStatus::not_joined),
               has(join) && !has("groupadd") && !has("tee"));
    CHECK_THAT(commands_for(PlugdevStatus::member), has("udevadm trigger") && !has(join));
    CHECK_THAT(permission_fix(UdevRule::installed, PlugdevStatus::joined_since_login, "ada"),
               has("Log out and in again") && !has("sudo"));
}

TEST_CASE("the udev rule counts as installed unless an older one hides it") {
    const Sandbox root;
    CHECK_FALSE(has_udev_rule(root.path()));
    root.write("usr/lib/udev/rules.d/70-finch.rules", root.read(SOURCE_DIR "/udev/70-finch.rules"));
    CHECK(has_udev_rule(root.path()));
    root.write("etc/udev/rules.d/70-finch.rules",
               R"(SUBSYSTEM=="usb", ATTR{idVendor}=="2354", ATTR{idProduct}=="1111", )"
               R"(MODE="0660", GROUP="plugdev", TAG+="uaccess")");
    CHECK_FALSE(has_udev_rule(root.path()));
}

}  // namespace arcade::test
