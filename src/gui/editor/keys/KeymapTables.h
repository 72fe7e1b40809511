#pragma once

#include <QHash>
#include <QStringList>

namespace kiln {

/// A set of keys to choose from. It lists only where it differs from the keys that the commands are made with.
struct KeymapTable {
    QString name;
    QString title;
    QHash<QString, QStringList> keys; ///< By the action's objectName(). The window need not have them all.

    /// The first is the default.
    static const QList<KeymapTable>& all();
};

} // namespace kiln
