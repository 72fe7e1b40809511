#pragma once

#include "core/terrain/TerrainBrush.h"
#include "gui/editor/viewport/input/ViewBrush.h"

#include <optional>

namespace kiln {

class Viewpoint;
class Workspace;

/// The brush that is in hand for the active object's terrain, if any. It takes Esc, [ and ] from the view.
class TerrainTool : public ViewBrush {
    Q_OBJECT

public:
    struct Settings {
        std::optional<TerrainBrush::Kind> kind; ///< Empty while the view selects and moves as usual.
        float size = 8.0f;                      ///< Metres across.
        float strength = 0.5f;
        int layer = 1;
    };

    static constexpr float smallestSize = 0.1f;
    static constexpr float largestSize = 10'000.0f;

    TerrainTool(Workspace& workspace, const Viewpoint& viewpoint, QWidget& view);

    /// As the undo menu has it.
    static QString stepName(TerrainBrush::Kind kind);

    Workspace& workspace() const { return *m_workspace; }
    const Viewpoint& viewpoint() const { return *m_viewpoint; }

    const Settings& settings() const { return m_settings; }
    /// Calls `change` with the settings.
    template <class Change> void adjust(Change change)
    {
        change(m_settings);
        emit changed();
    }

    bool isInHand() const override { return m_settings.kind.has_value(); }
    void putDown() override;

    /// Null unless a brush is in hand and the pointer is on the ground.
    std::unique_ptr<Interaction> beginStroke(const Pointer& pointer) override;
    void paintRing(OverlayPainter& painter, glm::vec2 pixel) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Workspace* m_workspace;
    const Viewpoint* m_viewpoint;
    Settings m_settings;
};

} // namespace kiln
