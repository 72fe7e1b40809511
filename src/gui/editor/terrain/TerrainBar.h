#pragma once

#include "gui/editor/terrain/TerrainTool.h"

#include <QToolBar>

namespace kiln {

class ChoiceBox;
class NumberField;

/// The brushes and their settings. It floats at the foot of the view while the active object has a Terrain, so that
/// selecting one does not change the size of the picture.
class TerrainBar : public QToolBar {
    Q_OBJECT

public:
    TerrainBar(TerrainTool& tool, QWidget& view);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addBrushes();
    void addSettings();
    void addHeightsMenu();
    void askForImage();
    void refresh();
    void place();

    TerrainTool* m_tool;
    QList<QAction*> m_brushes; ///< By kind.
    ChoiceBox* m_layer = nullptr;
    NumberField* m_size = nullptr;
    NumberField* m_strength = nullptr;
};

} // namespace kiln
