#pragma once

#include "gui/player/hud/MountPlans.h"

namespace kiln {

class Blitter;
class SparseBlitter;
struct RenderTarget;

/// All that a game shows with Qt Quick: its HUDs and elements, which share one picture over the game, and its panels.
/// A picture is redrawn only when it changes. The GL context must be current for every call.
class Interfaces {
public:
    /// `runsProject` is whether the project's own QML and forms are shown.
    Interfaces(HudMount::Site site, bool runsProject, QSize view);
    ~Interfaces();

    /// Catches up with the game's components, properties and messages.
    void update();
    /// Loads everything anew if one of its files has changed. What then fails stays as it was.
    void reloadChanged();

    /// Follows the scenes' last extract(). `view` is in pixels at a display scale of 1.
    void place(QSize view);
    /// Before the scenes are drawn. It passes over those that the last frame did not show, unless
    /// wakePanels() has been called since.
    void paintPanels();
    void wakePanels() { m_paintsAll = true; }
    void draw(const RenderTarget& target, Blitter& blitter);

    QuickScene& screen() const { return *m_screen; }
    /// Null if that object shows none.
    QuickScene* panelOf(Object object) const;
    bool hasPanels() const;
    /// From back to front.
    const std::vector<std::unique_ptr<HudMount>>& mounts() const { return m_mounts; }

    /// How often a picture has been redrawn.
    int repaints() const { return m_repaints; }

private:
    std::shared_ptr<QmlSession> newSession() const;
    /// Updates the `game` of each session that is in use. Returns whether any has a new name.
    bool updateSessions();
    /// With `renews`, mounts are made anew even if their plans are the same.
    void remount(bool renews);
    QQuickItem* parentFor(const HudMount::Plan& plan) const;
    void stack();
    void raiseMenus();

    HudMount::Site m_site;
    bool m_runsProject;
    std::unique_ptr<QuickScene> m_screen;
    std::shared_ptr<QmlSession> m_session; ///< For new mounts.
    MountPlans m_plans;
    std::vector<std::unique_ptr<HudMount>> m_mounts;
    bool m_paintsAll = false;
    int m_repaints = 0;
    int m_stillFrames = 0;
    std::unique_ptr<SparseBlitter> m_sparse;
};

} // namespace kiln
