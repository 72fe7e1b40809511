#pragma once

#include "app/modules/Modules.h"
#include "gui/editor/EditorDriver.h"
#include "gui/editor/QtText.h"

#include <QDialog>
#include <QListView>
#include <QMenu>

namespace kiln::test {

/// Runs `use` on the next modal dialog, with the keyboard in it.
class InDialog {
public:
    explicit InDialog(std::function<void(QDialog&)> use)
    {
        QObject::connect(&m_timer, &QTimer::timeout, [this, use = std::move(use)] {
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            if (!dialog)
                return;
            m_timer.stop();
            if (!showActive(*dialog))
                qFatal("The dialog did not get the keyboard");
            use(*dialog);
        });
        m_timer.start(10);
    }

    /// Replaces the text of its field and presses Return.
    explicit InDialog(const QString& text)
        : InDialog([text](QDialog&) {
            press(Qt::Key_A, Qt::ControlModifier);
            type(text);
            press(Qt::Key_Return);
        })
    {}

private:
    QTimer m_timer;
};

inline QListView* assetGrid(const EditorDriver& editor)
{
    return editor.window.findChild<QListView*>("assetGrid");
}

inline QStringList listedAssets(const EditorDriver& editor)
{
    QStringList names;
    const QAbstractItemModel& model = *assetGrid(editor)->model();
    for (int row = 0; row < model.rowCount(); ++row)
        names << model.index(row, 0).data().toString();
    return names;
}

/// Waits until the Assets dock lists a file of that name.
inline QModelIndex findAsset(const EditorDriver& editor, const QString& name)
{
    if (!QTest::qWaitFor([&] { return listedAssets(editor).contains(name); }, 20000))
        qFatal("%s is not listed", qPrintable(name));
    return assetGrid(editor)->model()->index(listedAssets(editor).indexOf(name), 0);
}

inline void clickAsset(const EditorDriver& editor, const QString& name)
{
    const QModelIndex index = findAsset(editor, name);
    assetGrid(editor)->scrollTo(index);
    click(assetGrid(editor)->viewport(), assetGrid(editor)->visualRect(index).center());
}

/// Qt Test cannot carry a drag, so this gives the window the events of one.
inline void dropAsset(const EditorDriver& editor, const QString& name, QWidget* target,
                      std::optional<QPoint> point = {})
{
    const std::unique_ptr<QMimeData> data(assetGrid(editor)->model()->mimeData({findAsset(editor, name)}));
    const QPoint place = point.value_or(target->rect().center());
    QDragEnterEvent arrival(place, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QDropEvent drop(place, Qt::CopyAction, data.get(), Qt::LeftButton, {});
    QApplication::sendEvent(target, &arrival);
    if (arrival.isAccepted())
        QApplication::sendEvent(target, &drop);
}

/// Clicks the entry of the menu that is open.
inline void pick(const QString& text)
{
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu ? menu->actions() : QList<QAction*>()) {
        if (action->text().remove('&') == text) {
            menu->setActiveAction(action);
            if (!action->menu()) // One that has a menu has opened it.
                press(Qt::Key_Return);
            return;
        }
    }
    qFatal("No menu is open that has '%s'", qPrintable(text));
}

} // namespace kiln::test

#define PROJECT_TEST_MAIN(Tests)                                                                                       \
    int main(int argc, char** argv)                                                                                    \
    {                                                                                                                  \
        kiln::installModules();                                                                                        \
        return kiln::test::runEditorTests([] { return new (Tests); }, argc, argv);                                     \
    }
