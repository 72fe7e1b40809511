#pragma once

#include <QObject>
#include <QVariant>

#include <functional>
#include <memory>

class QWidget;

#ifdef KilnGame_EXPORTS
#define KILN_GAME_API Q_DECL_EXPORT
#else
#define KILN_GAME_API Q_DECL_IMPORT
#endif

namespace kiln {

class GameHost;

/// A Kiln game inside a Qt application. A GameWidget or a GameView owns one, and shows it.
/// Use it on the application's thread only.
class KILN_GAME_API EmbeddedGame : public QObject {
    Q_OBJECT
    Q_PROPERTY(QString project READ project WRITE setProject NOTIFY loaded)
    Q_PROPERTY(QString error READ error NOTIFY loaded)
    Q_PROPERTY(bool running READ isRunning WRITE setRunning NOTIFY runningChanged)

public:
    explicit EmbeddedGame(QObject* parent = nullptr);
    ~EmbeddedGame() override;

    /// The path of a project's folder or of a .scene file. Setting it starts that game; an empty one ends the game.
    QString project() const;
    void setProject(const QString& path);
    /// Why there is no game, if it could not be started.
    QString error() const;

    /// False while it is paused, once it has quit, and if there is no game.
    bool isRunning() const;

    /// A property such as "score", or a field such as "Light.color", of the first object with a name.
    /// With no name, it is a game-wide property. The result is invalid if there is none such.
    /// Vectors are QVector2D and its like, and colours are QColor.
    QVariant value(const QString& object, const QString& key) const;
    /// Returns false, and reports why, if there is none such or the value does not fit.
    bool setValue(const QString& object, const QString& key, const QVariant& value);

    /// Has each Hud and Panel whose `widget` is this name show what `make` returns, which it then owns.
    /// Call it before the game is shown.
    void addWidget(const QString& name, std::function<QWidget*()> make);

    /// For Kiln's own views.
    GameHost& host() const { return *m_host; }

public Q_SLOTS:
    /// Pauses or goes on. After the game has quit, true starts it anew.
    void setRunning(bool running);
    /// Reads the project again, and starts from the beginning.
    void restart();
    /// The game's Message sensors see it in the next tick.
    void send(const QString& subject, const QString& body = {});

Q_SIGNALS:
    /// A game has been started, has failed to start, or has been removed.
    void loaded();
    void runningChanged();
    /// Every message in the game, those of send() too.
    void message(const QString& subject, const QString& body);
    /// After one or more ticks, so that values may have changed.
    void ticked();
    /// The game has quit.
    void ended();
    /// A warning or an error, as "FILE:LINE: cause". If nothing is connected, it is written to standard error.
    void reported(const QString& text);

private:
    friend class GameHost;

    std::unique_ptr<GameHost> m_host;
};

/// The folder to give QQmlEngine::addImportPath(), so that `import Kiln 1.0` works.
KILN_GAME_API QString qmlImportPath();

} // namespace kiln
