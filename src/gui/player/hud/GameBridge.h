#pragma once

#include "core/input/InputEvent.h"

#include <QHash>
#include <QObject>

namespace kiln {

class Game;
class ObjectProperties;

/// What a HUD's QML knows as `game`.
class GameBridge : public QObject {
    Q_OBJECT
    Q_PROPERTY(QObject* properties READ properties CONSTANT)

public:
    /// Takes what the QML does to the game.
    using Outlet = std::function<void(const InputEvent&)>;

    GameBridge(Game& game, Outlet outlet);

    /// The game-wide ones.
    QObject* properties() const;

    /// The properties of the first object with a name, in the main scene or else another. They keep their last values
    /// once it has ended.
    Q_INVOKABLE QObject* object(const QString& name);
    Q_INVOKABLE void send(const QString& subject, const QString& body = {});

    /// Passes the world's changes on to the bindings.
    /// Returns true if one has a new property name, which no binding can have been waiting for.
    bool update();

private:
    void bind(ObjectProperties& properties, const std::string& name) const;

    Game* m_game;
    Outlet m_outlet;
    QHash<QString, ObjectProperties*> m_objects;
    ObjectProperties* m_globals;
};

} // namespace kiln
