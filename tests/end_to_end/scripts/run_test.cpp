// Tests ./run itself. It builds a tiny stand-in project here, so that each build takes a moment.
#include "tests/end_to_end/common.hpp"

namespace arcade::test {
namespace {

/// A checkout with the real ./run and presets. Its "program" is a script that prints one word.
struct TinyCheckout {
    TinyCheckout() {
        home.write(folder / "CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
            project(tiny NONE)
            add_custom_command(OUTPUT finch-arcade.built DEPENDS tui/main.sh VERBATIM
                COMMAND sh -n ${PROJECT_SOURCE_DIR}/tui/main.sh
                COMMAND install ${PROJECT_SOURCE_DIR}/tui/main.sh finch-arcade
                COMMAND touch finch-arcade.built)
            add_custom_target(program DEPENDS finch-arcade.built)
            add_custom_target(finch-arcade)
            add_dependencies(finch-arcade program))");
        write_program(folder, "echo original");
        home.run(enter + "mkdir logic robot packaging; cp $SOURCE/{run,CMakePresets.json} .");
        need_packages("", "");
    }

    void write_program(const std::filesystem::path& checkout, const std::string& script) const {
        home.write(checkout / "tui/main.sh", "#!/bin/sh\n" + script + '\n');
    }

    /// Replaces the lists of packages. A package counts as installed if the home has a file of
    /// that name.
    void need_packages(const std::string& required, const std::string& optional) const {
        home.write(folder / "packaging/dependencies.sh",
                   home.read(source_folder() / "packaging/dependencies.sh") +
                       "to_build=(); for name in " + required +
                       "; do to_build+=(\"$name test -e $HOME/$name\"); done\n"
                       "optional=(); for name in " +
                       optional + "; do optional+=(\"$name test -e $HOME/$name\"); done\n");
    }

    /// Runs ./run with a stand-in for apt-get, which logs its calls in the file "apt" and fails for
    /// any package whose name starts with "absent".
    Finished run_with_fake_apt() const {
        home.write("bin/sudo", "#!/bin/sh\nexec \"$@\"\n");
        home.write("bin/apt-get", R"(#!/bin/bash
            echo "$*" >>~/apt; echo "Reading package lists"
            [[ $* != *absent* ]] || { echo "E: Unable to locate package"; exit 100; }
            for word; do [[ $word != lib* ]] || touch ~/$word; done)");
        return home.run("chmod +x bin/*; PATH=$PWD/bin:$PATH; " + enter + "./run");
    }

    const Sandbox home;
    const std::filesystem::path folder = "Year 9 [2026]/finch arcade";
    const std::string enter = "cd '" + folder.string() + "'; ";
};

}  // namespace

TEST_CASE("./run builds with one line of progress, and is silent when it is up to date") {
    const TinyCheckout checkout;
    const std::string run = checkout.enter + GENERATE("./run", "sh run");
    const Finished first = checkout.home.run(run);
    CHECK(first.out == "original\n");
    CHECK(first.err == "run: Building for the first time, which takes about a minute\n");
    const Finished second = checkout.home.run(run);
    CHECK(second.out == "original\n");
    CHECK(second.err.empty());
}

TEST_CASE("./run builds its own checkout after that is moved or copied") {
    const TinyCheckout checkout;
    checkout.home.run(checkout.enter + "./run; cd; " + GENERATE("mv", "cp -a") + " Y*/f* other");
    checkout.write_program("other", "echo edited");
    const Finished run = checkout.home.run("other/run");
    CHECK(run.out == "edited\n");
    CHECK_THAT(run.err, !has("Error"));
}

TEST_CASE("./run shows the whole log when the build fails") {
    const TinyCheckout checkout;
    checkout.write_program(checkout.folder, "if");
    const Finished run = checkout.home.run(checkout.enter + "./run");
    CHECK(run.status == 1);
    CHECK_THAT(run.err, has("Configuring done") && has("FAILED") && has("The build failed"));
}

TEST_CASE("./run starts another user's build, and says what to do if it is out of date") {
    const TinyCheckout checkout;
    const Sandbox& home = checkout.home;
    home.run(checkout.enter + "./run; chmod -R a-w build");
    const Finished current = run_as_user(home, "Y*/f*/run");
    home.run(checkout.enter + "touch -d tomorrow tui/main.sh");
    const Finished stale = run_as_user(home, "Y*/f*/run");
    const Finished tests = run_as_user(home, "Y*/f*/run test");
    home.run("chmod -R u+w .");
    CHECK(current.out + current.err == "original\n");
    CHECK(stale.out == "original\n");
    CHECK_THAT(stale.err, has("out-of-date") && has("sudo chown -R"));
    CHECK(tests.status == 1);
    CHECK_THAT(tests.err, has("sudo chown -R"));
}

TEST_CASE("./run still builds after an install has left its manifest in the build folder") {
    const TinyCheckout checkout;
    checkout.home.run(checkout.enter + "./run; install -m 444 run build/install_manifest.txt");
    checkout.home.run(checkout.enter + "touch -d yesterday build/finch-arcade*");
    checkout.write_program(checkout.folder, "echo edited");
    CHECK(run_as_user(checkout.home, "Y*/f*/run").out == "edited\n");
}

TEST_CASE("./run names the missing packages, and installs them quietly in one round") {
    const TinyCheckout checkout;
    checkout.need_packages("libone libtwo", "libextra");
    const Finished run = checkout.run_with_fake_apt();
    CHECK(run.out == "original\n");
    CHECK_THAT(run.err, has("missing: libone libtwo libextra\n") && !has("Reading"));
    CHECK(checkout.home.run("grep -c ^install apt").out == "1\n");
}

TEST_CASE("./run goes on without an optional package, and does not ask for it again") {
    const TinyCheckout checkout;
    checkout.need_packages("libone", "absent libextra");
    const Finished first = checkout.run_with_fake_apt();
    CHECK(first.out == "original\n");
    CHECK_THAT(first.err, has("without these optional packages: absent\n"));
    CHECK(checkout.run_with_fake_apt().err.empty());

    // Once the package has been installed by hand, the build looks for it again.
    checkout.home.write("absent", "");
    CHECK(checkout.run_with_fake_apt().err == "run: Building\n");
    CHECK(checkout.run_with_fake_apt().err.empty());
}

TEST_CASE("./run stops with apt's log if a required package cannot be installed") {
    const TinyCheckout checkout;
    checkout.need_packages("absent", "libextra");
    const Finished run = checkout.run_with_fake_apt();
    CHECK(run.status == 1);
    CHECK_THAT(run.err, has("Unable to locate") && has("On Debian they are called: absent"));
}

}  // namespace arcade::test
