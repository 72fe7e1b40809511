// Which versions are chosen, what becomes of the user's files, and what a kill or a failing disk leaves.

#include "Market.h"
#include "support/RunKiln.h"
#include "tools/Format.h"
#include "tools/shop/Shop.h"
#include "tools/shop/install/Plan.h"

#include <csignal>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace kiln;
using namespace kiln::shop;
using namespace kiln::test;
namespace fs = std::filesystem;
using enum Request::Action;

namespace {

int renamesUntilMishap = -1;
bool mishapKills = false;

constexpr Consent toAll{.toCode = true, .toLosses = true};

Result<Plan> plan(const Market& market, Request::Action action, const std::string& package = {})
{
    Request request{action, {}, action == Remove ? "" : "../shop"};
    if (const std::vector<std::string_view> parts = split(package, '@'); !package.empty())
        request.packages[std::string(parts[0])] = *VersionRange::parse(parts.size() > 1 ? parts[1] : "*");
    return Plan::prepare(market.project, request, {});
}

/// What is installed afterwards, or the fault.
std::string change(const Market& market, Request::Action action, const std::string& package = {}, Consent consent = {})
{
    const Result<Plan> made = plan(market, action, package);
    const Result<> done = made ? made->apply(consent, {}) : made.error();
    return done ? market.installed() : done.error().text();
}

/// An update of "kit" then replaces one package, adds another and removes a third.
void prepareThreefoldUpdate(const Market& market)
{
    market.offer("old", "1.0.0");
    market.offer("fresh", "1.0.0");
    market.offer("kit", "1.0.0", "dependencies.old = '*'", {{"a.txt", "one"}});
    QCOMPARE(change(market, Install, "kit"), "kit 1.0.0, old 1.0.0");
    market.folder.write("game/packages/kit/mine.txt", "mine");
    market.offer("kit", "2.0.0", "dependencies.fresh = '*'", {{"a.txt", "two"}});
}

/// Whether a process that applies the plan got to its end.
bool survives(const Plan& update, int renames)
{
    const pid_t child = fork();
    if (child == 0) {
        renamesUntilMishap = renames;
        mishapKills = true;
        _exit(update.apply(toAll, {}) ? 0 : 1);
    }
    int status = 0;
    waitpid(child, &status, 0);
    return !WIFSIGNALED(status);
}

} // namespace

/// Takes the place of the C library's, so that a test can strike between any two steps.
extern "C" int rename(const char* from, const char* to) noexcept
{
    if (renamesUntilMishap-- != 0)
        return renameat(AT_FDCWD, from, AT_FDCWD, to);
    if (mishapKills)
        raise(SIGKILL);
    errno = ENOSPC;
    return -1;
}

class ShopRulesTest : public QObject {
    Q_OBJECT

private slots:
    void rangesHoldWhatTheySay()
    {
        const auto held = [](const char* text) {
            StringList found;
            for (const char* version : {"0.1.0", "0.1.5", "0.2.0", "1.2.0", "1.2.9", "1.10.0", "2.0.0"}) {
                if (VersionRange::parse(text)->holds(*Version::parse(version)))
                    found.emplace_back(version);
            }
            return join(found, " ");
        };
        QCOMPARE(held("1.2"), "1.2.0 1.2.9");
        QCOMPARE(held("1.2.0"), "1.2.0");
        QCOMPARE(held("^1.2.1"), "1.2.9 1.10.0");
        QCOMPARE(held("^0.1"), "0.1.0 0.1.5");
        QCOMPARE(held(">=0.2, <2"), "0.2.0 1.2.0 1.2.9 1.10.0");
        QCOMPARE(held(">0.1,<= 1.2"), "0.2.0 1.2.0 1.2.9");
        for (const char* bad : {"", "1.x", "~1", "1.2.3.4", "=>1", "1,", "-1", "^", "99999999999"})
            QVERIFY2(!VersionRange::parse(bad), bad);
    }

    void takesTheNewestVersionsThatFit()
    {
        const Market market;
        for (const char* version : {"1.0.0", "1.9.0", "1.10.0", "2.0.0"})
            market.offer("base", version);
        market.offer("base", "1.11.0", "kiln = '99'");
        market.offer("door", "1.0.0", "dependencies.base = '^1'");
        market.offer("house", "1.0.0", "dependencies = { base = '*', door = '*' }");
        QCOMPARE(change(market, Install, "house"), "base 1.10.0, door 1.0.0, house 1.0.0");

        market.offer("base", "1.12.0");
        market.offer("door", "1.1.0", "dependencies.base = '^1'");
        QCOMPARE(change(market, Update, "door"), "base 1.10.0, door 1.1.0, house 1.0.0");
        VERIFY_CONTAINS(join(plan(market, Update)->notes(), ""), "base 2.0.0 does not go with the other packages");
        QCOMPARE(change(market, Update), "base 1.12.0, door 1.1.0, house 1.0.0");

        QCOMPARE(change(market, Remove, "door"), "door cannot be removed, as it is needed by house");
        QCOMPARE(change(market, Install, "base@1.9"), "base 1.9.0, door 1.1.0, house 1.0.0");
        QCOMPARE(change(market, Remove, "house"), "base 1.9.0");
        QVERIFY(!fs::exists(market.project / "packages/door"));
    }

    void explainsWhatCannotBeResolved()
    {
        const Market market;
        market.offer("base", "1.0.0");
        market.offer("base", "2.0.0");
        market.offer("left", "1.0.0", "dependencies.base = '1'");
        market.offer("right", "1.0.0", "dependencies.base = '>=2'");
        market.offer("hen", "1.0.0", "dependencies.egg = '*'");
        market.offer("egg", "1.0.0", "dependencies.hen = '*'");
        market.offer("orphan", "1.0.0", "dependencies.absent = '^1'");
        market.offer("future", "1.0.0", "kiln = '99.1'");
        QCOMPARE(change(market, Install, "left"), "base 1.0.0, left 1.0.0");
        const std::string before = snapshotOf(market.project);

        VERIFY_CONTAINS(change(market, Install, "right"),
                        "no version of base fits: right 1.0.0 needs base >=2, and left 1.0.0 needs base 1;");
        VERIFY_CONTAINS(change(market, Install, "hen"), "in a cycle: egg needs hen needs egg");
        QCOMPARE(change(market, Install, "orphan"), "orphan 1.0.0 needs absent ^1, but no shop has it");
        VERIFY_CONTAINS(change(market, Install, "future"), "future 1.0.0 needs Kiln 99.1.0 or later");
        VERIFY_CONTAINS(change(market, Install, "hologarm"), "did you mean 'hologram'?");
        VERIFY_CONTAINS(change(market, Install, "left@3"), "you ask for left 3; there is 1.0.0");
        VERIFY_CONTAINS(change(market, Remove, "right"), "'right' is not installed");
        QCOMPARE(snapshotOf(market.project), before);
    }

    void anotherShopDoesNotTakeAPackageOver()
    {
        const Market market;
        market.offer("hologram", "9.0.0");
        market.offer("jump_pad", "9.0.0");
        VERIFY_OK(Plan::prepare(market.project, {Install, {{"hologram", {}}}}, {})->apply({}, {}));
        QCOMPARE(change(market, Update), "hologram 1.0.0");
        VERIFY_CONTAINS(Plan::prepare(market.project, {Install, {{"jump_pad", {}}}}, {}).error().text(),
                        "several shops have it");
        QCOMPARE(change(market, Install, "hologram"), "hologram 9.0.0");
        VERIFY_CONTAINS(change(market, ForgetShop), "hologram is from this shop");
    }

    void neverLosesTheUsersFilesUnasked()
    {
        const Market market;
        market.offer("kit", "1.0.0", "", {{"same.txt", "a\n"}, {"next.txt", "a\nb\n"}, {"gone.txt", "a\n"}});
        QCOMPARE(change(market, Install, "kit"), "kit 1.0.0");
        market.folder.write("game/packages/kit/same.txt", "mine");
        market.folder.write("game/packages/kit/next.txt", "a\r\nb\r\n");
        market.folder.write("game/packages/kit/notes/added.txt", "mine too");
        market.offer("kit", "1.1.0", "", {{"same.txt", "a\n"}, {"next.txt", "c\n"}});
        QCOMPARE(change(market, Update), "kit 1.1.0");
        QCOMPARE(market.folder.read("game/packages/kit/same.txt"), "mine");
        QCOMPARE(market.folder.read("game/packages/kit/notes/added.txt"), "mine too");
        QCOMPARE(market.folder.read("game/packages/kit/next.txt"), "c\n");
        QVERIFY(!fs::exists(market.project / "packages/kit/gone.txt"));

        market.offer("kit", "1.2.0", "", {{"same.txt", "b\n"}, {"Notes", "a file where the folder is"}});
        const std::string before = snapshotOf(market.project);
        for (const Request::Action action : {Update, Remove}) {
            QCOMPARE(join(plan(market, action, "kit")->losses(), " "),
                     "packages/kit/notes/added.txt packages/kit/same.txt");
            VERIFY_CONTAINS(change(market, action, "kit"), "nothing was changed");
        }
        QCOMPARE(snapshotOf(market.project), before);

        const Result<Plan> agreed = plan(market, Update);
        market.folder.write("game/packages/kit/next.txt", "saved while the question was open");
        VERIFY_CONTAINS(agreed->apply(toAll, {}).error().text(), "has changed meanwhile");
        QCOMPARE(change(market, Update, "", toAll), "kit 1.2.0");
        QCOMPARE(market.folder.read("game/packages/kit/same.txt"), "b\n");
    }

    void formattingAProjectChangesNoPackage()
    {
        const Market market;
        const std::string untidy = "format=1\n[objects.lamp]\nname='Lamp'\n";
        market.offer("kit", "1.0.0", "", {{"lamp.prefab", untidy}});
        QCOMPARE(change(market, Install, "kit"), "kit 1.0.0");
        market.folder.write("game/own.prefab", untidy);

        Diagnostics diagnostics;
        formatFiles(market.project, diagnostics);
        QCOMPARE(reported(diagnostics), "");
        QVERIFY(market.folder.read("game/own.prefab") != untidy);
        for (const char* folder : {"packages", "packages/"}) {
            Diagnostics refusal;
            formatFiles(market.project / folder, refusal);
            VERIFY_CONTAINS(reported(refusal), "packages are left as they came");
        }
        QVERIFY(plan(market, Remove, "kit")->losses().empty());

        formatFiles(market.project / "packages/kit", diagnostics);
        QCOMPARE(market.folder.read("game/packages/kit/lamp.prefab"), market.folder.read("game/own.prefab"));
    }

    void aServerWithoutItsSchemeGetsAHint()
    {
        const Market market;
        for (const std::string typed : {"127.0.0.1:8000", "localhost:8000/shop"}) {
            const Result<std::string> address = Shop::addressOf(typed, market.project);
            QVERIFY(!address);
            VERIFY_CONTAINS(address.error().text(), concat("write http://", typed));
        }
        for (const char* folder : {"shop", "8000", "./localhost:8000", "/srv/a:1"})
            VERIFY_OK(Shop::addressOf(folder, market.project));
    }

    void leavesAFolderThatItDidNotMake()
    {
        const Market market;
        market.offer("kit", "1.0.0");
        market.folder.write("game/packages/kit/draft.txt", "mine");
        QCOMPARE(plan(market, Install, "kit")->losses(), StringList{"packages/kit/draft.txt"});
        fs::rename(market.project / "packages", market.folder.path() / "elsewhere");
        fs::create_directory_symlink("../elsewhere", market.project / "packages");
        VERIFY_CONTAINS(change(market, Install, "kit", toAll), "'packages' is a symbolic link");
    }

    void restoresWhatTheLockPins()
    {
        const Market market;
        market.offer("kit", "1.0.0", "", {{"a.txt", "one"}, {"dropped.txt", "one"}});
        QCOMPARE(change(market, Install, "kit"), "kit 1.0.0");
        const std::string first = snapshotOf(market.project);
        const std::string firstLock = market.folder.read("game/packages.lock");
        market.offer("kit", "2.0.0", "", {{"a.txt", "two"}, {"later.txt", "two"}});
        fs::remove_all(market.project / "packages");
        QCOMPARE(change(market, Install), "kit 1.0.0");
        QCOMPARE(snapshotOf(market.project), first);

        market.folder.write("game/packages/kit/a.txt", "mine");
        QVERIFY(plan(market, Install)->outcome().empty());
        VERIFY_OK(Plan::prepare(market.project, {.revertsChanges = true}, {})->apply(toAll, {}));
        QCOMPARE(snapshotOf(market.project), first);

        QCOMPARE(change(market, Update), "kit 2.0.0");
        market.folder.write("game/packages.lock", firstLock); // As a checkout does where packages/ is ignored.
        QCOMPARE(change(market, Install, "", toAll), "kit 1.0.0");
        QCOMPARE(snapshotOf(market.project), first);
    }

    void judgesCodeByTheFiles()
    {
        const Market market;
        market.offer("kit", "1.0.0", "", {{"README.md", "important: no code"}, {"a.logic", ""}});
        QCOMPARE(change(market, Install, "kit"), "kit 1.0.0");
        market.offer("kit", "1.1.0", "",
                     {{"plugins/a.cpp", ""}, {"hud.txt", "/* */ // note\n import QtQuick 2.15\nItem {}"}});
        market.editIndex([](Entry& entry) { entry.holdsCode = false; });
        const std::string before = snapshotOf(market.project);
        QCOMPARE(join(plan(market, Update)->code(), " "), "packages/kit/hud.txt packages/kit/plugins/a.cpp");
        VERIFY_CONTAINS(change(market, Update, "", {.toLosses = true}), "nothing was changed");
        QCOMPARE(snapshotOf(market.project), before);
        QCOMPARE(change(market, Update, "", {.toCode = true}), "kit 1.1.0");
    }

    void aFailingDiskChangesNothing()
    {
        const Market market;
        prepareThreefoldUpdate(market);
        const std::string before = snapshotOf(market.project);
        const Result<Plan> update = plan(market, Update);
        int renames = 0;
        for (;; ++renames) {
            renamesUntilMishap = renames;
            const Result<> done = update->apply(toAll, {});
            renamesUntilMishap = -1;
            if (done)
                break;
            VERIFY_CONTAINS(done.error().text(), "No space left");
            QCOMPARE(snapshotOf(market.project), before);
        }
        QVERIFY(renames >= 10);
        QCOMPARE(market.installed(), "fresh 1.0.0, kit 2.0.0");
    }

    void aKillIsTakenBack()
    {
        const Market market;
        prepareThreefoldUpdate(market);
        const std::string before = snapshotOf(market.project);
        const Result<Plan> update = plan(market, Update);
        int renames = 0;
        for (; !survives(*update, renames); ++renames) {
            VERIFY_OK(recover(market.project));
            QCOMPARE(snapshotOf(market.project), before);
        }
        QVERIFY(renames >= 10);
        QCOMPARE(market.installed(), "fresh 1.0.0, kit 2.0.0");
        QCOMPARE(market.folder.read("game/packages/kit/mine.txt"), "mine");

        // Work that is done between a kill and the recovery is not lost either.
        const Market other;
        prepareThreefoldUpdate(other);
        QVERIFY(!survives(*plan(other, Update), renames - 1));
        const fs::path edited = other.folder.write("game/packages/kit/a.txt", "edited since");
        fs::last_write_time(edited, fs::last_write_time(edited) + std::chrono::seconds(1));
        const std::string note = recover(other.project)->back();
        const std::string aside = note.substr(note.find("packages/"));
        QCOMPARE(other.folder.read(concat("game/", aside.substr(0, aside.size() - 1), "/a.txt")), "edited since");
        QCOMPARE(other.folder.read("game/packages/kit/a.txt"), "one");
    }

    void gitMergesLockFilesAndIndexes()
    {
        const Market market;
        const auto merged = [&market](const std::string& base, const std::string& ours, const std::string& theirs) {
            const QStringList files{market.folder.write("ours", ours).c_str(),
                                    market.folder.write("base", base).c_str(),
                                    market.folder.write("theirs", theirs).c_str()};
            return runProgramIn(market.folder.path(), "git", QStringList{"merge-file", "--union", "-p"} + files).output;
        };
        std::map<std::string, std::string> indexes;
        std::map<std::string, std::string> locks;
        for (const std::string name : {"base", "left", "right"}) {
            const Market branch;
            branch.offer("base", "1.0.0");
            branch.offer(name, "1.0.0");
            change(branch, Install, "base");
            change(branch, Install, name);
            indexes[name] = branch.folder.read("shop/index.toml");
            locks[name] = branch.folder.read("game/packages.lock");
        }
        QCOMPARE(Index::parse(merged(indexes["base"], indexes["left"], indexes["right"]), "index")->entries.size(), 3U);
        market.folder.write("game/packages.lock", merged(locks["base"], locks["left"], locks["right"]));
        QCOMPARE(market.installed(), "base 1.0.0, left 1.0.0, right 1.0.0");
    }

    void publishingIsReproducibleAndFinal()
    {
        const Market first;
        const Market second;
        const Files files{{"b/ü.txt", "b"}, {std::string(150, 'a') + ".txt", "a"}, {"empty.txt", ""}};
        first.offer("kit", "1.0.0", "", files);
        QTest::qSleep(1100); // Archives count whole seconds.
        second.offer("kit", "1.0.0", "# A comment", files);
        second.offer("kit", "1.0.0", "", files);
        QCOMPARE(snapshotOf(first.shop), snapshotOf(second.shop));
        QCOMPARE(change(first, Install, "kit"), "kit 1.0.0");
        QCOMPARE(first.folder.read("game/packages/kit/b/ü.txt"), "b");

        first.folder.write("source/package.toml", manifestOf("kit", "1.0.0"));
        VERIFY_CONTAINS(addToShop(*SourceFolder::read(first.folder.path() / "source"), first.shop, {}).error().text(),
                        "kit 1.0.0 is published already");
        QCOMPARE(snapshotOf(first.shop), snapshotOf(second.shop));
    }

    void pathsLeadIntoThePackageWhereverItWasWritten()
    {
        const Market market;
        market.folder.write("game/props/door/package.toml", manifestOf("door", "1.0.0", "dependencies.wood = '*'"));
        market.folder.write("game/props/door/a.material", "");
        market.folder.write("game/props/door/scripts/open.py", "");
        market.folder.write("game/props/door/.hidden", "");
        market.folder.write("game/props/door/a.prefab",
                            "'a.material' 'props/door/a.material' 'packages/door/a.material' "
                            "'packages/wood/oak.png' 'kiln:door.logic' 'open.go'");
        const Result<SourceFolder> package = SourceFolder::read(market.project / "props/door");
        VERIFY_OK(package);
        QCOMPARE(package->files.size(), 4U);
        QCOMPARE(package->files.at("a.prefab"),
                 "'packages/door/a.material' 'packages/door/a.material' 'packages/door/a.material' "
                 "'packages/wood/oak.png' 'kiln:door.logic' 'packages.door.scripts.open.go'");

        market.folder.write("game/props/door/a.prefab", "\nprefab = 'main.scene'");
        VERIFY_CONTAINS(SourceFolder::read(market.project / "props/door").error().text(),
                        "a.prefab:2: 'main.scene' is neither in this package");
    }

    void filesWithFaultsAreRefusedByLine()
    {
        const auto fault = [](const std::string& text) { return parseManifest(text, "package.toml").error().text(); };
        VERIFY_CONTAINS(fault("format = 2\nnovelty = 1"), "package.toml:1: this has format 2");
        VERIFY_CONTAINS(fault(manifestOf("My Kit", "1.0.0")), "package.toml:2: 'My Kit' cannot name a package");
        VERIFY_CONTAINS(fault(manifestOf("kit", "one")), "package.toml:3: 'version' needs a version");
        VERIFY_CONTAINS(fault(manifestOf("kit", "1", "dependencies.a = 'new'")), ":9: 'new' is no range");
        VERIFY_CONTAINS(fault(manifestOf("kit", "1", "dependecies.a = '1'")), "did you mean 'dependencies'?");
        VERIFY_CONTAINS(fault(manifestOf("kit", "1", "summary = \"\\u001b[2J\"")), "needs one line of text");

        const Market market;
        market.offer("kit", "1.0.0");
        market.folder.write("game/packages.lock", "format = 2\n");
        VERIFY_CONTAINS(change(market, Install, "kit"), "packages.lock:1: this has format 2");
        QCOMPARE(market.folder.read("game/packages.lock"), "format = 2\n");
    }
};

QTEST_GUILESS_MAIN(ShopRulesTest)
#include "ShopRulesTest.moc"
