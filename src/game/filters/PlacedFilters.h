#pragma once

#include "core/components/Filter.h"
#include "core/scene/Record.h"
#include "core/world/World.h"

#include <map>
#include <set>

namespace kiln {

/// A service of the World: the filters that logic has put in the scene's passes. They belong to no object.
class PlacedFilters {
public:
    struct Placed {
        Filter filter;
        Object source; ///< Whose properties and uniforms it follows.
        Record kept;   ///< Those of a source that has ended.
        Record given;  ///< By a script. They come first, and saved games do not keep them.

        /// A property or a uniform.
        std::optional<Value> find(FieldKey key) const;
    };

    explicit PlacedFilters(World& world) : m_world(&world) {}

    /// By pass.
    const std::map<int, Placed>& all() const { return m_placed; }

    // These also act on the Filter components that have that pass.
    /// Replaces what its pass holds.
    void place(const Filter& filter, Object source);
    void setEnabled(int pass, bool enabled);
    void remove(int pass);

    /// Sets a property or a uniform of a placed filter. Returns false if the pass has none.
    bool give(int pass, FieldKey key, const Value& value);

    /// Call while World::doomed() objects are still there, so that their filters keep their last values.
    void beforeRemoval();
    /// For a change of scene.
    void clear() { m_placed.clear(); }

    /// One for each filter, as an object with that component would have.
    std::vector<Record> save() const;
    /// Takes one of those back, after the scene's objects.
    void restore(const Record& saved);

    /// The shaders that logic may place, so that they can be checked without running it.
    const std::set<std::string>& mentioned() const { return m_mentioned; }
    void mention(std::string_view shader) { m_mentioned.emplace(shader); }

private:
    std::vector<Slot> componentsIn(int pass) const;

    World* m_world;
    std::map<int, Placed> m_placed;
    std::set<std::string> m_mentioned;
};

} // namespace kiln
