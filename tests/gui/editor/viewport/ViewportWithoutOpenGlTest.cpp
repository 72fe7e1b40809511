#include "gui/editor/Workspace.h"
#include "gui/editor/viewport/ViewportPanel.h"
#include "support/Check.h"

#include <QLabel>
#include <QOpenGLWidget>

using namespace kiln;

class ViewportWithoutOpenGlTest : public QObject {
    Q_OBJECT

public:
    static void initMain()
    {
        qputenv("QT_QPA_PLATFORM", "minimal");
        ViewportPanel::prepareOpenGl();
    }

private slots:
    void saysSoAndGoesOn()
    {
        Workspace workspace;
        ViewportPanel panel(workspace);
        panel.show();
        QVERIFY(!panel.findChild<QOpenGLWidget*>());
        const auto* label = panel.findChild<QLabel*>("viewportFailure");
        QVERIFY(label && label->isVisible() && label->text().contains("OpenGL 3.3"));

        workspace.newScene();
        QTRY_VERIFY(workspace.diagnostics().hasErrors());
        VERIFY_CONTAINS(test::reported(workspace.diagnostics()), "OpenGL 3.3");
        QVERIFY(panel.placementPoint() == glm::vec3(0.0f));
    }
};

QTEST_MAIN(ViewportWithoutOpenGlTest)
#include "ViewportWithoutOpenGlTest.moc"
