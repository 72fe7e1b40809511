#include "gui/player/bridge/ObjectBridge.h"

#include "core/base/Text.h"
#include "gui/player/bridge/HudChannel.h"
#include "gui/player/bridge/Variants.h"

#include <QQmlEngine>

namespace kiln {

ObjectBridge::ObjectBridge(HudChannel& channel, QObject* parent, const ComponentType* component)
    : QQmlPropertyMap(parent)
    , m_channel(&channel)
    , m_component(component)
{
    QQmlEngine::setObjectOwnership(this, QQmlEngine::CppOwnership);
}

void ObjectBridge::bind(const LiveObject& object)
{
    m_object = object;
    m_stamps = &object.get().world().service<ChangeStamps>();
    m_seen.reset();
    m_shown.clear();
    for (const auto& [type, component] : m_components)
        component->bind(object);
}

bool ObjectBridge::update()
{
    const Object object = m_object.get();
    if (!object)
        return false;
    const int names = count();
    updateProperties(object);
    if (m_object.scene())
        updateComponents(object);
    return count() != names;
}

void ObjectBridge::updateProperties(Object object)
{
    // Names that this object lacks are listed too, so that a binding notices when it gains one.
    const World& world = object.world();
    for (std::size_t index = 0; index < world.propertyNames().size(); ++index) {
        const Name name = world.propertyNames()[index];
        const Value* now = world.findProperty(name)->find(object.slot());
        if (!now || index >= m_shown.size() || m_shown[index] != *now) // Copying a text would allocate.
            show(index, name, now ? std::optional(*now) : std::nullopt, FieldHint::None);
    }
}

void ObjectBridge::updateComponents(Object object)
{
    for (const ComponentType& type : ComponentRegistry::instance().all()) {
        const bool has = object.world().column(type).has(object.slot());
        const auto known = m_components.find(&type);
        const bool wasWritten = known != m_components.end() && known->second->m_shown.empty() && has;
        if (m_seen && !wasWritten && !m_stamps->changedSince(*m_seen, type, object.slot()))
            continue;
        if (!has && known == m_components.end())
            continue;
        ObjectBridge*& component = m_components[&type];
        if (!component) {
            component = new ObjectBridge(*m_channel, this, &type);
            component->bind(m_object);
        }
        if (has)
            component->updateFields(object);
        // A property of the same name comes first.
        const QString key = QString::fromStdString(type.type->name.text());
        const QVariant shown = has ? QVariant::fromValue<QObject*>(component) : QVariant();
        if (!object.world().findProperty(type.type->name) && value(key) != shown)
            insert(key, shown);
        setObjectName(QString::fromStdString(object.name()));
    }
    m_seen = m_stamps->now();
}

void ObjectBridge::updateFields(Object object)
{
    const void* instance = object.world().column(*m_component).findErased(object.slot());
    const std::vector<FieldInfo>& fields = m_component->type->fields;
    for (std::size_t index = 0; index < fields.size(); ++index)
        show(index, fields[index].name, fields[index].get(instance), fields[index].hint);
}

void ObjectBridge::show(std::size_t index, Name name, const std::optional<Value>& value, FieldHint hint)
{
    if (index < m_shown.size() && m_shown[index] == value)
        return;
    m_shown.resize(std::max(m_shown.size(), index + 1));
    m_shown[index] = value;

    static const QStringList reserved{"keys", "valueChanged", "QObject", "destroyed", "deleteLater"}; // By Qt.
    const QString key = QString::fromStdString(name.text());
    const QVariant shown = value ? toVariant(*value, hint) : QVariant();
    if (!reserved.contains(key) && (!contains(key) || QQmlPropertyMap::value(key) != shown))
        insert(key, shown);
}

QVariant ObjectBridge::updateValue(const QString& key, const QVariant& input)
{
    if (!m_object.get())
        return value(key);
    const Name name = key.toStdString();
    const FieldInfo* field = m_component ? m_component->type->find(name) : nullptr;
    const Result<Value> written =
        m_channel->write(m_object, field ? m_component->keyOf(*field) : FieldKey::property(name), input);
    if (!written) {
        refuse(*this, *m_channel, written.error().message);
        return value(key);
    }
    m_shown.clear(); // The game may put the old value back, or not take the new one.
    return toVariant(*written, field ? field->hint : FieldHint::None);
}

} // namespace kiln
