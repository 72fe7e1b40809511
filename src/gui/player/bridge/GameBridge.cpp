#include "gui/player/bridge/GameBridge.h"

#include "core/base/Text.h"
#include "core/interface/Elements.h"
#include "core/world/ActiveCamera.h"
#include "game/Game.h"
#include "gui/player/bridge/ElementBridge.h"
#include "gui/player/bridge/HudChannel.h"
#include "gui/player/bridge/NetworkBridge.h"
#include "gui/player/bridge/ObjectBridge.h"
#include "gui/player/bridge/SettingsBridge.h"
#include "gui/player/bridge/TaggedModel.h"

#include <QQmlEngine>

#include <algorithm>

namespace kiln {

GameBridge::GameBridge(HudChannel& channel)
    : m_channel(&channel)
    , m_globals(new ObjectBridge(channel, this))
    , m_settings(new SettingsBridge(channel, this))
    , m_network(new NetworkBridge(channel, this))
{
    QQmlEngine::setObjectOwnership(this, QQmlEngine::CppOwnership);
    connect(&channel, &HudChannel::message, this, &GameBridge::message);
    connect(&channel, &HudChannel::pressed, this, &GameBridge::pressed);
    connect(&channel, &HudChannel::pausedChanged, this, &GameBridge::pausedChanged);
    m_globals->bind({channel.game().globals(), nullptr});
    update();
}

LiveObject GameBridge::find(Game& game, const std::string& name)
{
    LiveObject best;
    for (const std::shared_ptr<RunningScene>& scene : game.scenes().all()) {
        const Object found = scene->findByName(name);
        if (found && (!best.get() || scene.get() == &game.scenes().main()))
            best = {found, scene};
    }
    return best;
}

QObject* GameBridge::properties() const
{
    return m_globals;
}

QObject* GameBridge::settings() const
{
    return m_settings;
}

QObject* GameBridge::network() const
{
    return m_network;
}

QString GameBridge::title() const
{
    return QString::fromStdString(m_channel->game().options().project.title);
}

bool GameBridge::isPaused() const
{
    return m_channel->wantsPause() || m_channel->game().isHeld();
}

void GameBridge::setPaused(bool paused)
{
    m_channel->setWantsPause(paused);
}

QObject* GameBridge::object(const QString& name)
{
    if (ObjectBridge* known = m_objects.value(name))
        return known;
    Game& game = m_channel->game();
    const std::string wanted = name.toStdString();
    const LiveObject found = find(game, wanted);
    // An object that play has ended, or may yet add, is no mistake.
    const auto expectsIt = [&wanted](const auto& scene) { return scene->mayHave(wanted); };
    if (!found.get() && std::ranges::none_of(game.scenes().all(), expectsIt)) {
        refuse(
            *this, *m_channel,
            concat("there is no object called '", wanted, "'", didYouMean(wanted, game.scenes().main().objectNames())));
        return nullptr;
    }
    auto* bridge = new ObjectBridge(*m_channel, this);
    if (found.get())
        bridge->bind(found);
    bridge->update();
    return *m_objects.insert(name, bridge);
}

QObject* GameBridge::tagged(const QString& tag)
{
    if (!m_models.contains(tag)) {
        auto* model = new TaggedModel(*m_channel, tag.toStdString(), this);
        QQmlEngine::setObjectOwnership(model, QQmlEngine::CppOwnership);
        m_models.insert(tag, model);
    }
    return m_models.value(tag);
}

void GameBridge::send(const QString& subject, const QString& body)
{
    m_channel->post(Message{subject.toStdString(), body.toStdString()});
}

void GameBridge::goTo(const QString& scene)
{
    if (const auto file = m_channel->game().document().files().resolve(scene.toStdString()); !file)
        return refuse(*this, *m_channel, file.error().text());
    m_channel->post(CommandEvent{CommandEvent::Kind::Scene, scene.toStdString()});
}

void GameBridge::restart()
{
    m_channel->post(CommandEvent{CommandEvent::Kind::Restart});
}

void GameBridge::quit()
{
    m_channel->post(CommandEvent{CommandEvent::Kind::Quit});
}

bool GameBridge::isPad(int pad) const
{
    const bool exists = pad >= 0 && pad < gamepadLimit;
    if (!exists)
        refuse(*this, *m_channel, concat("a gamepad's number is from 0 to ", gamepadLimit - 1, ", not ", pad));
    return exists;
}

void GameBridge::setAxis(const QString& axis, qreal value, int pad)
{
    const auto names = padAxisNames();
    const auto found = std::ranges::find(names, axis.toStdString());
    if (found == names.end())
        return refuse(
            *this, *m_channel,
            concat("there is no axis called '", axis.toStdString(), "'", didYouMean(axis.toStdString(), names)));
    const auto which = static_cast<PadAxis>(found - names.begin());
    const qreal limited = std::isnan(value) ? 0.0 : std::clamp(value, isTrigger(which) ? 0.0 : -1.0, 1.0);
    if (isPad(pad))
        m_channel->post(PadAxisEvent{which, static_cast<float>(limited), pad});
}

void GameBridge::setButton(const QString& control, bool down, int pad)
{
    const Result<Control> parsed = parseControl(control.toStdString());
    if (!parsed)
        refuse(*this, *m_channel, parsed.error().message);
    else if (parsed->kind == Control::Kind::Key)
        m_channel->post(KeyEvent{Key{parsed->index}, down});
    else if (parsed->kind != Control::Kind::PadButton)
        refuse(*this, *m_channel, concat("'", control.toStdString(), "' is no key or button"));
    else if (isPad(pad))
        m_channel->post(PadButtonEvent{PadButton{parsed->index}, down, pad});
}

bool GameBridge::update()
{
    Game& game = m_channel->game();
    bool hasNewName = m_globals->update();
    // Copies, because a binding that runs now may ask for more.
    const QHash<QString, ObjectBridge*> objects = m_objects;
    for (auto each = objects.begin(); each != objects.end(); ++each) {
        const Object shown = (*each)->object().get();
        const bool isSettled = shown && !shown.standing().isOthers; // This player's own may yet come.
        if (const LiveObject next = isSettled ? LiveObject() : find(game, each.key().toStdString());
            next.get() && next.get() != shown)
            (*each)->bind(next);
        hasNewName |= (*each)->update();
    }
    for (TaggedModel* model : m_models.values())
        hasNewName |= model->update();
    hasNewName |= m_network->update();
    updateTheme();
    return hasNewName;
}

void GameBridge::updateTheme()
{
    Game& game = m_channel->game();
    LiveObject holder;
    for (const auto& scene : game.scenes().all()) {
        World& world = scene->stage().world();
        if (const Slot slot = firstAwake(world, world.column<HudTheme>().owners()); slot != noSlot && !holder.get())
            holder = {world.at(slot), scene};
    }
    const HudTheme theme = holder.get() ? holder.get().read<HudTheme>() : HudTheme();
    if (!m_theme.isEmpty() && theme == m_shownTheme)
        return;
    m_shownTheme = theme;
    m_theme = fieldsForQml(typeOf<HudTheme>(), &theme, holder, game);
    emit themeChanged();
}

} // namespace kiln
