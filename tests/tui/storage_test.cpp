// Files, folders and names.
#include <unistd.h>

#include "tests/support/catch.hpp"
#include "tests/support/sandbox.hpp"
#include "tui/games/puzzle/store/saves.hpp"
#include "tui/storage/ledger/history_file.hpp"
#include "tui/storage/ledger/names.hpp"

namespace arcade {

TEST_CASE("a temporary file is removed when it is old, whatever number is in its name") {
    const test::Sandbox home;
    const auto draft = [](int number) {
        return ".finch-arcade-" + std::to_string(number) + ".tmp";
    };
    // Another machine's process may have our id, or one that is not in use here.
    for (const int number : {getpid(), 999'999'999, getppid()}) home.write(draft(number), "half");
    home.run("touch -d 2020-01-01 notes.tmp " + draft(getppid()));
    remove_stale_temp_files(home.path());
    CHECK(home.read(draft(getpid())) == "half");
    CHECK(home.read(draft(999'999'999)) == "half");
    CHECK_FALSE(exists(home.path() / draft(getppid())));
    CHECK(exists(home.path() / "notes.tmp"));
}

TEST_CASE("each way to type one name is one player") {
    CHECK(normalised_name("Zo\u00eb") == normalised_name("ZOE\u0308"));
    CHECK(normalised_name("Νίκος") == normalised_name("ΝΊΚΟΣ"));
    CHECK(normalised_name("Mary\u00a0 Ann") == normalised_name("mary ann"));
    CHECK(normalised_name("Zoë") != normalised_name("Zoe"));
    for (const char* unseen : {"\u200b", "\u00a0", "\u3164", "\u2800"})
        CHECK_THROWS(read_player_name(unseen));
}

TEST_CASE("names are sorted alphabetically, ignoring case and accents") {
    const std::vector<std::string> names{"Álvaro", "bea", "Łukasz", "Øystein", "Zoë"};
    CHECK(std::ranges::is_sorted(names, name_sorts_before));
}

TEST_CASE("new folders are private, and what is made belongs to the home's owner") {
    const test::Sandbox home;
    const uid_t owner = geteuid() == 0 ? 12345 : geteuid();
    REQUIRE(chown(home.path().c_str(), owner, -1) == 0);
    append_records(home.path() / "a/b/history", "line\n");
    write_file(home.path() / "a/b/save", "whole");
    CHECK(home.run("stat -c %a a a/b").out == "700\n700\n");
    CHECK(home.run("find a -printf '%U\\n' | uniq").out == std::to_string(owner) + '\n');
}

TEST_CASE("a save's name cannot lead out of the saves folder") {
    for (const char* name : {"../x", "/tmp/x", "..", " "}) CHECK_THROWS(puzzle::save_path(name));
    CHECK(puzzle::save_path(" Café ") == puzzle::saves_folder() / "Café.puzzle");
}

TEST_CASE("writing through a link keeps the link") {
    const test::Sandbox home;
    home.write("real", "old");
    create_symlink(home.path() / "real", home.path() / "link");
    write_file(home.path() / "link", "new");
    CHECK(home.read("real") == "new");
}

}  // namespace arcade
