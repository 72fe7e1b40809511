#pragma once

#include "import/legacy/blend/Struct.h"

#include <filesystem>
#include <map>
#include <set>

namespace kiln::legacy {

/// Finds the scenes and objects that a game can come to have, and how they are related.
class Census {
public:
    struct Scene {
        Struct scene;
        const BlendFile* game = nullptr; ///< The file that is played to reach it.
        std::vector<Struct> live;
        std::vector<Struct> inactive;
        std::vector<Struct> dropped; ///< Their parents are on the other kind of layer.
    };

    /// Its start scene comes first.
    void addGame(const BlendFile& game);

    const std::vector<Scene>& scenes() const { return m_scenes; }
    const std::vector<Struct>& objects() const { return m_objects; }
    /// The files that Game actuators start.
    const std::vector<std::filesystem::path>& startedGames() const { return m_startedGames; }

    bool has(Struct object) const { return m_known.contains(object); }
    bool hasNamed(const std::string& name) const { return m_names.contains(name); }
    bool isLive(Struct object) const { return m_live.contains(object); }
    /// Whether copies of it can be added: it is on an inactive layer, or in a group.
    bool isTemplate(Struct object) const { return m_templates.contains(object); }
    /// Those on the group's layers, and their children there.
    static std::vector<Struct> membersOf(Struct group);
    /// Whether it is the instance that closes a ring of groups, which would hold each other without end.
    bool closesRing(Struct instance) const { return m_closing.contains(instance); }
    /// It, and the templates below it.
    std::vector<Struct> familyOf(Struct object) const;
    /// Whether Near and Radar must not see some object that has the property.
    bool hasNonActorWith(const std::string& property) const { return m_ofNonActors.contains(property); }

    // Of bricks that are switched on.
    Struct ownerOf(Struct brick) const;
    std::vector<Struct> sensorsOf(Struct controller) const;

private:
    void addScene(Struct scene, const BlendFile& game);
    void addObject(Struct object, const BlendFile& game);
    void addBricks(Struct object, const BlendFile& game);
    void addGroupOf(Struct instance, const BlendFile& game);

    std::vector<Scene> m_scenes;
    std::vector<Struct> m_wantedScenes;
    std::vector<Struct> m_objects;
    std::vector<std::filesystem::path> m_startedGames;
    std::set<Struct> m_known; ///< Scenes, objects and groups.
    std::set<Struct> m_live;
    std::set<Struct> m_templates;
    std::set<Struct> m_closing;
    std::vector<Struct> m_openGroups;
    std::set<std::string> m_names;
    std::set<std::string> m_ofNonActors;
    std::map<Struct, std::vector<Struct>> m_children;
    std::map<Struct, Struct> m_owners;
    std::map<Struct, std::vector<Struct>> m_sensors;
};

/// An object's bricks that are switched on. `kind` is "sensors", "controllers" or "actuators".
std::vector<Struct> bricksOf(Struct object, std::string_view kind);

} // namespace kiln::legacy
