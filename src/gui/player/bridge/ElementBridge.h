#pragma once

#include "core/interface/PropertyLookup.h"
#include "gui/player/bridge/ChangeStamps.h"
#include "gui/player/bridge/LiveObject.h"

#include <QObject>
#include <QVariant>

namespace kiln {

class Game;
class HudChannel;

/// A component's fields by name, with a font as its family and a picture as its URL. `holder` is for messages.
QVariantMap fieldsForQml(const TypeInfo& type, const void* instance, const LiveObject& holder, Game& game);

/// What the files in qml/elements know as `element`: one Label, Bar, Image, Button or Menu.
class ElementBridge : public QObject {
    Q_OBJECT
    Q_PROPERTY(QVariantMap fields MEMBER m_fields NOTIFY fieldsChanged)
    /// Translated, and with the value in it.
    Q_PROPERTY(QString text MEMBER m_text NOTIFY shownChanged)
    /// Of the property as a number, and of a bar's second one. Undefined if there is none.
    Q_PROPERTY(QVariant value MEMBER m_value NOTIFY shownChanged)
    Q_PROPERTY(QVariant maximum MEMBER m_maximum NOTIFY shownChanged)
    Q_PROPERTY(bool inMenu MEMBER m_isInMenu CONSTANT)

public:
    ElementBridge(HudChannel& channel, const LiveObject& owner, const ComponentType& component, bool isInMenu);

    /// Needs the world's ChangeStamps to have caught up.
    void update();

signals:
    void fieldsChanged();
    void shownChanged();

private:
    void updateShown(Object owner, bool isNew);

    Game* m_game;
    LiveObject m_owner;
    const ComponentType* m_component;
    const ChangeStamps* m_stamps;
    std::optional<ChangeStamps::Stamp> m_seen;
    bool m_isInMenu;

    PropertyLookup m_lookup;
    std::optional<Value> m_heard; ///< The body of a label's last message.
    std::array<std::optional<Value>, 2> m_found;
    QVariantMap m_fields;
    QString m_text;
    QVariant m_value;
    QVariant m_maximum;
};

} // namespace kiln
