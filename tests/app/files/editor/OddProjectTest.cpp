// The real editor on a project with odd names, and on a model whose importer crashes or hangs.

#include "app/files/OddTexts.h"
#include "core/base/Text.h"
#include "core/reflect/TomlText.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/QtText.h"
#include "support/Check.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QLabel>
#include <QTabBar>
#include <QTextDocument>

#include <csignal>

#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

using namespace kiln;
using namespace kiln::test;

namespace {

/// Where the name is shown as it is, this is too.
constexpr const char* sign = "Odd";

/// Gathers what people would see of each text that a window's widgets hold.
class Onlooker {
public:
    QStringList seen;

    void lookAt(const QWidget& window)
    {
        for (const QWidget* widget : window.findChildren<QWidget*>()) {
            noteGuessed(widget->toolTip());
            if (const auto* label = qobject_cast<const QLabel*>(widget))
                lookAtLabel(*label);
            else if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
                noteWithMnemonics(button->text());
            else if (const auto* tabs = qobject_cast<const QTabBar*>(widget))
                lookAtTabs(*tabs);
            else if (const auto* view = qobject_cast<const QAbstractItemView*>(widget); view && view->model())
                lookAtRows(*view->model(), view->rootIndex());
        }
        for (const QAction* action : window.findChildren<QAction*>())
            noteWithMnemonics(action->text());
    }

private:
    void lookAtLabel(const QLabel& label)
    {
        if (label.textFormat() == Qt::PlainText)
            note(label.text());
        else
            noteGuessed(label.text());
    }

    void lookAtTabs(const QTabBar& tabs)
    {
        for (int index = 0; index < tabs.count(); ++index) {
            noteWithMnemonics(tabs.tabText(index));
            noteGuessed(tabs.tabToolTip(index));
        }
    }

    void lookAtRows(const QAbstractItemModel& model, const QModelIndex& parent)
    {
        for (int row = 0; row < model.rowCount(parent); ++row) {
            const QModelIndex first = model.index(row, 0, parent);
            for (QModelIndex cell = first; cell.isValid(); cell = cell.siblingAtColumn(cell.column() + 1))
                noteGuessed(cell.data(Qt::ToolTipRole).toString());
            if (model.hasChildren(first))
                lookAtRows(model, first);
        }
    }

    /// As a tooltip does, or a label that has not been told.
    void noteGuessed(const QString& text)
    {
        QTextDocument rich;
        rich.setHtml(text);
        note(Qt::mightBeRichText(text) ? rich.toPlainText() : text);
    }

    void noteWithMnemonics(QString text) { note(text.replace(QRegularExpression("&(.)"), "\\1")); }

    void note(const QString& text)
    {
        if (text.contains(sign))
            seen << text;
    }
};

/// The running `kiln-import` processes that this one has started.
std::vector<pid_t> importers()
{
    std::vector<pid_t> found;
    for (const QString& thread : QDir("/proc/self/task").entryList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QFile children("/proc/self/task/" + thread + "/children");
        for (const QByteArray& child :
             children.open(QFile::ReadOnly) ? children.readAll().split(' ') : QByteArrayList()) {
            if (QFile::symLinkTarget("/proc/" + child + "/exe").endsWith("/kiln-import"))
                found.push_back(child.toInt());
        }
    }
    return found;
}

/// Whether an importer has yet to read something. Its line is a pair of sockets that this process made.
bool hasUnreadRequest()
{
    return std::ranges::any_of(std::filesystem::directory_iterator("/proc/self/fd"), [](const auto& entry) {
        const int descriptor = std::stoi(entry.path().filename());
        ucred maker{};
        socklen_t size = sizeof(maker);
        int unread = 0;
        return getsockopt(descriptor, SOL_SOCKET, SO_PEERCRED, &maker, &size) == 0 && maker.pid == getpid()
               && ioctl(descriptor, TIOCOUTQ, &unread) == 0 && unread > 0;
    });
}

} // namespace

class OddProjectTest : public QObject {
    Q_OBJECT

private slots:
    void namesAreShownAsTheyAre()
    {
        const std::string odd = concat(sign, oddTexts[0], oddTexts[1], "%1");
        const std::string quoted = tomlString(odd);
        EditorDriver editor;
        editor.project.write("project.kiln", "title = " + quoted);
        editor.project.write(odd + ".material", concat("uniforms.", quoted, " = 1\n"));
        editor.project.write(odd + ".logic", concat("state `", odd, "` {\nwhen Always() -> EndObject()\n}\n"));
        editor.project.write(odd + ".prefab", concat("[objects.a]\nname = ", quoted, '\n'));
        editor.project.write(odd + '/' + odd + ".py", "");
        QVERIFY(editor.open(concat("[objects.a]\nname = ", quoted, "\ntags = [", quoted, "]\nproperties.", quoted,
                                   " = ", quoted, "\nMesh.material = '", odd, ".material'\nMesh.model = '", odd,
                                   ".glb'\nlogic_sets = ['", odd, ".logic']\n", quoted, '.', quoted,
                                   " = 1\n[objects.b]\nprefab = '", odd, ".prefab'\n")));
        Onlooker onlooker;
        for (const char* id : {"a", "b"}) {
            editor.workspace.select({ObjectId(id)});
            QVERIFY(editor.workspace.apply(toQt(odd), {SetField{id, FieldKey::property("n"), Value(true)}}));
            emit editor.workspace.codeRequested(toQt(odd + ".logic"), 0);
            QTest::qWait(300);
            letEventsPass();
            onlooker.lookAt(editor.window);
        }
        QVERIFY2(onlooker.seen.size() >= 20, qPrintable(onlooker.seen.join('\n')));
        for (const QString& text : onlooker.seen)
            QVERIFY2(text.count(toQt(odd), Qt::CaseInsensitive) == text.count(sign), qPrintable(text));
    }

    void theEditorOutlivesAnImporterThatHangsAndThenCrashes()
    {
        const std::string triangle = "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n";
        EditorDriver editor;
        editor.project.write("a.obj", triangle);
        QVERIFY(editor.open("[objects.a]\nMesh.model = 'a.obj'\n"));
        const std::vector<pid_t> workers = importers();
        QVERIFY(!workers.empty());
        for (const pid_t worker : workers)
            kill(worker, SIGSTOP);

        editor.project.write("b.obj", triangle);
        QVERIFY(editor.workspace.apply("Model", {SetField{"a", {"Mesh", "model"}, Value("b.obj")}}));
        QTest::qWait(500);
        QTRY_VERIFY_WITH_TIMEOUT(hasUnreadRequest(), patienceMs); // One that dies idle is replaced without a word.
        QVERIFY(editor.workspace.apply("Rename", {SetField{"a", FieldKey::bare("name"), Value("Kept")}}));
        for (const pid_t worker : workers) {
            kill(worker, SIGILL);
            kill(worker, SIGCONT);
        }
        QTRY_VERIFY_WITH_TIMEOUT(editor.console().find("b.obj: the importer crashed") != std::string::npos, 30'000);
        editor.trigger("save");
        VERIFY_CONTAINS(editor.project.read("main.scene"), "Kept");
    }
};

EDITOR_TEST_MAIN(OddProjectTest)
#include "OddProjectTest.moc"
