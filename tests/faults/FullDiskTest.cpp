#include "core/files/FileIo.h"
#include "core/scene/Journal.h"
#include "core/system/System.h"
#include "game/saves/Preferences.h"
#include "gui/editor/code/CodeFile.h"
#include "gui/editor/code/CodePanel.h"
#include "gui/editor/project/Gestures.h"
#include "support/Play.h"

#include <sched.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <unistd.h>

using namespace kiln;
using namespace kiln::test;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

constexpr std::size_t page = 4096;
const FieldKey story = FieldKey::property("story");

/// Too long for what a FullDisk has left, so that a write fails partway.
const std::string longText(5 * page, 'x');

/// Puts all later temporary folders on a disk of 16 MB that only this process sees, if the system lets a user do that.
/// No thread may have been started.
class SmallDisk {
public:
    SmallDisk()
    {
        const std::string user = concat(getuid(), ' ', getuid(), " 1");
        const std::string group = concat(getgid(), ' ', getgid(), " 1");
        if (unshare(CLONE_NEWUSER | CLONE_NEWNS) != 0)
            return;
        std::ofstream("/proc/self/setgroups") << "deny";
        std::ofstream("/proc/self/uid_map") << user;
        std::ofstream("/proc/self/gid_map") << group;
        isMounted = mount("small", m_folder.path().c_str(), "tmpfs", 0, "size=16m") == 0;
        if (isMounted)
            qputenv("TMPDIR", m_folder.path().c_str());
    }

    ~SmallDisk()
    {
        if (isMounted)
            umount2(m_folder.path().c_str(), MNT_DETACH);
    }

    SmallDisk(const SmallDisk&) = delete;
    SmallDisk& operator=(const SmallDisk&) = delete;

    static inline bool isMounted = false;

private:
    TempFolder m_folder;
};

/// While it lasts, the small disk has one page left. Without one, a limit on the size of files stands in.
class FullDisk {
public:
    FullDisk()
    {
        getrlimit(RLIMIT_FSIZE, &m_limit);
        if (SmallDisk::isMounted) {
            m_filler.write("filler", std::string(fs::space(m_filler.path()).available - page, 'x'));
        } else {
            os::surviveFileSizeLimit();
            const rlimit small{page, m_limit.rlim_max};
            setrlimit(RLIMIT_FSIZE, &small);
        }
    }

    ~FullDisk() { setrlimit(RLIMIT_FSIZE, &m_limit); }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;

    static std::string fault(std::string_view file)
    {
        return concat(file,
                      ": cannot be written: ", SmallDisk::isMounted ? "No space left on device" : "File too large");
    }

private:
    TempFolder m_filler;
    rlimit m_limit{};
};

/// What the editor says.
std::string saveOnAFullDisk(const EditorDriver& editor)
{
    const Answer answer("OK");
    {
        const FullDisk full;
        editor.trigger("save");
    }
    std::ignore = QTest::qWaitFor([&answer] { return !answer.question().empty(); }, 20'000);
    return answer.question();
}

bool hasTemporaries(const fs::path& folder)
{
    return !QDir(toQt(folder)).entryList({"*.tmp"}, QDir::Files | QDir::Hidden).isEmpty();
}

} // namespace

class FullDiskTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { qInfo("%s", SmallDisk::isMounted ? "On a tmpfs" : "Under RLIMIT_FSIZE"); }

    void aSceneStaysWholeAndUnsaved()
    {
        EditorDriver editor;
        QVERIFY(editor.open("[objects.box]\n"));
        editor.workspace.apply("Write", {SetField{"box", story, longText}});
        VERIFY_CONTAINS(saveOnAFullDisk(editor), FullDisk::fault("main.scene"));
        QCOMPARE(editor.project.read("main.scene"), "[objects.box]\n"s);
        QVERIFY(editor.window.isWindowModified() && !hasTemporaries(editor.project.path()));

        editor.trigger("save");
        QVERIFY(editor.project.read("main.scene").find(longText) != std::string::npos);
        QVERIFY(!editor.window.isWindowModified());
    }

    void aScriptStaysWholeAndUnsaved()
    {
        EditorDriver editor;
        QVERIFY(editor.open("[objects.box]\n"));
        editor.project.write("hero.py", "# Old\n");
        emit editor.workspace.codeRequested("hero.py", 0);
        CodeFile& file = *editor.window.findChild<CodePanel*>()->current();
        file.insertPlainText(toQt("# " + longText + '\n'));
        VERIFY_CONTAINS(saveOnAFullDisk(editor), FullDisk::fault("hero.py"));
        QCOMPARE(editor.project.read("hero.py"), "# Old\n"s);
        QVERIFY(file.isModified() && !hasTemporaries(editor.project.path()));

        editor.trigger("save");
        QVERIFY(editor.project.read("hero.py").find(longText) != std::string::npos && !file.isModified());
    }

    void aJournalKeepsTheStepsThatFittedAndSaysThatItHasStopped()
    {
        EditorDriver editor;
        QVERIFY(editor.open("[objects.box]\n"));
        editor.workspace.apply("Write", {SetField{"box", story, "short"}});
        {
            const FullDisk full;
            editor.workspace.apply("Write", {SetField{"box", story, longText}});
        }
        const QDir folder(QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery");
        const fs::path journal = toPath(folder.entryInfoList({"*.journal"}).at(0).filePath());
        QTRY_VERIFY(editor.console().find(journal.filename().string() + ": warning: cannot be") != std::string::npos);

        Workspace next;
        VERIFY_OK(next.recover(editor.project.write("copy.journal", *readBytes(journal))));
        QVERIFY(next.scene().find("box")->valueOf(story) == Value("short"));
        editor.trigger("save");
        QVERIFY(editor.project.read("main.scene").find(longText) != std::string::npos);
    }

    void aSavedGameAndTheSettingsStayWhole()
    {
        Play play("[objects.hero]\nproperties.story = 'short'\nlogic = '''\n"
                  "when Keyboard(key: \"S\") -> Game(save: \"slot\")\n"
                  "when Keyboard(key: \"L\") -> Game(load: \"slot\")'''\n");
        const fs::path settings = play.game().scenes().userFolder().settingsFile();
        const auto choose = [&play](const std::string& text) {
            Preferences(play.game(), true).change().values["story"] = text;
        };
        play.input("1 down S\n2 up S\n11 down S\n12 up S\n21 down L\n");
        play.run(10);
        choose("short");
        const std::string chosen = *readBytes(settings);

        play.object("hero").set(story, longText);
        {
            const FullDisk full;
            play.run(10);
            choose(longText);
        }
        VERIFY_CONTAINS(play.reports(), FullDisk::fault("slot.save"));
        VERIFY_CONTAINS(play.reports(), FullDisk::fault("settings.toml: warning"));
        QVERIFY(*readBytes(settings) == chosen && !hasTemporaries(settings.parent_path()));
        play.run(10);
        QCOMPARE(play.property("hero", "story"), "\"short\""s);
    }
};

int main(int argc, char** argv)
{
    const SmallDisk disk;
    installModules();
    return runEditorTests([] { return new FullDiskTest; }, argc, argv);
}

#include "FullDiskTest.moc"
