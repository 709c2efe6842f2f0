// What is installed beside the program: the man page and the completion.
#include <regex>

#include "tests/end_to_end/common.hpp"

namespace arcade::test {

TEST_CASE("installing honours DESTDIR, and the man page has every flag", "[pipes]") {
    const Sandbox home;
    // Installing from the top of the build would overwrite the user's install_manifest.txt there.
    // Every install rule is in packaging/, and installing from that folder writes no manifest.
    const std::string list_manifests = "ls -l --full-time $BUILD/install_manifest*";
    const std::string manifests_before = home.run(list_manifests).out;
    REQUIRE(home.run("DESTDIR=$PWD cmake --install $BUILD/packaging --prefix /opt").status == 0);
    CHECK(home.run(list_manifests).out == manifests_before);
    CHECK_THAT(home.run("opt/bin/finch-arcade --version").out, has("finch-arcade 2."));
    // Newer udev drops a line that names a missing group.
    CHECK_THAT(home.run("grep ^SUBSYSTEM opt/lib/udev/rules.d/70-finch.rules | grep -v GROUP").out,
               has(R"(TAG+="uaccess")"));
    const Finished flags = home.run(R"(
        page=$(zcat opt/share/man/man6/finch-arcade.6.gz | tr -d '\\')
        for command in '' guess duel puzzle solve print stats 'robot check' 'robot find'; do
            for flag in $(finch-arcade $command --help | grep -Eo -- '--[a-z-]+'); do
                [[ $page == *"$flag"* ]] && echo "$flag" || echo "$flag" >&2
            done
        done)");
    CHECK_THAT(flags.out, has("--watch"));
    CHECK(flags.err.empty());
}

TEST_CASE("bash completes commands, flags and their choices", "[pipes]") {
    const auto complete = [](const std::string& words) {
        return Sandbox()
            .run("source $SOURCE/packaging/completion.bash; COMP_WORDS=(finch-arcade " + words +
                 "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _finch_arcade finch-arcade; echo "
                 "${COMPREPLY[*]}")
            .out;
    };
    CHECK(complete("s") == "solve stats\n");
    CHECK(complete("--quiet robot ''") == "check find\n");
    CHECK(complete("--finch ''") == "auto usb sim off\n");
    CHECK(complete("duel --rules ''") == "rps fighters cards\n");
    CHECK(complete("duel --rules =") == "rps fighters cards\n");
    CHECK(complete("guess --rules = c") == "classic\n");
    CHECK(complete("duel --rules=c") == "--rules=cards\n");
    CHECK(complete("duel --rules = cards --opp") == "--opponent\n");
    CHECK(complete("duel --level ''") == "1 2 3 4 5\n");
    CHECK(complete("puzzle --level = 3") == "3 30\n");
    CHECK(complete("puzzle --diff") == "--difficulty\n");

    // Each flag that the manual lists for a command, and each that goes with any.
    const std::string manual = Sandbox().run("cat $SOURCE/docs/reference/commands.md").out;
    const auto part = [&](const std::string& from, const std::string& to) {
        const std::size_t start = manual.find(from, manual.find("## Commands"));
        return manual.substr(start, manual.find(to, start + 1) - start);
    };
    const std::regex flag("--[a-z][a-z-]+");
    for (const std::string command :
         {"guess", "duel", "puzzle", "solve", "print", "robot check", "stats"}) {
        const std::string offered = complete(command + " --");
        const std::string listed =
            part("\nfinch-arcade " + command, command == "stats" ? "```" : "\nfinch-arcade") +
            part("| `--finch auto", "Each switch");
        for (std::sregex_iterator at(listed.begin(), listed.end(), flag), end; at != end; ++at) {
            INFO(command);
            CHECK_THAT(offered, has(at->str() + ' ') || has(at->str() + '\n'));
        }
    }
}

}  // namespace arcade::test
