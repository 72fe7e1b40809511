// A user for a real kiln-editor, loaded with QT_QPA_GENERIC_PLUGINS=robot. It works through the window's actions, tree
// and fields alone. Each line of standard input is a command, which it answers with "done" and the team's status.
//
//     edit COUNT SEED    makes that many random edits
//     mark NAME          adds an object of that name
//     rename ROW NAME    selects that row of the tree, and renames its object
//     type KEY NUMBER    types into that row of the inspector
//     ACTION             triggers the action of that name, if there is one

#include <QAction>
#include <QApplication>
#include <QFile>
#include <QGenericPlugin>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMimeData>
#include <QSocketNotifier>
#include <QTest>
#include <QTimer>
#include <QTreeView>

#include <cstdio>
#include <memory>
#include <random>

namespace {

class Robot : public QObject {
public:
    Robot()
    {
        m_input.open(0, QIODevice::ReadOnly | QIODevice::Unbuffered);
        auto* notifier = new QSocketNotifier(0, QSocketNotifier::Read, this);
        connect(notifier, &QSocketNotifier::activated, this, [this, notifier] {
            const QString line = m_input.readLine();
            notifier->setEnabled(!line.isEmpty());
            obey(line.trimmed().split(' '));
        });
    }

private:
    static QWidget& window()
    {
        const QWidgetList all = QApplication::topLevelWidgets();
        return **std::ranges::find_if(all, [](QWidget* each) { return qobject_cast<QMainWindow*>(each) != nullptr; });
    }

    static QTreeView& tree() { return *window().findChild<QWidget*>("tree")->findChild<QTreeView*>(); }

    static bool trigger(const QString& name)
    {
        auto* action = window().findChild<QAction*>(name);
        if (!action || !action->isEnabled())
            return false;
        action->trigger();
        return true;
    }

    static QModelIndexList rows(const QModelIndex& parent = {})
    {
        QModelIndexList all;
        for (int row = 0; row < tree().model()->rowCount(parent); ++row)
            all << tree().model()->index(row, 0, parent) << rows(tree().model()->index(row, 0, parent));
        return all;
    }

    static QModelIndex select(const QModelIndex& row)
    {
        tree().selectionModel()->setCurrentIndex(row, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        return row;
    }

    static bool typeInto(const QString& key, int part, double number)
    {
        QCoreApplication::sendPostedEvents(); // The inspector follows the selection.
        for (const QWidget* row : window().findChildren<QWidget*>(key)) {
            if (row->isVisible())
                return QMetaObject::invokeMethod(row->findChildren<QLineEdit*>().at(part), "edited",
                                                 Q_ARG(double, number));
        }
        return false;
    }

    static void answer()
    {
        std::printf("done %s\n", qUtf8Printable(window().findChild<QLabel*>("teamStatus")->text()));
        std::fflush(stdout);
    }

    void obey(const QStringList& words)
    {
        if (words[0] == "edit") {
            window().resize(800, 600); // Three viewports share the processor.
            m_random.seed(words[2].toUInt());
            return editOn(words[1].toInt());
        }
        if (words[0] == "mark" && trigger("add Empty"))
            tree().model()->setData(tree().currentIndex(), words[1]);
        else if (words[0] == "rename")
            tree().model()->setData(select(rows().at(words[1].toInt())), words[2]);
        else if (words[0] == "type")
            typeInto(words[1], 0, words[2].toDouble());
        else
            trigger(words[0]);
        answer();
    }

    /// A few at a time, with the event loop between, so that the others' edits come in meanwhile.
    void editOn(int left)
    {
        for (const int goal = std::max(left - 5, 0); left > goal;)
            left -= editOnce() ? 1 : 0;
        if (left == 0)
            return answer();
        QTimer::singleShot(10, this, [this, left] { editOn(left); });
    }

    int below(int count) { return static_cast<int>(m_random() % static_cast<unsigned>(count)); }

    bool editOnce()
    {
        const QModelIndexList all = rows();
        const int choice = below(14);
        if (all.size() < 8 || choice == 0)
            return trigger(std::array{"add Cube", "add Empty", "add Sphere"}.at(below(3)));
        if (choice <= 2)
            return trigger(choice == 1 ? "undo" : "redo");
        const QModelIndex row = select(all[below(all.size())]);
        if (choice == 3)
            return trigger("delete");
        if (choice == 4)
            return trigger(all.size() < 60 ? "duplicate" : "delete");
        if (choice <= 6)
            return tree().model()->setData(row, QString("Thing %1").arg(below(100000)));
        return choice <= 8 ? drag(row, below(3) == 0 ? QModelIndex() : all[below(all.size())]) : typeNumber();
    }

    bool drag(const QModelIndex& row, const QModelIndex& parent)
    {
        QAbstractItemModel& model = *tree().model();
        const std::unique_ptr<QMimeData> data(model.mimeData({row}));
        const int place = below(model.rowCount(parent) + 1);
        if (!model.canDropMimeData(data.get(), Qt::MoveAction, place, 0, parent))
            return false;
        model.dropMimeData(data.get(), Qt::MoveAction, place, 0, parent);
        return true;
    }

    bool typeNumber()
    {
        const QString key = below(2) == 0 ? "Transform.position" : "Transform.rotation";
        const int part = below(3);
        return typeInto(key, part, below(10000) / 1000.0 - 5);
    }

    QFile m_input;
    std::mt19937 m_random;
};

} // namespace

class RobotPlugin : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "Robot.json")

public:
    QObject* create(const QString& /*name*/, const QString& /*specification*/) override { return new Robot; }
};

#include "Robot.moc"
