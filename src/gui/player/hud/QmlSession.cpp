#include "gui/player/hud/QmlSession.h"

#include "core/files/Installation.h"
#include "game/Game.h"
#include "gui/player/bridge/HudChannel.h"
#include "gui/player/hud/ScriptWatchdog.h"

#include <QQmlContext>
#include <QQuickItem>

namespace kiln {

QmlSession::QmlSession(HudChannel& channel, bool isPreview, bool runsProject)
    : m_game(channel)
    , m_loader(channel.game().document().files(), channel.game().diagnostics(),
               isPreview ? QmlLoader::Plugins::Refuse : QmlLoader::Plugins::Load)
{
    if (isPreview && runsProject) {
        m_watchdog = std::make_unique<ScriptWatchdog>(m_loader.engine(), [this, &channel] {
            for (const std::string& file : m_loader.files())
                channel.game().diagnostics().error(
                    {{file}, "a script did not end, so QML is stopped until a file of it is saved"});
        });
    }
    m_loader.engine().rootContext()->setContextProperty("game", &m_game);
    connect(&m_loader.engine(), &QQmlEngine::quit, &m_game, &GameBridge::quit);
    // The control that asks for it is in the middle of a signal, and its bindings may remake it.
    connect(
        &channel, &HudChannel::languageChanged, this, [this] { m_loader.engine().retranslate(); },
        Qt::QueuedConnection);
}

QmlSession::~QmlSession() = default;

std::unique_ptr<QQuickItem> QmlSession::load(const std::string& path, const Location& user, QQmlContext& context,
                                             QQuickItem& parent)
{
    const std::unique_ptr<QQmlComponent> component = m_loader.compile(path, user);
    return component ? instantiate(*component, context, parent, true) : nullptr;
}

std::unique_ptr<QQuickItem> QmlSession::loadOwn(const std::string& name, QQmlContext& context, QQuickItem& parent)
{
    std::unique_ptr<QQmlComponent>& component = m_own[name];
    if (!component) {
        component = std::make_unique<QQmlComponent>(
            &m_loader.engine(), QUrl::fromLocalFile(QString::fromStdString(dataPath("qml/" + name).generic_string())));
        m_loader.report(component->errors());
    }
    return component->isReady() ? instantiate(*component, context, parent, false) : nullptr;
}

std::unique_ptr<QQuickItem> QmlSession::instantiate(QQmlComponent& component, QQmlContext& context, QQuickItem& parent,
                                                    bool fills)
{
    std::unique_ptr<QObject> root(component.beginCreate(&context));
    auto* item = qobject_cast<QQuickItem*>(root.get());
    // Bindings first run in completeCreate(), and may well use `parent` and the size.
    if (item)
        item->setParentItem(&parent);
    if (item && fills)
        item->setSize(parent.size());
    if (root && !item) {
        QQmlError fault;
        fault.setUrl(component.url());
        fault.setDescription("the root of a HUD must be an Item, such as Item or Rectangle");
        m_loader.report({fault});
    }
    if (root)
        component.completeCreate();
    m_loader.report(component.errors());
    return std::unique_ptr<QQuickItem>(item ? static_cast<QQuickItem*>(root.release()) : nullptr);
}

} // namespace kiln
