#pragma once

#include "core/base/ChangeSet.h"
#include "core/input/InputEvent.h"

#include <QHash>
#include <QObject>

namespace kiln {

class ObjectProperties;
class Scene;
class World;

/// What a HUD's QML knows as `game`.
class GameBridge : public QObject {
    Q_OBJECT

public:
    /// Takes what the QML does to the game.
    using Outlet = std::function<void(const InputEvent&)>;

    GameBridge(World& world, const Scene& scene, Outlet outlet);

    /// The properties of the first object with a name. They keep their last values once it has ended.
    Q_INVOKABLE QObject* object(const QString& name);
    Q_INVOKABLE void send(const QString& subject, const QString& body = {});

    /// Passes the world's changes on to the bindings.
    /// Returns true if there is a new property name, which no binding can have been waiting for.
    bool update();

private:
    World* m_world;
    const Scene* m_scene;
    Outlet m_outlet;
    QHash<QString, ObjectProperties*> m_objects;
    std::size_t m_propertyCount = 0;
    ChangeSet::Reader m_identityReader;
};

} // namespace kiln
