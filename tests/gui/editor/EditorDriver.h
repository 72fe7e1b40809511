#pragma once

#include "gui/editor/Hands.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/play/PlaySession.h"
#include "gui/editor/window/MainWindow.h"
#include "support/TempFolder.h"

#include <QAction>

class QTreeView;

namespace kiln {
class NumberField;
}

namespace kiln::test {

/// Runs a test class in an application set up as the editor's is, with settings and data in a temporary folder.
int runEditorTests(const std::function<QObject*()>& makeTests, int argc, char** argv);

/// The real main window on a project of its own, and the ways to find things in it.
class EditorDriver {
public:
    TempFolder project;
    Workspace workspace;
    PlaySession play{workspace};
    MainWindow window{workspace, play};

    ~EditorDriver();

    /// Writes main.scene, opens it, and waits until it has loaded and the window has the keyboard.
    [[nodiscard]] bool open(std::string_view sceneText);
    [[nodiscard]] bool waitUntilLoaded() const;
    [[nodiscard]] bool waitFor(GameProcess::State state);

    QTreeView* tree() const;
    void clickInTree(const QString& name, Qt::KeyboardModifiers modifiers = {}) const;

    /// The inspector's row for a key such as "Light.color", or another part by its name. Null if there is none.
    QWidget* row(const QString& key) const;
    template <class T> T* control(const QString& key, int index = 0) const
    {
        return row(key) ? row(key)->findChildren<T*>().value(index) : nullptr;
    }
    NumberField* number(const QString& key, int part = 0) const;
    void trigger(const QString& action) const;

    QImage picture() const;
    /// One entry a line.
    std::string console() const;
    /// As the file would spell it; "none" if the object does not set it.
    std::string own(ObjectId id, FieldKey key) const;
};

} // namespace kiln::test

#define EDITOR_TEST_MAIN(Tests)                                                                                        \
    int main(int argc, char** argv)                                                                                    \
    {                                                                                                                  \
        return kiln::test::runEditorTests([] { return new (Tests); }, argc, argv);                                     \
    }
