#include "gui/quick/GameView.h"

#include <QDir>
#include <QGuiApplication>
#include <QQuickWindow>
#include <QSGSimpleTextureNode>

namespace kiln {

GameView::GameView(QQuickItem* parent) : QQuickItem(parent)
{
    setFlags(ItemHasContents | ItemAcceptsInputMethod);
    setAcceptedMouseButtons(Qt::AllButtons);
    setAcceptHoverEvents(true);
    setActiveFocusOnTab(true);
    m_game->host().setArea({[this] { return window(); },
                            [this] { return QRect(mapToScene({}).toPoint(), size().toSize()); },
                            [this] { return hasActiveFocus(); }, [this] { forceActiveFocus(); },
                            [this](bool hidden) { hidden ? setCursor(Qt::BlankCursor) : unsetCursor(); }});
    connect(&m_game->host(), &GameHost::frameWanted, this, &GameView::askForFrame, Qt::QueuedConnection);
    connect(&m_game->host(), &GameHost::bridgeChanged, this, &GameView::gameChanged);
    connect(m_game.get(), &EmbeddedGame::runningChanged, this, &GameView::runningChanged);
    connect(m_game.get(), &EmbeddedGame::message, this, &GameView::message);
    connect(m_game.get(), &EmbeddedGame::ended, this, &GameView::ended);
    connect(m_game.get(), &EmbeddedGame::reported, this, &GameView::report);
    connect(m_game.get(), &EmbeddedGame::loaded, this, [this] {
        const QSize wanted = m_game->host().wantedSize().expandedTo({0, 0});
        setImplicitSize(wanted.width(), wanted.height());
        m_picture = {};
        update();
        emit loaded();
    });
}

void GameView::setProject(const QUrl& url)
{
    m_project = url;
    m_game->setProject(url.isLocalFile() ? url.toLocalFile() : url.toString());
}

void GameView::report(const QString& text)
{
    if (isSignalConnected(QMetaMethod::fromSignal(&GameView::reported)))
        emit reported(text);
    else
        qWarning("%s", qUtf8Printable(text));
}

bool GameView::event(QEvent* event)
{
    GameHost& host = m_game->host();
    if (event->type() == QEvent::MouseButtonPress)
        forceActiveFocus(Qt::MouseFocusReason);
    if (event->type() == QEvent::HoverMove) {
        QMouseEvent move(QEvent::MouseMove, static_cast<QHoverEvent*>(event)->posF(), Qt::NoButton, Qt::NoButton, {});
        host.take(move);
    } else if (event->type() == QEvent::HoverLeave) {
        QEvent leave(QEvent::Leave);
        host.take(leave);
    } else if (event->type() == QEvent::ShortcutOverride ? inputMethodQuery(Qt::ImEnabled).toBool()
                                                         : host.take(*event)) {
        // Typing in the game comes before the application's shortcuts.
        event->accept();
        return true;
    }
    return QQuickItem::event(event);
}

void GameView::itemChange(ItemChange change, const ItemChangeData& data)
{
    QQuickItem::itemChange(change, data);
    if (change == ItemSceneChange) {
        disconnect(m_frameEnd);
        m_picture = {};
        const auto next = [this] {
            // The window has no context until it has drawn once.
            const bool lacksPicture = m_picture.texture == 0 && bridge() && !size().isEmpty();
            if (window() && window()->openglContext() && (isRunning() || lacksPicture))
                askForFrame();
        };
        // Queued, since the window may draw on a thread of its own.
        if (data.window)
            m_frameEnd = connect(data.window, &QQuickWindow::afterRendering, this, next, Qt::QueuedConnection);
    }
    if (change == ItemSceneChange || change == ItemVisibleHasChanged || change == ItemDevicePixelRatioHasChanged)
        askForFrame();
}

void GameView::geometryChanged(const QRectF& now, const QRectF& before)
{
    QQuickItem::geometryChanged(now, before);
    if (now.size() != before.size())
        askForFrame();
}

void GameView::askForFrame()
{
    if (isVisible())
        polish();
}

void GameView::updatePolish()
{
    if (QOpenGLContext* context = window()->openglContext())
        m_picture = m_game->host().advance(*context, window()->effectiveDevicePixelRatio());
    else if (window()->isSceneGraphInitialized())
        return qWarning("a GameView needs Qt Quick to draw with OpenGL");
    update();
}

QSGNode* GameView::updatePaintNode(QSGNode* old, UpdatePaintNodeData* /*data*/)
{
    std::unique_ptr<QSGSimpleTextureNode> node(static_cast<QSGSimpleTextureNode*>(old));
    if (m_picture.texture == 0)
        return nullptr;
    if (!node)
        node = std::make_unique<QSGSimpleTextureNode>();
    node->setOwnsTexture(true);
    node->setTexture(window()->createTextureFromNativeObject(QQuickWindow::NativeObjectTexture, &m_picture.texture, 0,
                                                             m_picture.pixels));
    node->setTextureCoordinatesTransform(QSGSimpleTextureNode::MirrorVertically);
    node->setFiltering(smooth() ? QSGTexture::Linear : QSGTexture::Nearest);
    node->setRect(boundingRect());
    return node.release();
}

} // namespace kiln
