#include "GitRig.h"

#include "core/files/FileIo.h"
#include "core/files/Installation.h"
#include "core/scene/Document.h"
#include "support/Check.h"
#include "support/Scenes.h"
#include "tools/git/Branches.h"
#include "tools/git/Commits.h"
#include "tools/git/Conflicts.h"
#include "tools/git/Differences.h"
#include "tools/git/Remote.h"
#include "tools/git/RestoreObject.h"
#include "tools/git/Setup.h"
#include "tools/merge/Merge.h"

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;
using git::MergeOutcome;
namespace fs = std::filesystem;

namespace {

const GitHome home;

template <class T> std::string failureOf(const Result<T>& result)
{
    return result ? "it succeeded" : result.error().text();
}

template <class T> T valueOf(Result<T> result)
{
    if (!result)
        qFatal("%s", result.error().text().c_str());
    return std::move(*result);
}

/// A working tree, for both Kiln and the real git.
struct Tree : TempFolder {
    std::string git(const QStringList& arguments) const { return runGit(path(), arguments); }
    std::string status() const { return git({"status", "--porcelain", "--untracked-files=all"}); }
    git::Repository open(const std::string& folder = {}) const
    {
        return valueOf(git::Repository::open(path() / folder));
    }
    bool has(const std::string& file) const { return fs::exists(path() / file); }

    void start() const
    {
        initGit(path());
        write("main.scene", coinScene());
        write("notes.txt", "one\ntwo\n");
        commitAll(path(), "First");
    }

    /// Commits what `theirs` does on a branch "other", and what `mine` does on "main".
    void diverge(const std::function<void()>& mine, const std::function<void()>& theirs) const
    {
        git({"switch", "-c", "other"});
        theirs();
        commitAll(path(), "Theirs");
        git({"switch", "main"});
        mine();
        commitAll(path(), "Mine");
    }
};

std::string restored(std::string_view now, std::string_view then, ObjectId id)
{
    Document document(ProjectFiles("."), sceneFrom(concat("format = 1\n[objects]\n", now)));
    for (const Edit& edit :
         git::restoreObject(document.scene(), sceneFrom(concat("format = 1\n[objects]\n", then)), id))
        valueOf(document.apply(edit));
    return canonicalText(document.scene());
}

std::string asFile(std::string_view objects)
{
    return canonicalText(sceneFrom(concat("format = 1\n[objects]\n", objects)));
}

} // namespace

class GitTest : public QObject {
    Q_OBJECT

private slots:
    void theFirstCommitNeedsAnAuthorAndTakesOnlyTheChosenFiles()
    {
        const Tree tree;
        QVERIFY(!valueOf(git::Repository::find(tree.path())));
        const git::Repository repository = valueOf(git::Repository::create(tree.path()));
        const std::string odd = "dossier é/it's [a]*\"b\" %P.txt";
        for (const std::string& file : {odd, "dossier é/it's a\"b\" %P.txt"s})
            tree.write(file, "text\n");
        QCOMPARE(valueOf(git::head(repository)).branch, "main"s);
        QVERIFY(valueOf(git::history(repository, 10)).empty());
        QCOMPARE(valueOf(git::filesChangedSince(repository, "HEAD", {})).size(), 2U);

        VERIFY_CONTAINS(failureOf(git::commit(repository, {odd}, "First")), "name and e-mail");
        VERIFY_OK(git::setIdentity(repository, {"Author", "author@example.invalid"}));
        VERIFY_CONTAINS(failureOf(git::commit(repository, {odd}, " \n")), "needs a message");
        const std::string id = valueOf(git::commit(repository, {odd}, "#1 is done"));
        QCOMPARE(tree.git({"log", "--format=%H %an %s"}), id + " Author #1 is done");
        QCOMPARE(tree.git({"ls-tree", "-rz", "--name-only", "HEAD"}), odd + '\0');
        VERIFY_CONTAINS(failureOf(git::commit(repository, {odd}, "Again")), "no changes");
        tree.git({"fsck", "--strict"});
    }

    void aProjectInASubfolderLeavesTheRestAlone()
    {
        const Tree tree;
        tree.start();
        tree.write("game [1]/main.scene", coinScene());
        tree.write("game [1]/old.txt", "old\n");
        commitAll(tree.path(), "Add the game");
        tree.write("notes.txt", "staged\n");
        tree.git({"add", "notes.txt"});
        tree.write("game [1]/main.scene", coinScene(3));
        tree.write("game [1] too/new.txt", "");
        fs::remove(tree.path() / "game [1]/old.txt");

        const git::Repository repository = tree.open("game [1]");
        const std::vector<git::ChangedFile> expected{{"game [1]/main.scene"},
                                                     {"game [1]/old.txt", Change::Kind::Removed}};
        QVERIFY(valueOf(git::filesChangedSince(repository, "HEAD", repository.prefix())) == expected);
        QCOMPARE(repository.shown("notes.txt"), "../notes.txt"s);
        VERIFY_OK(git::commit(repository, {expected[0].path, expected[1].path}, "Move the coin"));
        QCOMPARE(tree.status(), "M  notes.txt\n?? \"game [1] too/new.txt\""s);

        const std::vector<git::Commit> commits = valueOf(git::history(repository, 10));
        QCOMPARE(commits.size(), 2U);
        QCOMPARE(commits[0].summary, "Move the coin"s);
        QVERIFY(valueOf(git::filesChangedBetween(repository, commits[0].parent, commits[0].id, repository.prefix()))
                == expected);

        tree.write(".gitignore", "/game*\n");
        QVERIFY(valueOf(git::Repository::find(tree.path() / "game [1]")));
        QVERIFY(!valueOf(git::Repository::find(tree.path() / "game [1] too")));
    }

    void switchingKeepsUncommittedWorkOrDoesNothing()
    {
        const Tree tree;
        tree.start();
        VERIFY_CONTAINS(failureOf(git::createBranch(tree.open(), "two words")), "cannot name a branch");
        VERIFY_CONTAINS(failureOf(git::createBranch(tree.open(), "main")), "already");
        VERIFY_OK(git::createBranch(tree.open(), "sky/blue"));
        tree.write("main.scene", coinScene(3));
        tree.write("sky.txt", "theirs\n");
        commitAll(tree.path(), "Sky");
        tree.write("notes.txt", "work\n");
        VERIFY_OK(git::switchBranch(tree.open(), {"main"}));
        QCOMPARE(tree.status(), " M notes.txt"s);
        QCOMPARE(tree.read("main.scene"), coinScene());

        tree.write("main.scene", coinScene(9));
        tree.write("sky.txt", "mine\n");
        tree.write(".git/info/exclude", "sky.txt\n");
        VERIFY_CONTAINS(failureOf(git::switchBranch(tree.open(), {"sky/blue"})), "changes to main.scene, sky.txt");
        QCOMPARE(tree.git({"branch", "--show-current"}), "main"s);
        QCOMPARE(tree.read("main.scene") + tree.read("sky.txt"), coinScene(9) + "mine\n");
    }

    void commitsOnADetachedHeadAreNotLeftBehind()
    {
        const Tree tree;
        tree.start();
        tree.git({"switch", "--detach"});
        QVERIFY(valueOf(git::head(tree.open())).branch.empty());
        VERIFY_OK(git::switchBranch(tree.open(), {"main"}));
        tree.git({"switch", "--detach"});
        tree.write("notes.txt", "more\n");
        VERIFY_OK(git::commit(tree.open(), {"notes.txt"}, "Loose"));
        VERIFY_CONTAINS(failureOf(git::switchBranch(tree.open(), {"main"})), "on no branch");
        VERIFY_CONTAINS(failureOf(git::push(tree.open(), {})), "on no branch");
        VERIFY_OK(git::createBranch(tree.open(), "kept"));
        VERIFY_OK(git::switchBranch(tree.open(), {"main"}));
        QCOMPARE(tree.git({"log", "-1", "--format=%s", "kept"}), "Loose"s);
    }

    void fieldsOnNeighbouringLinesMergeEvenInARenamedFile()
    {
        const Tree tree;
        tree.start();
        tree.diverge([&] { tree.write("main.scene", coinScene(3)); },
                     [&] {
                         tree.write("main.scene", coinScene(0, 9));
                         tree.git({"mv", "main.scene", "cave.scene"});
                     });
        tree.write("notes.txt", "work\n");
        QCOMPARE(valueOf(git::merge(tree.open(), "refs/heads/other")), MergeOutcome::Committed);
        QCOMPARE(tree.read("cave.scene"), coinScene(3, 9));
        QCOMPARE(tree.status(), " M notes.txt"s);
        QCOMPARE(tree.git({"log", "--no-walk=unsorted", "--format=%s", "HEAD", "HEAD^1", "HEAD^2"}),
                 "Merge branch 'other'\nMine\nTheirs"s);
        QCOMPARE(valueOf(git::merge(tree.open(), "refs/heads/other")), MergeOutcome::UpToDate);
    }

    void aConflictThatNoLineShowsIsFound()
    {
        const Tree tree;
        tree.start();
        const auto scene = [](const char* first, const char* last) {
            return concat("format = 1\n[objects.a]\n", first, "[objects.b]\n[objects.c]\n[objects.d]\n", last);
        };
        tree.write("main.scene", scene("", ""));
        commitAll(tree.path(), "Four");
        tree.diverge([&] { tree.write("main.scene", scene("parent = \"d\"\n", "")); },
                     [&] { tree.write("main.scene", scene("", "parent = \"a\"\n")); });
        QCOMPARE(valueOf(git::merge(tree.open(), "refs/heads/other")), MergeOutcome::Unfinished);
        QVERIFY(!conflictsIn("main.scene", tree.read("main.scene")).empty());
    }

    void aMergeIsCommittedOnlyOnceEachConflictIsSettled()
    {
        const Tree tree;
        tree.start();
        tree.write("a.png", "\0base"s);
        tree.write("gone.txt", "base\n");
        commitAll(tree.path(), "More");
        const auto change = [&tree](int x, const std::string& word) {
            tree.write("main.scene", coinScene(x));
            tree.write("notes.txt", word + '\n');
            tree.write("a.png", '\0' + word);
            tree.write("gone.txt", word);
        };
        tree.diverge([&] { change(3, "mine"); },
                     [&] {
                         change(4, "theirs");
                         fs::remove(tree.path() / "gone.txt");
                     });
        const git::Repository repository = tree.open();
        QCOMPARE(valueOf(git::merge(repository, "refs/heads/other")), MergeOutcome::Unfinished);
        QCOMPARE(tree.status(), "UU a.png\nUD gone.txt\nUU main.scene\nUU notes.txt"s);
        QCOMPARE(conflictsIn("main.scene", tree.read("main.scene")).size(), 1U);
        VERIFY_CONTAINS(failureOf(git::switchBranch(repository, {"other"})), "a merge is under way");

        const auto finish = [&] { return failureOf(git::commit(repository, {}, "Merge")); };
        VERIFY_CONTAINS(finish(), "a.png: both sides changed it");
        VERIFY_OK(git::settle(repository, "a.png", git::Choice::Theirs));
        QCOMPARE(tree.read("a.png"), "\0theirs"s);
        VERIFY_CONTAINS(finish(), "gone.txt: you changed it");
        VERIFY_OK(git::settle(repository, "gone.txt", git::Choice::Theirs));
        VERIFY_CONTAINS(finish(), "Transform.position");
        tree.git({"add", "main.scene"}); // Staging settles nothing.
        VERIFY_CONTAINS(finish(), "notes.txt:1: Git's conflict marks");
        VERIFY_OK(git::settle(repository, "notes.txt", git::Choice::Mine));
        VERIFY_CONTAINS(finish(), "Transform.position");
        tree.write("main.scene", coinScene(4));
        QCOMPARE(finish(), "it succeeded"s);

        QCOMPARE(tree.status(), ""s);
        QVERIFY(!tree.has(".git/MERGE_HEAD") && !tree.has("gone.txt"));
        QCOMPARE(tree.read("notes.txt"), "mine\n"s);
        QCOMPARE(tree.git({"rev-parse", "HEAD^2"}), tree.git({"rev-parse", "other"}));
    }

    void filesThatAreAlreadyTheirsAreNoObstacle()
    {
        const Tree tree;
        tree.start();
        const auto change = [&] {
            tree.write("main.scene", coinScene(4));
            tree.write("art/new.txt", "both\n");
        };
        tree.diverge([&] { tree.write("notes.txt", "mine\n"); }, change);
        change();
        tree.write("art/private.txt", "mine\n");
        QCOMPARE(valueOf(git::merge(tree.open(), "refs/heads/other")), MergeOutcome::Committed);
        QCOMPARE(tree.read("main.scene"), coinScene(4));
        QCOMPARE(tree.read("art/new.txt"), "both\n"s);
        VERIFY_CONTAINS(tree.status(), "?? art/private.txt");
    }

    void abortingKeepsOtherWork()
    {
        const Tree tree;
        tree.start();
        tree.diverge([&] { tree.write("main.scene", coinScene(3)); },
                     [&] {
                         tree.write("main.scene", coinScene(4));
                         tree.write("new/[x].txt", "theirs\n");
                     });
        tree.write("main.scene", coinScene(7));
        VERIFY_CONTAINS(failureOf(git::merge(tree.open(), "refs/heads/other")), "uncommitted changes to main.scene");
        QVERIFY(!tree.has(".git/MERGE_HEAD"));
        tree.write("main.scene", coinScene(3));
        tree.write("notes.txt", "work\n");
        tree.write("new/x.txt", "mine\n");
        QCOMPARE(valueOf(git::merge(tree.open(), "refs/heads/other")), MergeOutcome::Unfinished);
        VERIFY_OK(git::abortMerge(tree.open()));
        QCOMPARE(tree.status(), " M notes.txt\n?? new/x.txt"s);
        QVERIFY(!tree.has(".git/MERGE_HEAD"));
    }

    void aMergeThatGitBeganCanBeDoneAgainByObject()
    {
        const Tree tree;
        tree.start();
        tree.diverge([&] { tree.write("main.scene", coinScene(3)); },
                     [&] { tree.write("main.scene", coinScene(0, 9)); });
        QCOMPARE(tryGit(tree.path(), {"merge", "other"}).status, 1);
        QCOMPARE(valueOf(git::pendingMerge(tree.open())).message, "Merge branch 'other'"s);
        QVERIFY(valueOf(git::conflicts(tree.open())).at(0).canMergeByObject);
        VERIFY_OK(git::settle(tree.open(), "main.scene", git::Choice::ByObject));
        VERIFY_OK(git::commit(tree.open(), {}, "Merge"));
        QCOMPARE(tree.git({"show", "HEAD:main.scene"}) + '\n', coinScene(3, 9));
    }

    void aDriverThatFailedDoesNotPassForADecision()
    {
        const Tree tree;
        tree.start();
        tree.write(".git/info/attributes", "*.scene merge=kiln\n");
        tree.git({"config", "merge.kiln.driver", "false"});
        tree.diverge([&] { tree.write("main.scene", coinScene(3)); }, [&] { tree.write("main.scene", coinScene(4)); });
        QCOMPARE(tryGit(tree.path(), {"merge", "other"}).status, 1);
        VERIFY_CONTAINS(failureOf(git::commit(tree.open(), {}, "Merge")), "holds only your version");
        QTest::qSleep(20); // Files' times are coarse.
        VERIFY_OK(git::settle(tree.open(), "main.scene", git::Choice::ByObject));
        tree.write("main.scene", coinScene(3));
        VERIFY_OK(git::commit(tree.open(), {}, "Merge"));
    }

    void branchesThatMergedEachOtherMergeAgain()
    {
        const Tree tree;
        tree.start();
        tree.diverge([&] { tree.write("main.scene", coinScene(3)); }, [&] { tree.write("main.scene", coinScene(4)); });
        tree.git({"branch", "old"});
        tree.git({"merge", "-s", "ours", "other"});
        tree.git({"switch", "other"});
        tree.git({"merge", "-s", "ours", "old"});
        QCOMPARE(valueOf(git::merge(tree.open(), "refs/heads/main")), MergeOutcome::Unfinished);
        QCOMPARE(conflictsIn("main.scene", tree.read("main.scene")).size(), 1U);
    }

    void restoringAFileKeepsACopyAndTouchesNoOther()
    {
        const Tree tree;
        tree.start();
        tree.write("n*.txt", "first\n");
        commitAll(tree.path(), "Second");
        tree.write("n*.txt", "work\n");
        tree.write("notes.txt", "other work\n");
        QCOMPARE(valueOf(readBytes(valueOf(git::restoreFile(tree.open(), "HEAD", "n*.txt")))), "work\n"s);
        QCOMPARE(tree.status(), " M notes.txt"s);
        VERIFY_OK(git::restoreFile(tree.open(), "HEAD~", "n*.txt"));
        QVERIFY(!tree.has("n*.txt"));
        VERIFY_OK(git::restoreFile(tree.open(), "HEAD", "n*.txt"));
        QCOMPARE(tree.status(), " M notes.txt"s);

        tree.write("notes.txt", "staged\n");
        tree.git({"add", "notes.txt"});
        VERIFY_OK(git::restoreFile(tree.open(), "HEAD", "notes.txt"));
        QCOMPARE(tree.status(), ""s);

        const Tree outside;
        outside.write("a.txt", "");
        fs::create_symlink(outside.path(), tree.path() / "link");
        for (const char* path : {"link/a.txt", "../a.txt", ".git/config"})
            VERIFY_CONTAINS(failureOf(git::restoreFile(tree.open(), "HEAD", path)), "outside");
    }

    void anObjectIsRestoredWithItsPlace()
    {
        const char* then =
            "a = {}\nb = {name = 'B', Light.range = 3}\nkid = {parent = 'b'}\npet = {parent = 'kid'}\nc = {}";
        QCOMPARE(restored("a = {}\nc = {}", then, "b"), asFile(then));
        QCOMPARE(restored("a = {}\nc = {}", then, "pet"), asFile(then));
        QCOMPARE(
            restored("a = {}\nc = {}\nb = {parent = 'c', Camera.fov = 9}\nkid = {parent = 'b'}\npet = {parent = 'kid'}",
                     then, "b"),
            asFile(then));
        QCOMPARE(restored("a = {}\nc = {}\npet = {}", then, "pet"), asFile(then));
        QCOMPARE(restored("b = {}\nc = {}\na = {}", "a = {}\nb = {}\nc = {}", "a"), asFile("a = {}\nb = {}\nc = {}"));
        // It is another that has moved, and the new one takes only its new child along.
        QCOMPARE(restored("b = {name = 'B'}\nc = {}\na = {}", "a = {}\nb = {}\nc = {}", "b"),
                 asFile("b = {}\nc = {}\na = {}"));
        QCOMPARE(restored("box = {}\na = {parent = 'box'}\nlid = {parent = 'box'}", "a = {}", "box"), asFile("a = {}"));
    }

    void pullAndPushThroughABareRepository()
    {
        const Tree bare;
        bare.git({"init", "--bare", "-b", "main"});
        const Tree mine;
        mine.start();
        VERIFY_CONTAINS(failureOf(git::push(mine.open(), {})), "no remote");
        VERIFY_CONTAINS(failureOf(git::setRemoteUrl(mine.open(), "https://member:secret@127.0.0.1/a")), "password");
        VERIFY_OK(git::setRemoteUrl(mine.open(), bare.path().string()));
        VERIFY_OK(git::push(mine.open(), {}));
        QCOMPARE(mine.git({"rev-parse", "@{upstream}"}), bare.git({"rev-parse", "main"}));

        const Tree theirs;
        initGit(theirs.path());
        VERIFY_OK(git::setRemoteUrl(theirs.open(), bare.path().string()));
        VERIFY_OK(git::fetch(theirs.open(), {}));
        QCOMPARE(valueOf(git::mergeFetched(theirs.open())), MergeOutcome::FastForward);
        QCOMPARE(theirs.status(), ""s);
        theirs.write("main.scene", coinScene(0, 9));
        commitAll(theirs.path(), "Theirs");
        theirs.git({"push", "origin", "main", "main:sky"});

        mine.write("main.scene", coinScene(3));
        commitAll(mine.path(), "Mine");
        VERIFY_CONTAINS(failureOf(git::push(mine.open(), {})), "pull first");
        VERIFY_OK(git::fetch(mine.open(), {}));
        const git::Head head = valueOf(git::head(mine.open()));
        QCOMPARE(concat(head.ahead, '\t', head.behind), "1\t1"s);
        VERIFY_CONTAINS(failureOf(git::push(mine.open(), {})), "pull first");
        QCOMPARE(valueOf(git::mergeFetched(mine.open())), MergeOutcome::Committed);
        QCOMPARE(mine.git({"log", "-1", "--format=%s"}), "Merge remote-tracking branch 'origin/main'"s);
        VERIFY_OK(git::push(mine.open(), {}));
        QCOMPARE(bare.git({"show", "main:main.scene"}) + '\n', coinScene(3, 9));
        bare.git({"fsck", "--strict"});

        VERIFY_OK(git::switchBranch(mine.open(), valueOf(git::branches(mine.open())).back()));
        QCOMPARE(mine.git({"status", "-sb"}), "## sky...origin/sky"s);
    }

    void aPasswordIsAskedForAndLeftToTheHelper()
    {
        const Tree served;
        served.git({"init", "--bare", "-b", "main", "team.git"});
        const GitServer server(served.path());
        const Tree tree;
        tree.start();
        VERIFY_OK(git::setRemoteUrl(tree.open(), server.url()));
        VERIFY_CONTAINS(failureOf(git::push(tree.open(), {})), "accepted no user name and password");

        std::string asked;
        git::TransferHooks hooks;
        hooks.ask = [&asked](const git::LoginRequest& request) {
            asked += request.wasRefused ? "again " : "first ";
            return git::Login{"member", request.wasRefused ? "open sesame" : "wrong"};
        };
        std::size_t sent = 0;
        hooks.progress = [&sent](std::size_t done, std::size_t) { sent = done; };
        VERIFY_OK(git::push(tree.open(), hooks));
        QCOMPARE(std::exchange(asked, {}), "first again "s);
        QCOMPARE(sent, 4U);
        QCOMPARE(runProgramIn(tree.path(), "grep", {"-r", "sesame", ".", home.path().c_str()}).status, 1);

        served.write("store",
                     concat("http://member:stale@", server.url().substr(7, server.url().rfind('/') - 7), '\n'));
        tree.git({"config", "credential.helper", concat("store --file=", served.path().string(), "/store").c_str()});
        VERIFY_OK(git::fetch(tree.open(), hooks));
        QCOMPARE(std::exchange(asked, {}), "again "s);
        VERIFY_CONTAINS(served.read("store"), "member:open%20sesame@");
        QVERIFY(served.read("store").find("stale") == std::string::npos);
        tree.git({"fetch"});

        fs::permissions(served.write("team.git/hooks/pre-receive", "#!/bin/sh\necho main is frozen\nexit 1\n"),
                        fs::perms::owner_all);
        tree.write("notes.txt", "more\n");
        commitAll(tree.path(), "More");
        const std::string refusal = failureOf(git::push(tree.open(), hooks));
        VERIFY_CONTAINS(refusal, "pre-receive hook declined");
        VERIFY_CONTAINS(refusal, "main is frozen");
        QCOMPARE(asked, ""s);
        QCOMPARE(valueOf(git::head(tree.open())).ahead, 1U);

        const std::stop_source stop;
        stop.request_stop();
        VERIFY_CONTAINS(failureOf(git::fetch(tree.open(), {.stop = stop.get_token()})), "cancelled");
    }

    void anUntrustedCertificateGetsNoPassword()
    {
        const Tree served;
        QCOMPARE(runProgramIn(served.path(), "openssl",
                              {"req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=127.0.0.1", "-keyout",
                               "key.pem", "-out", "certificate.pem"})
                     .status,
                 0);
        const GitServer server(served.path(),
                               served.write("both.pem", served.read("key.pem") + served.read("certificate.pem")));
        const Tree tree;
        tree.start();
        tree.git({"config", "http.sslVerify", "false"});
        VERIFY_OK(git::setRemoteUrl(tree.open(), server.url()));
        bool wasAsked = false;
        const auto ask = [&wasAsked](const git::LoginRequest&) {
            wasAsked = true;
            return std::nullopt;
        };
        VERIFY_CONTAINS(failureOf(git::fetch(tree.open(), {ask})), "the certificate of 127.0.0.1");
        QVERIFY(!wasAsked);
    }

    void nothingThatTheRepositoryNamesIsRun()
    {
        const Tree tree;
        tree.start();
        tree.diverge([&] { tree.write("main.scene", coinScene(3)); },
                     [&] { tree.write("main.scene", coinScene(0, 9)); });
        const fs::path program = tree.write(".git/hooks/post-commit", "#!/bin/sh\ntouch .git/ran\n");
        fs::permissions(program, fs::perms::owner_all);
        for (const char* setting : {"core.fsmonitor", "credential.helper", "merge.kiln.driver", "filter.big.clean"})
            tree.git({"config", setting, program.c_str()});
        tree.write(".gitattributes", "*.scene merge=kiln\n*.png filter=big\n");
        tree.write("a.png", "picture");
        QCOMPARE(valueOf(git::filesChangedSince(tree.open(), "HEAD", {})).size(), 2U);
        QCOMPARE(valueOf(git::merge(tree.open(), "refs/heads/other")), MergeOutcome::Committed);
        VERIFY_CONTAINS(failureOf(git::commit(tree.open(), {"a.png"}, "Picture")),
                        "a.png: it needs Git's filter 'big'");
        QVERIFY(!tree.has(".git/ran"));
    }

    void aNewProjectMergesByObjectUnderTheRealGit()
    {
        const Tree tree;
        QCOMPARE(runKiln(tree.path(), {"new", "."}).status, 0);
        QVERIFY(git::hasProjectFiles(tree.path()));
        tree.start();
        for (const char* file : {".kiln/blender/a", ".kiln-1.tmp", "typings/kiln.pyi", "scripts/__pycache__/a.pyc"})
            tree.write(file, "");
        QCOMPARE(tree.status(), ""s);
        QCOMPARE(tree.git({"check-attr", "merge", "--", "a.logic", "a.glb"}),
                 "a.logic: merge: kiln\na.glb: merge: unset"s);

        QVERIFY(!git::hasDriver(tree.open()));
        VERIFY_OK(git::registerDriver(tree.open()));
        QVERIFY(git::hasDriver(tree.open()));
        const fs::path odd = tree.path() / ".git/it's 100%A $HOME";
        fs::create_symlink(programPath("kiln"), odd);
        VERIFY_OK(tree.open().setSetting("merge.kiln.driver", git::driverCommand(odd)));
        QVERIFY(!git::hasDriver(tree.open()));
        tree.diverge([&] { tree.write("main.scene", coinScene(3)); },
                     [&] { tree.write("main.scene", coinScene(0, 9)); });
        tree.git({"merge", "other"});
        QCOMPARE(tree.read("main.scene"), coinScene(3, 9));
    }

    void theUsersOwnLinesStayAndWin()
    {
        const Tree tree;
        tree.start();
        tree.write(".gitignore", "*~\r\n!/typings/");
        tree.write(".gitattributes", "*.scene merge=union\n");
        QVERIFY(!git::hasProjectFiles(tree.path()));
        VERIFY_OK(git::addProjectFiles(tree.path()));
        const std::string once = tree.read(".gitignore");
        VERIFY_OK(git::addProjectFiles(tree.path()));
        QCOMPARE(tree.read(".gitignore"), once);
        QVERIFY(once.ends_with("\n*~\r\n!/typings/") && once.find("*~") == once.rfind("*~"));
        tree.write("typings/a.pyi", "");
        VERIFY_CONTAINS(tree.status(), "typings/a.pyi");
        QCOMPARE(tree.git({"check-attr", "merge", "--", "a.scene", "a.prefab"}),
                 "a.scene: merge: union\na.prefab: merge: kiln"s);
    }

    void diffPrintsTheReadableForm()
    {
        const Tree tree;
        tree.write("a.scene", coinScene());
        tree.write("b.scene", coinScene(3));
        const auto diff = [&tree](const QStringList& arguments, const char* folder = "") {
            const Outcome outcome = runKiln(tree.path() / folder, QStringList{"diff"} + arguments);
            return concat(outcome.status, ' ', outcome.output, outcome.errors);
        };
        const std::string moved = "\n  Coin moved\n    Transform.position: [0, 2, 1] → [3, 2, 1]\n";
        QCOMPARE(diff({"a.scene", "b.scene"}), "0 b.scene" + moved);
        QCOMPARE(diff({"a.scene", "a.scene"}), "0 "s);
        QVERIFY(diff({"a.scene", "c.scene"}).starts_with("1 c.scene: "));
        tree.write("c.scene", "format = 1\n[objects");
        QVERIFY(diff({"c.scene", "a.scene"}).starts_with("1 c.scene:2: "));
        VERIFY_CONTAINS(diff({}), "1 .: it is not in a Git repository");

        tree.write("sub/gone.png", "\0"s);
        tree.start();
        QCOMPARE(diff({}), "0 "s);
        tree.write("main.scene", coinScene(3));
        tree.write("notes.txt", "one\n2\n");
        fs::remove_all(tree.path() / "sub");
        const std::string all =
            "0 main.scene" + moved + "notes.txt\n  @@ -1,2 +1,2 @@\n   one\n  -two\n  +2\nsub/gone.png (removed)\n";
        QCOMPARE(diff({}), all);
        QCOMPARE(diff({"sub/gone.png"}), "0 sub/gone.png (removed)\n"s);
        commitAll(tree.path(), "Second");
        QCOMPARE(diff({"--since", "HEAD~", "./"}), all);
        fs::create_directory(tree.path() / "below");
        QCOMPARE(diff({"--since", "HEAD~", "../main.scene"}, "below"), "0 ../main.scene" + moved);
        VERIFY_CONTAINS(diff({"--since", "nowhere"}), "1 there is no commit, branch or tag called 'nowhere'");
        VERIFY_CONTAINS(diff({"none.scene"}), "1 none.scene: there is no such file");
    }
};

QTEST_GUILESS_MAIN(GitTest)
#include "GitTest.moc"
