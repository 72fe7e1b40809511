#pragma once

#include <kiln/EmbeddedGame.h>

#include <QOpenGLWidget>

#ifdef KilnWidgets_EXPORTS
#define KILN_WIDGETS_API Q_DECL_EXPORT
#else
#define KILN_WIDGETS_API Q_DECL_IMPORT
#endif

namespace kiln {

/// Shows a Kiln game, and gives it the mouse and, while it has the focus, the keyboard and gamepads.
/// The game stands still while the widget is hidden.
class KILN_WIDGETS_API GameWidget : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit GameWidget(QWidget* parent = nullptr);
    explicit GameWidget(const QString& project, QWidget* parent = nullptr);
    ~GameWidget() override;

    EmbeddedGame& game() const;

    /// That of the project's window.
    QSize sizeHint() const override;
    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override;

protected:
    bool event(QEvent* event) override;
    void initializeGL() override;
    void paintGL() override;

private:
    struct State;

    std::unique_ptr<State> m_state;
};

} // namespace kiln
