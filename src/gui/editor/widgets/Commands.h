#pragma once

#include "gui/editor/theme/Theme.h"
#include "gui/editor/widgets/Controls.h"

#include <QAction>

namespace kiln {

/// An action that first applies what is being typed, so that saving or playing never misses it.
/// `name` is both its objectName() and, if there is such an icon, its icon.
template <class Run>
QAction* makeCommand(QObject* owner, const QString& name, const QString& text, const QList<QKeySequence>& keys,
                     const Run& run)
{
    auto* action = new QAction(theme::icon(name), text, owner);
    action->setObjectName(name);
    action->setShortcuts(keys);
    if (!keys.isEmpty())
        action->setToolTip(
            QStringLiteral("%1  (%2)").arg(action->toolTip(), keys.front().toString(QKeySequence::NativeText)));
    QObject::connect(action, &QAction::triggered, owner, [run] {
        commitTyping();
        run();
    });
    return action;
}

} // namespace kiln
