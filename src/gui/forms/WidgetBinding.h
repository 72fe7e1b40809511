#pragma once

#include "gui/forms/FormsPlugin.h"

#include <QMetaProperty>

namespace kiln {

class WidgetItem;

/// Keeps a widget's value and a property of the game the same, in both directions.
class WidgetBinding : public QObject {
    Q_OBJECT

public:
    /// Does what a widget's dynamic properties kilnObject, kilnProperty and kilnMessage ask for.
    /// Returns what is wrong with them, if anything.
    static QString attach(QWidget& widget, const FormLine& line, WidgetItem& item);

private slots:
    void widgetChanged();

private:
    WidgetBinding(QWidget& widget, const QMetaProperty& value, FormLine::Link link, WidgetItem& item);

    void follow();

    QMetaProperty m_value;
    FormLine::Link m_link;
    WidgetItem* m_item;
    QString m_pattern; ///< A label's text, if that has a "{}".
    QVariant m_shown;
    bool m_isFollowing = false;
};

} // namespace kiln
