#pragma once

#include "gui/player/bridge/ChangeStamps.h"
#include "gui/player/bridge/LiveObject.h"

#include <QQmlPropertyMap>

namespace kiln {

class HudChannel;

/// The properties of one object, or the fields of one of its components, as bindable properties of a QObject.
/// The first kind also holds one of the second for each component, and has the object's name as its objectName.
class ObjectBridge : public QQmlPropertyMap {
public:
    ObjectBridge(HudChannel& channel, QObject* parent, const ComponentType* component = nullptr);

    /// Null for any other kind of QObject.
    static const ObjectBridge* from(const QObject* object) { return dynamic_cast<const ObjectBridge*>(object); }

    /// What it shows stays as it is once the object has ended.
    void bind(const LiveObject& object);
    const LiveObject& object() const { return m_object; }

    /// Needs the world's ChangeStamps to have caught up.
    /// Returns whether there is a new name, which no binding can have been waiting for.
    bool update();

protected:
    QVariant updateValue(const QString& key, const QVariant& input) override;

private:
    void updateProperties(Object object);
    void updateComponents(Object object);
    void updateFields(Object object);
    void show(std::size_t index, Name name, const std::optional<Value>& value, FieldHint hint);

    HudChannel* m_channel;
    const ComponentType* m_component;
    LiveObject m_object;
    const ChangeStamps* m_stamps = nullptr;
    std::optional<ChangeStamps::Stamp> m_seen;
    std::vector<std::optional<Value>> m_shown; ///< By the index of the property's name, or of the field.
    std::map<const ComponentType*, ObjectBridge*> m_components;
};

} // namespace kiln
