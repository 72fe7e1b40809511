#pragma once

#include "core/scene/History.h"
#include "game/draw/Stage.h"

namespace kiln {

/// A document with all that follows it. The Workspace holds the user's own and, during play, a scratch copy.
class Sheet : private Document::Observer {
public:
    using Listener = std::function<void(const Edit&)>;

    /// `listener` hears of each edit after the stage has followed it.
    Sheet(Document source, AssetCache& assets, Diagnostics& diagnostics, Listener listener);

    /// See Stage::reloadChanged().
    void reloadChanged();

    /// After the project's own components have changed: takes up the values that now fit a field, and sets aside those
    /// that no longer do. This is no edit of the user's. Returns whether the scene has any such component.
    bool followTypes();
    /// Has `diagnostics` take back what it has said of their keys in this scene, and say what holds now.
    void reportAgain(Diagnostics& diagnostics) const;

    /// The roots of the branches that were added since the last call and are still there.
    std::vector<ObjectId> takeAdded()
    {
        std::erase_if(m_added, [this](ObjectId id) { return !document.scene().find(id); });
        return std::exchange(m_added, {});
    }

    Document document;
    History history;
    Stage stage;

private:
    void afterEdit(const Edit& edit) override;
    void lookUpInherited(ObjectId root);

    Listener m_listener;
    std::vector<ObjectId> m_added;
    bool m_isFollowingTypes = false;
};

} // namespace kiln
