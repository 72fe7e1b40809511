#pragma once

#include <QPointer>
#include <QSize>

#include <memory>

class QEvent;
class QKeyEvent;
class QOpenGLFramebufferObject;
class QQuickItem;
class QQuickWindow;
class QWindow;

namespace kiln {

/// A tree of Qt Quick items that is drawn into a texture, and given its input by hand.
/// The GL context that it was made in must be current for repaint() and when it is destroyed.
class QuickScene : public QObject {
public:
    /// `host`, if there is one, gives the display scale.
    explicit QuickScene(QWindow* host);
    ~QuickScene() override;

    QQuickItem& root() const;
    /// In pixels at a display scale of 1.
    void resize(QSize size);

    /// Does nothing, and returns false, if the texture has that size and nothing has changed.
    bool repaint(QSize pixels);
    /// For ticks that are not drawn. Animators start and end only when the items are handed to the scene graph.
    void keepUp();
    bool hasChanged() const { return m_hasChanged; }
    /// Null before the first repaint. Its colours are premultiplied.
    const QOpenGLFramebufferObject* picture() const { return m_picture.get(); }

    /// Each returns whether an item took it.
    bool point(QEvent& event, QPointF position);
    bool type(QEvent& event);
    /// For a key that goes to the game too: `Keys` handlers hear it, and controls do not.
    void overhear(QKeyEvent& event);

    bool isEditing() const;
    void endEditing();
    /// A MenuScope or a popup.
    bool hasOpenMenu() const;
    bool hasPausingMenu() const;
    /// Keeps the focus in the latest open menu, and out of what is hidden.
    void tendFocus();

private:
    class Control;

    void gainFocus();
    bool hasOpenPopup() const;

    std::unique_ptr<QOpenGLFramebufferObject> m_picture;
    std::unique_ptr<QQuickWindow> m_window;
    std::unique_ptr<Control> m_control;
    QPointer<QQuickItem> m_restingFocus; ///< What last had the focus and was no menu, control or text field.
    bool m_hasChanged = true;
    bool m_needsSync = true;
};

} // namespace kiln
