#pragma once

#include "core/scene/Edit.h"

#include <functional>

namespace kiln {

class SceneInstance;
class Workspace;
class World;

/// Where a clip takes an object, in its parent's space.
struct ClipPath {
    struct Stop {
        glm::vec3 position{0.0f};
        bool isSelected = false;

        bool operator==(const Stop&) const = default;
    };

    ObjectId object;
    std::vector<std::vector<glm::vec3>> runs; ///< A step ends one, and the next begins where it lands.
    std::vector<Stop> keys;

    bool operator==(const ClipPath&) const = default;
};

/// A service of the stage's World: what the timeline shows outside its dock. A preview is written to the World alone,
/// so the document knows nothing of it. The inspector and the gizmos ask here for its values.
class ClipDisplay : public std::enable_shared_from_this<ClipDisplay> {
public:
    /// Gives the edit that keys these values at the playhead.
    using Keyer = std::function<Edit(const Record&)>;

    explicit ClipDisplay(World& world) : m_world(&world) {}
    static ClipDisplay& of(Workspace& workspace);

    /// In place of the last preview.
    void preview(SceneInstance& instance, ObjectId object, Record values, Keyer keyer);
    /// Gives the object its own values back.
    void endPreview();
    bool isPreviewing() const { return m_instance != nullptr; }
    /// Null unless the preview gives the key a value.
    const Value* find(ObjectId object, FieldKey key) const;

    /// The edits, with those that give values to previewed fields turned into keys. Empty if there are none such.
    std::optional<Edits> asKeys(const Edits& edits) const;

    ClipPath path; ///< The viewport draws it.

private:
    void restoreAllBut(const Record& kept);

    World* m_world;
    SceneInstance* m_instance = nullptr;
    ObjectId m_object;
    Record m_values;
    Keyer m_keyer;
};

} // namespace kiln
