#include "import/legacy/project/Census.h"

#include "import/legacy/ActuatorType.h"
#include "import/legacy/ObjectType.h"
#include "import/legacy/blend/BlendFile.h"
#include "import/legacy/physics/GameFlags.h"

namespace kiln::legacy {
namespace {

constexpr std::size_t deepestParents = 256;
constexpr std::size_t deepestGroups = 32;

bool isObject(Struct data)
{
    return data.type() == "Object" || data.isMissing();
}

void checkParents(Struct object)
{
    std::size_t depth = 0;
    for (Struct above = object; above; above = above.follow("parent")) {
        ++depth;
        if (depth > deepestParents)
            object.file().refuse("an object is its own parent, or is below more than 256 others");
    }
}

/// Whether each of its objects, and those of the scenes that it has as its backdrop, is on a visible layer.
std::vector<std::pair<Struct, bool>> basesOf(Struct scene)
{
    std::vector<std::pair<Struct, bool>> bases;
    std::set<Struct> seen;
    for (Struct each = scene; each && seen.insert(each).second; each = each.follow("set")) {
        for (const Struct base : each.list("base")) {
            if (const Struct object = base.owned("object"); isObject(object) && seen.insert(object).second)
                bases.emplace_back(object, (base.integer("lay", 1) & scene.integer("lay", 1)) != 0);
        }
    }
    return bases;
}

} // namespace

std::vector<Struct> bricksOf(Struct object, std::string_view kind)
{
    std::vector<Struct> bricks = object.list(kind);
    std::erase_if(bricks, [kind](Struct brick) { return brick.flag("flag", kind == "controllers" ? 32 : 64); });
    return bricks;
}

void Census::addGame(const BlendFile& game)
{
    m_wantedScenes = {game.global().follow("curscene")};
    for (const std::vector<Struct>& scenes : {game.all("SC"), game.linked("SC")})
        m_wantedScenes.insert(m_wantedScenes.end(), scenes.begin(), scenes.end());
    // NOLINTNEXTLINE(modernize-loop-convert): a scene's bricks may name more.
    for (std::size_t next = 0; next < m_wantedScenes.size(); ++next)
        addScene(m_wantedScenes[next], game);
}

void Census::addScene(Struct scene, const BlendFile& game)
{
    if ((scene.type() != "Scene" && !scene.isMissing()) || !m_known.insert(scene).second)
        return;
    Scene found{scene, &game};
    const std::vector<std::pair<Struct, bool>> bases = basesOf(scene);
    const std::map<Struct, bool> isVisible(bases.begin(), bases.end());
    for (const auto& [object, isOn] : bases) {
        addObject(object, game);
        bool isDropped = false;
        for (Struct above = object.follow("parent"); isVisible.contains(above); above = above.follow("parent"))
            isDropped = isDropped || isVisible.at(above) != isOn;
        (isDropped ? found.dropped : isOn ? found.live : found.inactive).push_back(object);
    }
    m_live.insert(found.live.begin(), found.live.end());
    m_templates.insert(found.inactive.begin(), found.inactive.end());
    m_scenes.push_back(std::move(found));
}

void Census::addObject(Struct object, const BlendFile& game)
{
    if (!m_known.insert(object).second)
        return;
    checkParents(object);
    m_objects.push_back(object);
    m_names.insert(object.name());
    m_children[object.follow("parent")].push_back(object);
    if (!hasGameFlag(object, GameFlag::Actor) || physicsTypeOf(object) == PhysicsType::None) {
        for (const Struct property : object.list("prop"))
            m_ofNonActors.insert(property.name());
    }
    addBricks(object, game);
    addGroupOf(object, game);
}

void Census::addBricks(Struct object, const BlendFile& game)
{
    for (const char* kind : {"sensors", "controllers", "actuators"}) {
        for (const Struct brick : bricksOf(object, kind))
            m_owners.emplace(brick, object);
    }
    for (const Struct sensor : bricksOf(object, "sensors")) {
        for (const Struct controller : sensor.pointers("links", sensor.integer("totlinks")))
            m_sensors[controller].push_back(sensor);
    }
    for (const Struct actuator : bricksOf(object, "actuators")) {
        const Struct data = actuator.owned("data");
        if (actuatorTypeOf(actuator) == ActuatorType::Scene)
            m_wantedScenes.push_back(data.follow("scene"));
        const bool startsFile = actuatorTypeOf(actuator) == ActuatorType::Game && data.integer("type") <= 1;
        if (const auto path = startsFile ? game.locate(data.text("filename")) : std::filesystem::path(); !path.empty())
            m_startedGames.push_back(path);
    }
}

void Census::addGroupOf(Struct instance, const BlendFile& game)
{
    const Struct group = groupOf(instance);
    if (std::ranges::count(m_openGroups, group) > 0 || (group && m_openGroups.size() >= deepestGroups))
        m_closing.insert(instance);
    if (!group || m_closing.contains(instance) || !m_known.insert(group).second)
        return;
    m_openGroups.push_back(group);
    for (const Struct entry : group.list("gobject")) {
        if (const Struct member = entry.follow("ob"); isObject(member)) {
            m_templates.insert(member);
            addObject(member, game);
            addGroupOf(member, game); // It may have been met before, on the way here.
        }
    }
    m_openGroups.pop_back();
}

std::vector<Struct> Census::membersOf(Struct group)
{
    std::vector<Struct> members;
    std::set<Struct> all;
    for (const Struct entry : group.list("gobject")) {
        if (const Struct member = entry.follow("ob"); isObject(member) && all.insert(member).second)
            members.push_back(member);
    }
    std::erase_if(members, [&](Struct member) {
        while (all.contains(member.follow("parent")))
            member = member.follow("parent");
        return (member.integer("lay", 1) & group.integer("layer", -1)) == 0;
    });
    return members;
}

std::vector<Struct> Census::familyOf(Struct object) const
{
    std::vector<Struct> family{object};
    for (std::size_t next = 0; next < family.size(); ++next) {
        if (const auto children = m_children.find(family[next]); children != m_children.end())
            std::ranges::copy_if(children->second, std::back_inserter(family),
                                 [this](Struct each) { return isTemplate(each); });
    }
    return family;
}

Struct Census::ownerOf(Struct brick) const
{
    const auto found = m_owners.find(brick);
    return found == m_owners.end() ? Struct() : found->second;
}

std::vector<Struct> Census::sensorsOf(Struct controller) const
{
    const auto found = m_sensors.find(controller);
    return found == m_sensors.end() ? std::vector<Struct>() : found->second;
}

} // namespace kiln::legacy
