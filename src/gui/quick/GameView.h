#pragma once

#include "gui/embed/GameHost.h"

#include <kiln/EmbeddedGame.h>

#include <QQuickItem>

namespace kiln {

/// An item that shows a Kiln game. See docs/embedding.md.
class GameView : public QQuickItem {
    Q_OBJECT
    Q_PROPERTY(QUrl project READ project WRITE setProject NOTIFY loaded)
    Q_PROPERTY(QString error READ error NOTIFY loaded)
    Q_PROPERTY(bool running READ isRunning WRITE setRunning NOTIFY runningChanged)
    Q_PROPERTY(bool paused READ isPaused WRITE setPaused NOTIFY runningChanged)
    Q_PROPERTY(QObject* game READ bridge NOTIFY gameChanged)

public:
    explicit GameView(QQuickItem* parent = nullptr);

    const QUrl& project() const { return m_project; }
    void setProject(const QUrl& url);
    QString error() const { return m_game->error(); }
    bool isRunning() const { return m_game->isRunning(); }
    void setRunning(bool running) { m_game->setRunning(running); }
    bool isPaused() const { return m_game->host().isPaused(); }
    void setPaused(bool paused) { setRunning(!paused); }
    QObject* bridge() const { return m_game->host().bridge(); }

    Q_INVOKABLE void send(const QString& subject, const QString& body = {}) { m_game->send(subject, body); }
    Q_INVOKABLE void restart() { m_game->restart(); }

    QVariant inputMethodQuery(Qt::InputMethodQuery query) const override { return m_game->host().answer(query); }

signals:
    void loaded();
    void runningChanged();
    void gameChanged();
    void message(const QString& subject, const QString& body);
    void ended();
    void reported(const QString& text);

protected:
    bool event(QEvent* event) override;
    void itemChange(ItemChange change, const ItemChangeData& data) override;
    void geometryChanged(const QRectF& now, const QRectF& before) override;
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) override;

private:
    void askForFrame();
    void report(const QString& text);

    std::unique_ptr<EmbeddedGame> m_game = std::make_unique<EmbeddedGame>();
    QUrl m_project;
    GameHost::Picture m_picture;
    QMetaObject::Connection m_frameEnd;
};

} // namespace kiln
