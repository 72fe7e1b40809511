#include "gui/player/bridge/ElementBridge.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "game/Game.h"
#include "gui/player/bridge/HudChannel.h"
#include "gui/player/bridge/Variants.h"
#include "gui/player/text/Fonts.h"
#include "gui/player/text/Translations.h"

#include <QUrl>

namespace kiln {
namespace {

QString assetForQml(AssetKind kind, const std::string& path, const Location& user, Game& game)
{
    const Result<std::filesystem::path> file = game.document().files().resolve(path, user, game.diagnostics());
    if (!file) {
        game.diagnostics().warning({user, file.error().text()});
        return {};
    }
    if (kind == AssetKind::Picture)
        return QUrl::fromLocalFile(QString::fromStdString(file->generic_string())).toString(QUrl::FullyEncoded);
    const Result<QString> family = familyOfFont(*file);
    if (!family)
        game.diagnostics().warning({user, concat(path, ": ", family.error().message)});
    return family ? *family : QString();
}

QVariant numberOf(const std::optional<Value>& value)
{
    if (!value)
        return {};
    if (const auto* text = value->getIf<std::string>())
        return text->empty() ? 0.0 : 1.0;
    return value->number().value_or(*value == Value(true) ? 1.0 : 0.0);
}

} // namespace

QVariantMap fieldsForQml(const TypeInfo& type, const void* instance, const LiveObject& holder, Game& game)
{
    QVariantMap fields;
    for (const FieldInfo& field : type.fields) {
        const Value value = field.get(instance);
        QVariant& shown = fields[QString::fromStdString(field.name.text())] = toVariant(value, field.hint);
        if ((field.asset == AssetKind::Font || field.asset == AssetKind::Picture) && value != field.defaultValue) {
            const Location user =
                holder.scene()->stage().instance().locate(holder.get().slot(), {type.name, field.name});
            shown = assetForQml(field.asset, value.get<std::string>(), user, game);
        }
    }
    return fields;
}

ElementBridge::ElementBridge(HudChannel& channel, const LiveObject& owner, const ComponentType& component,
                             bool isInMenu)
    : m_game(&channel.game())
    , m_owner(owner)
    , m_component(&component)
    , m_stamps(&owner.get().world().service<ChangeStamps>())
    , m_isInMenu(isInMenu)
{
    connect(&channel, &HudChannel::languageChanged, this, [this] { m_seen.reset(); });
    if (&component == &componentType<HudLabel>()) {
        connect(&channel, &HudChannel::message, this, [this](const QString& subject, const QString& body) {
            const HudLabel* label = m_owner.get() ? m_owner.get().find<HudLabel>() : nullptr;
            if (label && !label->message.empty() && label->message == subject.toStdString())
                m_heard = translatedSceneText(body.toStdString());
        });
    }
    update();
}

void ElementBridge::update()
{
    const Object owner = m_owner.get();
    const void* instance = owner ? owner.world().column(*m_component).findErased(owner.slot()) : nullptr;
    if (!instance)
        return;
    const bool isNew = !m_seen || m_stamps->changedSince(*m_seen, *m_component, owner.slot());
    m_seen = m_stamps->now();
    if (isNew) {
        m_fields = fieldsForQml(*m_component->type, instance, m_owner, *m_game);
        emit fieldsChanged();
    }
    updateShown(owner, isNew);
}

void ElementBridge::updateShown(Object owner, bool isNew)
{
    const auto own = [&]<class T>(const T* found) { return m_component == &componentType<T>() ? found : nullptr; };
    const auto valueOf = [&](const PropertySource& source) {
        const Value* value = m_lookup.find(source, owner, m_game->globals());
        return value ? std::optional(*value) : std::nullopt;
    };
    const HudLabel* label = own(owner.find<HudLabel>());
    std::array<std::optional<Value>, 2> found;
    if (label)
        found[0] = label->message.empty() ? valueOf(*label) : m_heard;
    else if (const HudBar* bar = own(owner.find<HudBar>()))
        found = {valueOf(*bar), valueOf({bar->object, bar->maxProperty})};
    else if (const HudImage* image = own(owner.find<HudImage>()))
        found[0] = valueOf(*image);
    if (!isNew && found == m_found)
        return;

    m_found = found;
    m_value = numberOf(found[0]);
    m_maximum = numberOf(found[1]);
    std::string text = translatedSceneText(m_fields.value("text", m_fields.value("title")).toString().toStdString());
    if (label && !label->message.empty() && !m_heard)
        text.clear();
    else if (label)
        text = label->filled(text, found[0] ? &*found[0] : nullptr);
    m_text = QString::fromStdString(text);
    emit shownChanged();
}

} // namespace kiln
