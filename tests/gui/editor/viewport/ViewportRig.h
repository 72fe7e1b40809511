#pragma once

#include "core/components/Transform.h"
#include "core/scene/SceneEdits.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/viewport/QtGeometry.h"
#include "gui/editor/viewport/Viewport.h"
#include "gui/editor/viewport/ViewportPanel.h"
#include "support/TempFolder.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>
#include <QScreen>
#include <QWindow>
#include <QtTest>

namespace kiln::test {

/// A window with a viewport, a text field and a list, and the hands and eyes of its user.
class ViewportRig {
public:
    TempFolder folder;
    Workspace workspace;
    QWidget window;
    ViewportPanel* panel = new ViewportPanel(workspace);
    Viewport* view = panel->findChild<Viewport*>();
    QLineEdit* field = new QLineEdit;
    QListWidget* list = new QListWidget;

    ViewportRig()
    {
        auto* layout = new QVBoxLayout(&window);
        layout->addWidget(panel, 1);
        layout->addWidget(field);
        layout->addWidget(list);
        list->setFixedHeight(24);
        window.setGeometry(0, 0, 641, 523); // Odd, so that a scale of 1.5 needs rounding.
    }

    bool show()
    {
        window.show();
        window.activateWindow();
        view->setFocus();
        return QTest::qWaitForWindowExposed(&window, 60'000) && QTest::qWaitForWindowActive(&window, 60'000);
    }

    Projection projection() const { return view->viewpoint().projection(); }
    const EditorCamera& camera() const { return view->viewpoint().camera(); }
    glm::vec2 pixelOf(glm::vec3 point) const { return projection().project(point).value(); }
    glm::vec3 placeOf(ObjectId id) const { return worldMatrix(workspace.scene(), id)[3]; }
    Transform transformOf(ObjectId id) const { return localTransform(*workspace.scene().find(id)); }
    QAction* action(const char* name) const { return panel->findChild<QAction*>(name); }

    /// The selected ids, with spaces between.
    QString selection() const
    {
        QStringList ids;
        for (const ObjectId id : workspace.selection())
            ids << QString::fromStdString(id.text());
        return ids.join(' ');
    }

    /// A point of the gizmo, given in lengths of its axes.
    glm::vec3 onGizmo(glm::vec3 place) const
    {
        const Gizmo& gizmo = view->gizmo().value();
        return gizmo.origin + gizmo.axes * place * Gizmo::size * projection().metresPerPixel(gizmo.origin);
    }

    void press(Qt::MouseButton button, glm::vec2 pixel, Qt::KeyboardModifiers keys = {})
    {
        QTest::mousePress(window.windowHandle(), button, keys, inWindow(pixel));
        m_buttons |= button;
    }

    void release(Qt::MouseButton button, glm::vec2 pixel, Qt::KeyboardModifiers keys = {})
    {
        QTest::mouseRelease(window.windowHandle(), button, keys, inWindow(pixel));
        m_buttons.setFlag(button, false);
    }

    /// QTest::mouseMove() cannot hold keys.
    void move(glm::vec2 pixel, Qt::KeyboardModifiers keys = {})
    {
        QMouseEvent event(QEvent::MouseMove, inWindow(pixel), window.mapToGlobal(inWindow(pixel)), Qt::NoButton,
                          m_buttons, keys);
        QApplication::sendEvent(window.windowHandle(), &event);
    }

    void click(glm::vec2 pixel, Qt::KeyboardModifiers keys = {})
    {
        press(Qt::LeftButton, pixel, keys);
        release(Qt::LeftButton, pixel, keys);
    }

    /// Leaves the button down.
    void pull(Qt::MouseButton button, glm::vec2 from, glm::vec2 to, Qt::KeyboardModifiers keys = {})
    {
        press(button, from, keys);
        for (const float share : {0.25f, 0.5f, 0.75f, 1.0f})
            move(glm::mix(from, to, share), keys);
    }

    void drag(Qt::MouseButton button, glm::vec2 from, glm::vec2 to, Qt::KeyboardModifiers keys = {})
    {
        pull(button, from, to, keys);
        release(button, to, keys);
    }

    void wheel(int notches) const
    {
        QWheelEvent event(view->rect().center(), {}, {}, {0, notches * 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(view, &event);
    }

    void type(Qt::Key key, Qt::KeyboardModifiers keys = {}) const { QTest::keyClick(window.windowHandle(), key, keys); }

    /// Returns whether the file was taken.
    bool drop(const std::filesystem::path& file, glm::vec2 pixel) const
    {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(QString::fromStdString(file.string()))});
        QDragEnterEvent enter(inWindow(pixel), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.windowHandle(), &enter);
        if (!enter.isAccepted())
            return false;
        QDropEvent drop(inWindow(pixel), Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(window.windowHandle(), &drop);
        return drop.isAccepted() && drop.dropAction() == Qt::CopyAction;
    }

    /// The view as the screen shows it, in device pixels.
    QImage picture() const
    {
        for (int round = 0; round < 3; ++round) // One longer wait goes round only once if the process is held up.
            QTest::qWait(10);
        const QPoint corner = view->mapTo(view->window(), {0, 0});
        const qreal scale = view->devicePixelRatioF();
        const QImage whole = view->screen()->grabWindow(view->window()->winId()).toImage();
        return whole.copy(QRect(corner * scale, view->size() * scale));
    }

    QColor colorAt(glm::vec2 pixel) const
    {
        return picture().pixelColor(toQt(glm::floor(pixel * static_cast<float>(view->devicePixelRatioF()))).toPoint());
    }

    /// How many pixels within `reach` of a place have nearly this colour.
    int countNear(glm::vec2 pixel, float reach, const QColor& color) const
    {
        const auto scale = static_cast<float>(view->devicePixelRatioF());
        const QImage part =
            picture().copy(QRectF(toQt((pixel - reach) * scale), toQt((pixel + reach) * scale)).toRect());
        int count = 0;
        for (int y = 0; y < part.height(); ++y) {
            for (int x = 0; x < part.width(); ++x)
                count += glm::distance(toGlm(part.pixelColor(x, y)), toGlm(color)) < 0.2f ? 1 : 0;
        }
        return count;
    }

private:
    QPoint inWindow(glm::vec2 pixel) const { return view->mapTo(&window, toQt(pixel).toPoint()); }

    Qt::MouseButtons m_buttons;
};

} // namespace kiln::test
