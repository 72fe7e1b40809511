#pragma once

#include "gui/editor/viewport/Viewport.h"

#include <QIcon>
#include <QKeySequence>
#include <QObject>

class QAction;

namespace kiln {

/// The viewport's commands and their keys. Most keys are bare letters and digits, so they act only while the
/// viewport or a list has the keyboard, and never in a field.
class ViewportActions : public QObject {
    Q_OBJECT

public:
    ViewportActions(Workspace& workspace, Viewport& viewport);

    /// Both with separators.
    const QList<QAction*>& tools() const { return m_tools; }
    const QList<QAction*>& views() const { return m_views; }

private:
    void addTools();
    void addViews(Workspace& workspace);
    void addSides();
    void addCameraViews();
    QAction* add(const QString& name, const QString& text, const QKeySequence& key, const QIcon& icon = {});
    /// `option` is a member of m_options.
    QAction* addOption(bool& option, const QString& name, const QString& text, const QKeySequence& key,
                       const QIcon& icon);
    QAction* separator();
    void scopeKeysFor(const QWidget* focus);

    Viewport* m_viewport;
    QList<QAction*> m_tools;
    QList<QAction*> m_views;
    Viewport::Options m_options;
    QAction* m_grid = nullptr;
    QAction* m_animate = nullptr;
};

} // namespace kiln
