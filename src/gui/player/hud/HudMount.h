#pragma once

#include "core/files/FileWatch.h"
#include "gui/player/bridge/LiveObject.h"
#include "gui/player/hud/Forms.h"

#include <QRectF>

class QQmlContext;
class QWindow;

namespace kiln {

class ElementBridge;
class HudBox;
class HudChannel;
class ObjectBridge;
class QmlSession;
class QuickScene;

/// What one component of one object shows: a Hud, a Panel or an element.
class HudMount {
public:
    /// All that it cannot follow once it is made.
    struct Plan {
        LiveObject owner;
        const ComponentType* component = nullptr;
        Slot camera = noSlot; ///< An element that stands above its object has a mount for each split camera.
        Slot menu = noSlot;   ///< The object whose Menu an element is in.
        Name source;
        std::string widget;
        bool isOpaque = false;

        /// In a form that orders plans, and tells those apart that differ.
        auto key() const
        {
            const Object object = owner.get();
            return std::tuple(owner.scene().get(), object ? object.id().text() : std::string(), component, camera, menu,
                              source.text(), widget, isOpaque);
        }
    };

    /// What all mounts of a game are made with.
    struct Site {
        HudChannel* channel = nullptr;
        QWindow* window = nullptr;
        WidgetMaker widgets;
        bool isPreview = false;
    };

    /// `parent` is the screen's root, or the list of its menu. A Panel has none.
    HudMount(Plan plan, const Site& site, std::shared_ptr<QmlSession> session, QQuickItem* parent);
    ~HudMount();

    const Plan& plan() const { return m_plan; }
    QmlSession& session() const { return *m_session; }
    /// Whether it was made with no fault.
    bool isSound() const { return m_isSound; }
    /// Whether it is a form whose file has changed since it was read, or since the last call.
    bool takeFormChange();

    /// Null for a Panel.
    QQuickItem* outermost() const;
    /// Null unless it is a Panel.
    QuickScene* panel() const { return m_panel.get(); }
    /// What the component itself shows. Null if not even the notice of a failure would load.
    QQuickItem* root() const { return m_root.get(); }

    /// Follows its object. With `rebinds`, every binding is run again.
    void update(bool rebinds);
    /// Follows the cameras.
    void place(QSize view);

private:
    void loadElement(const Site& site, QQuickItem& parent);
    void loadSource(const Site& site, QQuickItem& parent);
    Result<std::unique_ptr<QQuickItem>> loadWidgets(const Site& site);

    Plan m_plan;
    // In order of dependence, the most basic first.
    std::shared_ptr<QmlSession> m_session;
    std::unique_ptr<QuickScene> m_panel;
    std::unique_ptr<HudBox> m_box;
    std::unique_ptr<ObjectBridge> m_owner;
    std::unique_ptr<ElementBridge> m_element;
    std::unique_ptr<QQmlContext> m_context;
    std::unique_ptr<QQuickItem> m_root;
    std::filesystem::path m_form;
    FileStamp m_formStamp;
    bool m_showsWidgets = false;
    bool m_isSound = true;
};

} // namespace kiln
