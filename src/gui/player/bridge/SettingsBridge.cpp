#include "gui/player/bridge/SettingsBridge.h"

#include "core/base/Text.h"
#include "game/Playthrough.h"
#include "gui/player/bridge/HudChannel.h"
#include "gui/player/bridge/Variants.h"
#include "gui/player/input/KeyLabels.h"
#include "gui/player/text/Translations.h"

#include <QLocale>

namespace kiln {
namespace {

bool isOnPad(Control control)
{
    return control.kind == Control::Kind::PadButton || control.kind == Control::Kind::PadAxis;
}

} // namespace

SettingsBridge::SettingsBridge(HudChannel& channel, QObject* parent) : QObject(parent), m_channel(&channel)
{
    connect(&channel, &HudChannel::settingsChanged, this, &SettingsBridge::changed);
}

SettingsBridge::~SettingsBridge()
{
    if (!m_rebinding.isEmpty())
        m_channel->listen({});
}

Preferences& SettingsBridge::preferences() const
{
    return m_channel->playthrough().preferences();
}

bool SettingsBridge::fullscreen() const
{
    return preferences().settings().fullscreen.value_or(m_channel->game().options().project.fullscreen);
}

void SettingsBridge::setFullscreen(bool fullscreen)
{
    preferences().change().fullscreen = fullscreen;
    emit m_channel->settingsChanged();
}

QString SettingsBridge::language() const
{
    return m_channel->translations().language();
}

void SettingsBridge::setLanguage(const QString& code)
{
    // No code at all would mean the system's language at the next start.
    const QString kept = code.isEmpty() ? "none" : code;
    preferences().change().language = kept.toStdString();
    m_channel->translations().choose(kept);
    emit m_channel->settingsChanged();
    emit m_channel->languageChanged();
}

QStringList SettingsBridge::languages() const
{
    return m_channel->translations().languages();
}

QString SettingsBridge::languageName(const QString& code)
{
    const QLocale locale(code);
    const QString name = locale.language() == QLocale::English ? "English" : locale.nativeLanguageName();
    if (name.isEmpty())
        return code;
    return locale.toUpper(name.left(1)) + name.mid(1)
           + (code.contains('_') ? " (" + code.section('_', 1) + ')' : QString());
}

QVariantMap SettingsBridge::volumes() const
{
    QVariantMap levels{{"master", 1.0}, {"music", 1.0}, {"effects", 1.0}};
    for (const auto& [bus, level] : preferences().settings().volumes)
        levels[QString::fromStdString(bus)] = toVariant(level);
    return levels;
}

void SettingsBridge::setVolume(const QString& bus, qreal level)
{
    if (!std::isfinite(level))
        return refuse(*this, *m_channel, "a volume is a number from 0 to 1");
    preferences().setVolume(bus.toStdString(), static_cast<float>(level));
    emit m_channel->settingsChanged();
}

QStringList SettingsBridge::actions() const
{
    QStringList names;
    for (const Action& action : preferences().originalActions())
        names.append(QString::fromStdString(action.name));
    return names;
}

QStringList SettingsBridge::ownActions() const
{
    QStringList names = actions();
    for (const Action& action : builtInActions())
        names.removeAll(QString::fromStdString(action.name));
    return names;
}

QVariantMap SettingsBridge::labels(bool onPad) const
{
    QVariantMap labels;
    for (const Action& action : m_channel->game().options().project.actions) {
        const auto first = std::ranges::find(action.controls, onPad, isOnPad);
        labels[QString::fromStdString(action.name)] = first == action.controls.end() ? QString("") : labelOf(*first);
    }
    return labels;
}

void SettingsBridge::rebind(const QString& action)
{
    if (!actions().contains(action))
        return refuse(*this, *m_channel, concat("there is no action called '", action.toStdString(), "'"));
    m_rebinding = action;
    m_channel->listen([this](std::optional<Control> control) {
        const std::string name = std::exchange(m_rebinding, {}).toStdString();
        if (control && !m_channel->isMuted())
            give(name, *control);
        emit m_channel->settingsChanged();
    });
    emit changed();
}

void SettingsBridge::give(const std::string& action, Control control)
{
    std::vector<Action> all = m_channel->game().options().project.actions;
    Action& own = *std::ranges::find(all, action, &Action::name);
    const auto first = std::ranges::find(own.controls, isOnPad(control), isOnPad);
    const std::optional<Control> replaced = first == own.controls.end() ? std::nullopt : std::optional(*first);
    if (replaced == control)
        return;
    for (Action& each : all) {
        const auto taken = std::ranges::find(each.controls, control);
        if (taken == each.controls.end())
            continue;
        if (replaced)
            *taken = *replaced;
        else
            each.controls.erase(taken);
        preferences().bind(each);
    }
    if (replaced)
        *first = control;
    else
        own.controls.push_back(control);
    preferences().bind(own);
}

void SettingsBridge::resetBindings()
{
    for (const Action& action : m_channel->isMuted() ? std::vector<Action>() : preferences().originalActions())
        preferences().bind(action);
    emit m_channel->settingsChanged();
}

QVariantMap SettingsBridge::values() const
{
    QVariantMap values;
    for (const auto& [name, value] : preferences().settings().values)
        values[QString::fromStdString(name)] = toVariant(value);
    return values;
}

void SettingsBridge::setValue(const QString& name, const QVariant& value)
{
    const std::optional<Value> plain = toPlainValue(value);
    if (!plain)
        return refuse(*this, *m_channel, "a setting is true or false, a number or a text");
    preferences().change().values[name.toStdString()] = *plain;
    emit m_channel->settingsChanged();
}

} // namespace kiln
