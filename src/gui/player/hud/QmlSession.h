#pragma once

#include "gui/player/bridge/GameBridge.h"
#include "gui/player/hud/QmlLoader.h"

#include <map>

class QQmlContext;
class QQuickItem;

namespace kiln {

class ScriptWatchdog;

/// A QML engine that knows `game`. An engine cannot forget a file while an item of it lives, so files that have
/// changed are loaded into a new session, and an old one lasts as long as its items.
class QmlSession : public QObject {
public:
    /// One for a preview loads no plugins of the project's, and stops scripts that do not end.
    QmlSession(HudChannel& channel, bool isPreview, bool runsProject);
    ~QmlSession() override;

    QmlLoader& loader() { return m_loader; }
    GameBridge& game() { return m_game; }

    /// Runs one of the project's files. Null, having said why, if that fails.
    std::unique_ptr<QQuickItem> load(const std::string& path, const Location& user, QQmlContext& context,
                                     QQuickItem& parent);
    /// Runs one of the files in Kiln's folder qml.
    std::unique_ptr<QQuickItem> loadOwn(const std::string& name, QQmlContext& context, QQuickItem& parent);

private:
    std::unique_ptr<QQuickItem> instantiate(QQmlComponent& component, QQmlContext& context, QQuickItem& parent,
                                            bool fills);

    GameBridge m_game;
    QmlLoader m_loader;
    std::unique_ptr<ScriptWatchdog> m_watchdog;
    std::map<std::string, std::unique_ptr<QQmlComponent>> m_own;
};

} // namespace kiln
