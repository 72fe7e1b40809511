#pragma once

#include "core/components/Transform.h"
#include "import/legacy/blend/Struct.h"

#include <map>

namespace kiln::legacy {

/// The bones of an armature object, with their pose channels. It is empty for any other object.
class BoneTable {
public:
    struct Entry {
        std::string name;
        Struct bone;
        Struct channel; ///< Null if the pose lacks it.
        int parent = -1;
        /// Its place among the pose's channels, which Blender saves so that each comes after those that it depends on.
        std::size_t rank = 0;
    };

    explicit BoneTable(Struct object);

    /// Parents first.
    const std::vector<Entry>& all() const { return m_entries; }
    const Entry* find(const std::string& name) const;

    /// In its parent's space. The model's own nodes have the pose that the file was saved in.
    Transform restOf(const Entry& entry) const;

    /// What scripts can ask of the bones and a model does not hold, as JSON.
    std::string facts() const;

private:
    std::vector<Entry> m_entries;
    std::map<std::string, std::size_t> m_byName;
};

} // namespace kiln::legacy
