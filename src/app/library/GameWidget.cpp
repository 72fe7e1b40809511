#include <kiln/GameWidget.h>

#include "gui/embed/GameHost.h"

#include <QKeyEvent>
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QOpenGLTextureBlitter>
#include <QPainter>

namespace kiln {

struct GameWidget::State {
    EmbeddedGame game;
    std::unique_ptr<QOpenGLTextureBlitter> blitter;
    QMetaObject::Connection contextEnd;
};

GameWidget::GameWidget(QWidget* parent) : QOpenGLWidget(parent), m_state(std::make_unique<State>())
{
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_InputMethodEnabled);
    game().host().setArea({[this] { return window()->windowHandle(); },
                           [this] { return QRect(mapTo(window(), {}), size()); }, [this] { return hasFocus(); },
                           [this] { setFocus(); },
                           [this](bool hidden) { hidden ? setCursor(Qt::BlankCursor) : unsetCursor(); }});
    connect(&game().host(), &GameHost::frameWanted, this, qOverload<>(&QWidget::update), Qt::QueuedConnection);
    connect(&game(), &EmbeddedGame::loaded, this, &QWidget::updateGeometry);
    connect(this, &QOpenGLWidget::frameSwapped, this, [this] {
        if (game().isRunning())
            update();
    });
}

GameWidget::GameWidget(const QString& project, QWidget* parent) : GameWidget(parent)
{
    game().setProject(project);
}

GameWidget::~GameWidget()
{
    disconnect(m_state->contextEnd);
    makeCurrent();
    m_state.reset();
}

EmbeddedGame& GameWidget::game() const
{
    return m_state->game;
}

QSize GameWidget::sizeHint() const
{
    return game().host().wantedSize();
}

QVariant GameWidget::inputMethodQuery(Qt::InputMethodQuery query) const
{
    return game().host().answer(query);
}

bool GameWidget::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride && inputMethodQuery(Qt::ImEnabled).toBool())
        event->accept(); // Typing in the game comes before the application's shortcuts.
    if (!isEnabled() || !game().host().take(*event))
        return QOpenGLWidget::event(event);
    event->accept();
    return true;
}

void GameWidget::initializeGL()
{
    m_state->blitter = std::make_unique<QOpenGLTextureBlitter>();
    m_state->blitter->create();
    // It gets another context when it is moved to another window.
    m_state->contextEnd = connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, [this] {
        makeCurrent();
        m_state->blitter.reset();
    });
}

void GameWidget::paintGL()
{
    const GameHost::Picture picture = game().host().advance(*context(), devicePixelRatioF());
    if (picture.texture == 0) {
        QPainter painter(this);
        painter.fillRect(rect(), Qt::black);
        painter.setPen(Qt::white);
        painter.drawText(rect().adjusted(12, 12, -12, -12), Qt::AlignCenter | Qt::TextWordWrap, game().error());
        return;
    }
    m_state->blitter->bind();
    m_state->blitter->blit(picture.texture, {}, QOpenGLTextureBlitter::OriginBottomLeft);
    m_state->blitter->release();
}

} // namespace kiln
