#pragma once

#include <QCoreApplication>

namespace kiln {

/// While one lives, widgets are not told that their style has changed.
///
/// Under a style sheet, Qt tells every widget below one that gets a new parent, though the style is the same. Each
/// list then lays itself out again, which is much of the time that building a page of new widgets takes.
class QuietRestyling : public QObject {
public:
    QuietRestyling() { QCoreApplication::instance()->installEventFilter(this); }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override { return event->type() == QEvent::StyleChange; }
};

} // namespace kiln
