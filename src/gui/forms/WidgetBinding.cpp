#include "gui/forms/WidgetBinding.h"

#include "gui/forms/WidgetItem.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>

namespace kiln {
namespace {

QMetaProperty valueOf(const QWidget& widget)
{
    const QMetaObject& type = *widget.metaObject();
    if (type.userProperty().isValid())
        return type.userProperty();
    return type.property(type.indexOfProperty(type.indexOfProperty("value") >= 0 ? "value" : "text"));
}

} // namespace

QString WidgetBinding::attach(QWidget& widget, const FormLine& line, WidgetItem& item)
{
    if (const QString subject = widget.property("kilnMessage").toString(); !subject.isEmpty()) {
        if (const auto* button = qobject_cast<QAbstractButton*>(&widget))
            connect(button, &QAbstractButton::clicked, [subject, send = line.send] { send(subject, {}); });
        else if (const auto* field = qobject_cast<QLineEdit*>(&widget))
            connect(field, &QLineEdit::returnPressed,
                    [subject, field, send = line.send] { send(subject, field->text()); });
        else
            return "'" + widget.objectName() + "' has kilnMessage, which is for buttons and line edits";
    }
    const QString key = widget.property("kilnProperty").toString();
    if (key.isEmpty())
        return {};
    const QMetaProperty value = valueOf(widget);
    if (!value.isWritable())
        return "'" + widget.objectName() + "' has kilnProperty, but no value or text to show it in";
    new WidgetBinding(widget, value, line.link(widget.property("kilnObject").toString(), key), item);
    return {};
}

WidgetBinding::WidgetBinding(QWidget& widget, const QMetaProperty& value, FormLine::Link link, WidgetItem& item)
    : QObject(&widget)
    , m_value(value)
    , m_link(std::move(link))
    , m_item(&item)
{
    if (auto* label = qobject_cast<QLabel*>(&widget)) {
        label->setTextFormat(Qt::PlainText);
        m_pattern = label->text().contains("{}") ? label->text() : QString();
    }
    if (value.hasNotifySignal())
        connect(&widget, value.notifySignal(), this,
                metaObject()->method(metaObject()->indexOfSlot("widgetChanged()")));
    connect(&item, &WidgetItem::refreshing, this, &WidgetBinding::follow);
}

void WidgetBinding::follow()
{
    const QVariant now = m_link.read();
    if (!now.isValid() || std::exchange(m_shown, now) == now)
        return;
    const QVariant shown = m_pattern.isEmpty() ? now : QString(m_pattern).replace("{}", now.toString());
    if (m_value.read(parent()) == shown) // Writing would move a text's cursor.
        return;
    m_isFollowing = true;
    m_value.write(parent(), shown);
    m_isFollowing = false;
    m_item->update();
}

void WidgetBinding::widgetChanged()
{
    if (!m_isFollowing)
        m_link.write(m_shown = m_value.read(parent()));
}

} // namespace kiln
