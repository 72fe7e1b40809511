#include "core/files/FileIo.h"
#include "core/scene/Document.h"
#include "core/scene/History.h"
#include "faults/Thoroughness.h"
#include "gui/editor/project/Gestures.h"
#include "robot/EditorProcess.h"
#include "support/Check.h"
#include "support/RunKiln.h"

#include <QLocalServer>

#include <csignal>
#include <thread>

#include <poll.h>
#include <sys/inotify.h>
#include <sys/socket.h>
#include <unistd.h>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

using State = GameProcess::State;
using Texts = Document::Texts;

/// A scene of 1 MB and its material, in canonical form, as a round of edits leaves them.
Texts filesAfter(int round)
{
    std::string scene = concat("format = 1\n\n[objects.box]\nname = \"Round", round,
                               "\"\nMesh.primitive = \"cube\"\nMesh.material = \"clay.material\"\n");
    for (int index = 0; index < 100; ++index)
        scene += concat("\n[objects.page", index, "]\nproperties.text = \"", std::string(10'000, 'x'), "\"\n");
    return {{"main.scene", scene}, {"clay.material", concat("format = 1\nroughness = 0.", 2001 + 10 * round, '\n')}};
}

QStringList temporariesIn(const fs::path& folder)
{
    return QDir(toQt(folder)).entryList({"*.tmp"}, QDir::Files | QDir::Hidden);
}

/// Hears of the files that are made in a folder, as a save makes one for each that it replaces.
class NewFiles {
public:
    explicit NewFiles(const fs::path& folder) { inotify_add_watch(m_descriptor, folder.c_str(), IN_CREATE); }
    ~NewFiles() { close(m_descriptor); }
    NewFiles(const NewFiles&) = delete;
    NewFiles& operator=(const NewFiles&) = delete;

    /// Waits until that many temporary files have been made.
    bool waitFor(int count) const
    {
        std::array<char, 4096> buffer{};
        for (pollfd ready{m_descriptor, POLLIN, 0}; count > 0 && poll(&ready, 1, 60'000) == 1;) {
            const auto size = static_cast<int>(read(m_descriptor, buffer.data(), buffer.size()));
            count -= QByteArray(buffer.data(), size).count(".tmp");
        }
        return count <= 0;
    }

private:
    int m_descriptor = inotify_init1(IN_CLOEXEC);
};

/// Shuts this process's end of its socket to that child.
bool cutLineTo(qint64 child)
{
    for (const fs::directory_entry& entry : fs::directory_iterator("/proc/self/fd")) {
        const int descriptor = std::stoi(entry.path().filename());
        ucred peer{};
        socklen_t size = sizeof(peer);
        if (getsockopt(descriptor, SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 && peer.pid == child)
            return shutdown(descriptor, SHUT_RDWR) == 0;
    }
    return false;
}

enum class Moment { Starting, Playing, Paused, MidEdit };
constexpr int momentCount = 4;

} // namespace

class KillsTest : public QObject {
    Q_OBJECT

private slots:
    void anEditorThatIsKilledWhileSavingLosesNothing()
    {
        const TempFolder project;
        project.write("project.kiln", "format = 1\n");
        for (const auto& [path, text] : filesAfter(0))
            project.write(path, text);
        QProcessEnvironment unseen = noDisplay(); // Drawing would take most of the time.
        unseen.insert("QT_QPA_PLATFORM", "offscreen");
        unseen.insert("QT_LOGGING_RULES", "default.warning=false");

        std::mt19937 random(1);
        std::map<std::string, int> outcomes;
        for (int round = 1; round <= quickOrThorough(6, 200); ++round) {
            const Texts wanted = filesAfter(round);
            Texts before;
            for (const auto& [path, text] : wanted)
                before[path] = project.read(path);

            EditorProcess editor({toQt(project.path())}, unseen);
            QVERIFY(editor.ask(QStringLiteral("rename 0 Round%1").arg(round)).startsWith("done"));
            QVERIFY(editor.ask(QStringLiteral("type roughness 0.%1").arg(2001 + 10 * round)).startsWith("done"));
            // Most of a save goes on making the text, so two kills in three wait for a file to be begun.
            const NewFiles made(project.path());
            editor.tell("save");
            QVERIFY(made.waitFor(round % 3));
            const double microseconds = std::exp(std::uniform_real_distribution(3.0, round % 3 ? 10.0 : 12.0)(random));
            std::this_thread::sleep_for(std::chrono::duration<double, std::micro>(microseconds));
            editor.kill();

            Texts found;
            int newCount = 0;
            for (const auto& [path, text] : wanted) {
                found[path] = project.read(path);
                QVERIFY2(found[path] == text || found[path] == before[path], path.c_str());
                newCount += found[path] == text ? 1 : 0;
            }
            ++outcomes[concat(newCount, " of 2 files new")];
            const QStringList left = temporariesIn(project.path());
            QVERIFY2(left.size() <= 2, qPrintable(left.join(' ')));
            outcomes["a temporary file left"] += left.isEmpty() ? 0 : 1;

            for (const QFileInfo& file : QDir(toQt(editor.dataFolder() / "recovery")).entryInfoList({"*.journal"})) {
                Workspace next;
                VERIFY_OK(next.recover(toPath(file.filePath())));
                for (const auto& [path, text] : next.document().unsavedFiles())
                    found[path] = text;
                ++outcomes["recovered"];
            }
            QVERIFY2(found == wanted, concat("round ", round).c_str());
        }
        for (const auto& [outcome, count] : outcomes)
            qInfo("%s: %d", outcome.c_str(), count);

        EditorProcess editor({toQt(project.path())}, unseen);
        for (const char* command : {"rename 0 Last", "type roughness 0.9", "save"})
            QVERIFY(editor.ask(command).startsWith("done"));
        QCOMPARE(temporariesIn(project.path()), QStringList());
    }

    void writersOfOneFileNeverShowAMixture()
    {
        const TempFolder folder;
        const fs::path file = folder.write("shared", std::string(50'000, 'a'));
        std::atomic<int> faults = 0;
        const auto keepWriting = [&](char letter) {
            for (int round = 0; round < quickOrThorough(30, 1000); ++round) {
                faults += writeAtomically(file, std::string(50'000, letter)) ? 0 : 1;
                const std::string seen = *readBytes(file);
                faults += seen == std::string(50'000, seen[0]) ? 0 : 1;
            }
        };
        {
            const std::array writers{std::jthread(keepWriting, 'a'), std::jthread(keepWriting, 'b'),
                                     std::jthread(keepWriting, 'c')};
        }
        QCOMPARE(faults.load(), 0);
        QCOMPARE(temporariesIn(folder.path()), QStringList());
    }

    void theEditorOutlivesItsGameAndItsLine()
    {
        EditorDriver editor;
        const std::string scene = "format = 1\n\n[objects.box]\nMesh.primitive = \"cube\"\nBody.kind = \"dynamic\"\n";
        QVERIFY(editor.open(scene));
        Workspace& workspace = editor.workspace;
        GameProcess& game = editor.play.game();
        const auto reaches = [&game](State state) {
            return QTest::qWaitFor([&] { return game.state() == state; }, 60'000);
        };
        const auto drag = [&workspace](int step) {
            return workspace.apply("Move", {SetField{"box", {"Transform", "position"}, glm::vec3(step + 1)}});
        };
        workspace.apply("Rename", {SetField{"box", FieldKey::bare("name"), "Unsaved"}});
        workspace.select({"box"});
        const Texts unsaved = workspace.document().unsavedFiles();

        std::mt19937 random(1);
        for (int round = 0; round < quickOrThorough(2 * momentCount, 80); ++round) {
            const auto moment = static_cast<Moment>(round / 2 % momentCount);
            editor.trigger("play");
            QCOMPARE(game.state(), State::Starting);
            QVERIFY(moment == Moment::Starting || reaches(State::Running));
            if (moment == Moment::Paused) {
                editor.trigger("pause");
                QVERIFY(reaches(State::Paused));
            }
            if (moment == Moment::MidEdit)
                workspace.beginGesture();
            for (int step = 0, steps = 1 + static_cast<int>(random() % 20); step < steps; ++step) {
                QVERIFY(moment != Moment::MidEdit || drag(step));
                QTest::qWait(static_cast<int>(random() % 20));
            }

            const qint64 child = game.findChild<QProcess*>()->processId();
            QVERIFY(child > 0);
            const bool isCut = round % 2 == 1 && cutLineTo(child);
            if (round % 2 == 0)
                QCOMPARE(kill(static_cast<pid_t>(child), SIGKILL), 0);
            else if (!isCut) // It has not called yet.
                game.findChild<QLocalServer*>()->close();
            QVERIFY(moment != Moment::MidEdit || drag(99)); // The editor has yet to notice.
            QVERIFY2(reaches(State::Stopped), concat("round ", round).c_str());
            if (round % 2 == 0)
                QTRY_VERIFY(editor.console().find("the game crashed (signal 9)") != std::string::npos);
            if (isCut && moment != Moment::Starting)
                QTRY_VERIFY(editor.console().find("the line to the editor was cut") != std::string::npos);

            QCOMPARE(editor.play.offersChanges(), moment == Moment::MidEdit);
            editor.play.discardChanges();
            QVERIFY(!workspace.inScratch() && !workspace.history().inGesture());
            QVERIFY(workspace.document().unsavedFiles() == unsaved && editor.project.read("main.scene") == scene);
        }
        editor.trigger("play");
        QVERIFY(reaches(State::Running));
    }
};

PROJECT_TEST_MAIN(KillsTest)
#include "KillsTest.moc"
