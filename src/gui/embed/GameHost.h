#pragma once

#include "gui/player/input/PlayArea.h"

#include <QHash>
#include <QObject>

#include <memory>

class QOpenGLContext;
class QWidget;

namespace kiln {

class EmbeddedGame;
class GuestContext;
struct Error;

/// Runs an EmbeddedGame for the view that shows it. The game has an OpenGL context of its own, so the application's
/// may be of any version, and on any thread.
class Q_DECL_EXPORT GameHost : public QObject {
    Q_OBJECT

public:
    explicit GameHost(EmbeddedGame& owner);
    ~GameHost() override;

    // For the view.

    /// Call it before a project is set.
    void setArea(PlayArea area) { m_area = std::move(area); }
    /// That of the project's window; invalid with no game.
    QSize wantedSize() const;
    /// What the game's own QML knows as `game`; null with no game.
    QObject* bridge() const;

    /// Positions are within the area. Returns whether the event needs nothing more.
    bool take(QEvent& event);
    QVariant answer(Qt::InputMethodQuery query);

    struct Picture {
        unsigned texture = 0; ///< 0 if there is none. It lasts until the third advance() from now.
        QSize pixels;
    };
    /// Runs the ticks that are due, and draws a picture that `viewer` can use. The current context is kept.
    Picture advance(QOpenGLContext& viewer, qreal scale);

    // For the EmbeddedGame.

    void open(const QString& path);
    const QString& path() const { return m_path; }
    const QString& error() const { return m_error; }
    bool isRunning() const;
    bool isPaused() const { return m_isPaused; }
    void setRunning(bool running);
    QVariant value(const QString& object, const QString& key) const;
    bool setValue(const QString& object, const QString& key, const QVariant& value);
    void send(const QString& subject, const QString& body);

    QHash<QString, std::function<QWidget*()>> widgets;

signals:
    void frameWanted();
    /// bridge() is another, or has a new name that no binding can have been waiting for.
    void bridgeChanged();

private:
    struct Run;

    void close();
    void fail(const Error& why);
    void tellOfLoading();
    void report(const QString& text);
    /// From any thread.
    void reportLater(const QString& text);
    bool startPlayer(QOpenGLContext& viewer);
    void stopPlayer();
    void showChanges();
    void pickUpSavedFiles();

    EmbeddedGame* m_owner;
    PlayArea m_area;
    QString m_path;
    QString m_error;
    bool m_isPaused = false;
    std::unique_ptr<GuestContext> m_context;
    std::unique_ptr<Run> m_run;
};

} // namespace kiln
