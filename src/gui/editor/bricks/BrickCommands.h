#pragma once

#include "logic/model/BrickGraph.h"

#include <QObject>

class QAction;
class QMenu;

namespace kiln {

class BrickCanvasModel;
class NodeCanvas;

/// What can be done to selected bricks beyond what any canvas offers: mute, rename, group, and make or add logic sets.
class BrickCommands : public QObject {
    Q_OBJECT

public:
    BrickCommands(BrickCanvasModel& model, NodeCanvas& canvas);

    /// Lists the logic sets of the library and the project, to give the object one.
    void offerSets(QPoint global);

signals:
    /// The object has gained it.
    void setAdded(const QString& path);

private:
    logic::PieceSet selectedBricks() const;
    /// The one group that all selected bricks are in, if there is one.
    std::string selectedGroup() const;
    QPoint besideSelection() const;
    void refresh();
    void extendMenu(QMenu* menu);
    void toggleMute();
    void rename(const QString& card);
    void fold();
    void saveAsSet();
    Result<> saveAsSet(const std::string& name);

    BrickCanvasModel* m_model;
    NodeCanvas* m_canvas;
    QAction* m_mute;
    QAction* m_rename;
    QAction* m_fold;
    QAction* m_ungroup;
    QAction* m_save;
};

} // namespace kiln
