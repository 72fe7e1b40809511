#pragma once

#include "core/input/InputEvent.h"
#include "core/world/World.h"

#include <QSize>

#include <memory>

class QEvent;
class QOpenGLFramebufferObject;
class QOpenGLTextureBlitter;
class QQmlComponent;
class QQuickItem;
class QQuickRenderControl;
class QQuickWindow;
class QWindow;

namespace kiln {

class Game;
class GameBridge;
class GameTimeDriver;
class QmlLoader;
class RunningScene;
struct RenderTarget;

/// The QML of every Hud component that is awake, stacked in the order of scenes and objects, and drawn over the game.
/// It is redrawn into its texture only when it changes. The GL context must be current for every call.
class HudLayer {
public:
    /// `window`, if there is one, gives the display scale. `outlet` takes what the QML does to the game.
    HudLayer(Game& game, QWindow* window, QSize size, std::function<void(const InputEvent&)> outlet);
    ~HudLayer();

    /// Catches up with the game: its Hud components, its properties and its time.
    void update();

    /// In pixels at a display scale of 1.
    void resize(QSize size);

    /// Offers a mouse event. Returns whether an item took it.
    bool deliver(QEvent& event);

    void draw(const RenderTarget& target);

private:
    struct Shown {
        std::weak_ptr<RunningScene> scene;
        Object owner; ///< Good only while the scene runs.
        Name source;
        std::unique_ptr<QQuickItem> root; ///< Null if not even the notice of a failure would load.
    };

    /// What has been seen of one scene.
    struct Watch {
        std::weak_ptr<RunningScene> scene;
        ChangeSet::Reader huds;
        ChangeSet::Reader sleep;
    };

    bool hudsChanged();
    void loadChanged();
    std::unique_ptr<QQuickItem> load(Name source, const Location& user);
    std::unique_ptr<QQuickItem> instantiate(QQmlComponent& component, Name source);
    void repaint(QSize pixels);

    Game* m_game;
    // In order of dependence, the most basic first.
    std::unique_ptr<GameTimeDriver> m_driver;
    std::unique_ptr<GameBridge> m_bridge;
    std::unique_ptr<QmlLoader> m_loader;
    std::unique_ptr<QOpenGLFramebufferObject> m_texture;
    std::unique_ptr<QQuickWindow> m_window;
    std::unique_ptr<QQuickRenderControl> m_control;
    std::unique_ptr<QOpenGLTextureBlitter> m_blitter;
    std::vector<Shown> m_shown;
    std::vector<Watch> m_watches;
    bool m_needsRepaint = true;
};

} // namespace kiln
