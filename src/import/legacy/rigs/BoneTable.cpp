#include "import/legacy/rigs/BoneTable.h"

#include "import/legacy/ObjectType.h"

#include <nlohmann/json.hpp>

#include <cmath>

namespace kiln::legacy {

BoneTable::BoneTable(Struct object)
{
    if (typeOf(object) != ObjectType::Armature)
        return;
    // A name is taken once, which also ends a tree that leads back into itself.
    const auto addAll = [this](const std::vector<Struct>& bones, int parent) {
        for (const Struct bone : bones) {
            if (!m_byName.try_emplace(bone.name(), m_entries.size()).second)
                return;
            m_entries.push_back({bone.name(), bone, {}, parent, m_entries.size()});
        }
    };
    addAll(object.follow("data").list("bonebase"), -1);
    for (int index = 0; index < std::ssize(m_entries); ++index)
        addAll(m_entries[index].bone.list("childbase"), index);

    const std::vector<Struct> channels = object.follow("pose").list("chanbase");
    for (std::size_t rank = 0; rank < channels.size(); ++rank) {
        if (const auto found = m_byName.find(channels[rank].name()); found != m_byName.end()) {
            m_entries[found->second].channel = channels[rank];
            m_entries[found->second].rank = rank;
        }
    }
}

const BoneTable::Entry* BoneTable::find(const std::string& name) const
{
    const auto found = m_byName.find(name);
    return found == m_byName.end() ? nullptr : &m_entries[found->second];
}

Transform BoneTable::restOf(const Entry& entry) const
{
    const glm::mat4 above = entry.parent < 0 ? glm::mat4(1.0f) : m_entries[entry.parent].bone.mat4("arm_mat");
    const Transform rest = Transform::fromMatrix(glm::inverse(above) * entry.bone.mat4("arm_mat"));
    return std::isfinite(glm::length(rest.position) + glm::length(rest.rotation))
               ? Transform{rest.position, rest.rotation}
               : Transform();
}

std::string BoneTable::facts() const
{
    std::multimap<std::size_t, const Entry*> ranked;
    for (const Entry& entry : m_entries)
        ranked.emplace(entry.rank, &entry);

    const auto rounded = [](double value) { return std::round(value * 1e6) / 1e6; };
    nlohmann::json all = nlohmann::json::array();
    for (const auto& [rank, entry] : ranked) {
        nlohmann::json& one = all.emplace_back();
        one["name"] = entry->name;
        if (entry->parent >= 0)
            one["parent"] = m_entries[entry->parent].name;
        const auto [place, turn, size] = restOf(*entry);
        for (const float number : {place.x, place.y, place.z, turn.w, turn.x, turn.y, turn.z})
            one["rest"].push_back(rounded(number));
        const auto add = [&](const std::string& key, double value) {
            if (rounded(value) != 0.0)
                one[key] = rounded(value);
        };
        const Struct channel = entry->channel;
        constexpr int connectedHingeOrUnscaled = 16 | 512 | 32768;
        add("flag", entry->bone.integer("flag") & connectedHingeOrUnscaled);
        add("length", entry->bone.number("length"));
        add("roll", entry->bone.number("roll"));
        add("more_segments", std::max(entry->bone.integer("segments", 1), 1) - 1);
        for (const char* member : {"rotmode", "ikflag"})
            add(member, channel.integer(member));
        for (const char* member : {"ikstretch", "ikrotweight", "iklinweight"})
            add(member, channel.number(member));
        for (int axis = 0; axis < 3; ++axis) {
            add(std::string("stiffness_") + "xyz"[axis], channel.number("stiffness", 0.0f, axis));
            if (channel.flag("ikflag", 8U << axis)) {
                add(std::string("min_") + "xyz"[axis], channel.number("limitmin", 0.0f, axis));
                add(std::string("max_") + "xyz"[axis], channel.number("limitmax", 0.0f, axis));
            }
        }
    }
    return all.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

} // namespace kiln::legacy
