#include "import/legacy/physics/Bodies.h"

#include "core/base/Text.h"
#include "import/legacy/Conversion.h"
#include "import/legacy/ObjectType.h"
#include "import/legacy/Placement.h"
#include "import/legacy/assets/Assets.h"
#include "import/legacy/blend/BlendFile.h"
#include "import/legacy/physics/GameFlags.h"

#include <algorithm>
#include <array>
#include <bit>

namespace kiln::legacy {
namespace {

constexpr int allCollisionGroups = 0xFFFF;
constexpr unsigned materialWithoutPhysics = 128; // In Material.game.flag.
constexpr int deepestFamily = 256;

/// Bit 0 is the layer that Kiln's own bodies are in. bge/_groups.py has the same names.
StringList collisionLayersOf(int groups, std::string_view prefix = {})
{
    StringList names;
    for (int bit = 0; bit < 16; ++bit) {
        if ((groups >> bit & 1) != 0)
            names.push_back(bit == 0 ? concat(prefix, "default") : concat(prefix, "group", bit + 1));
    }
    return names;
}

StringList collisionMaskOf(int groups)
{
    if (groups == 0)
        return {"default", "!default"};
    const bool takesMost = std::popcount(static_cast<unsigned>(groups)) > 8;
    return takesMost ? collisionLayersOf(~groups, "!") : collisionLayersOf(groups);
}

/// Writes the Body of one object, leaving out the values that are Kiln's defaults.
class BodyWriter {
public:
    BodyWriter(Conversion& conversion, Struct object, const ModelFile& model, const BodyContext& context,
               Record& record)
        : m_report(conversion.report)
        , m_object(object)
        , m_model(model)
        , m_context(context)
        , m_record(record)
        , m_type(physicsTypeOf(object))
        , m_hasMesh(typeOf(object) == ObjectType::Mesh && !model.path.empty() && !model.bounds.empty())
        , m_materials(m_hasMesh ? materialsOf(object) : std::vector<Struct>())
    {}

    void write()
    {
        if (is(GameFlag::Occluder))
            m_report.leftOut(m_object.name(), "occluder", "Kiln draws what it hides, which looks the same");
        if (is(GameFlag::Obstacle))
            m_report.leftOut(m_object.name(), "obstacle", "steered objects do not avoid it");
        if (is(GameFlag::Navmesh) && m_type == PhysicsType::None)
            return writeWalkway();
        if (m_type == PhysicsType::None || m_context.scene.part("gm").integer("physicsEngine", 5) == 0 || !writeShape())
            return;
        writeKind();
        writeLayers();
        if (m_type != PhysicsType::Sensor)
            put("ghost", is(GameFlag::Ghost), false);
        if (m_type != PhysicsType::Sensor && m_type != PhysicsType::Character)
            writeSurface();
        if (isPushedAbout(m_type))
            writeDynamics();
        if (m_type == PhysicsType::Character)
            writeCharacter();
        writeFamily();
    }

private:
    bool is(GameFlag flag) const { return hasGameFlag(m_object, flag); }
    void approximated(std::string text) const { m_report.approximated(m_object.name(), "physics", std::move(text)); }
    void leftOut(std::string text) const { m_report.leftOut(m_object.name(), "physics", std::move(text)); }

    void put(Name field, const Value& value) const { m_record.exchange({"Body", field}, value); }
    void put(Name field, const Value& value, const Value& usual) const
    {
        if (value != usual)
            put(field, value);
    }

    float within(std::string_view member, float fallback, float least, float most) const
    {
        return std::clamp(m_object.number(member, fallback), least, most);
    }

    void writeKind() const
    {
        // A static body that logic moves stays static: as in Blender, it shoves what it lands in, carries nothing
        // along, and does not sense other static bodies.
        const char* kind = isPushedAbout(m_type)              ? "dynamic"
                           : m_type == PhysicsType::Character ? "character"
                           : m_type == PhysicsType::Sensor    ? "trigger"
                                                              : "static";
        put("kind", kind);
        m_report.converted(m_object.name(), "physics", concat("a ", kind, " body"));
        if (m_type == PhysicsType::Soft)
            approximated("the soft body is a rigid one, with the shape of its hull");
        if (m_type == PhysicsType::Sensor && is(GameFlag::Actor))
            approximated("the sensor body detects all objects, and not only actors");
    }

    /// Empty for a mesh of triangles.
    std::string_view shapeName() const
    {
        if (m_type == PhysicsType::Soft)
            return "hull";
        if (!is(GameFlag::Bounds))
            return isPushedAbout(m_type) || m_type == PhysicsType::Character ? "sphere" : "";
        constexpr std::array<std::string_view, 8> names{"box", "sphere", "cylinder", "cone", "", "hull", "", "capsule"};
        const bool isOld = m_object.file().isBefore(260, 1) || !m_object.has("collision_boundtype");
        const auto index = static_cast<std::size_t>(m_object.integer(isOld ? "boundtype" : "collision_boundtype"));
        return index < names.size() ? names[index] : "";
    }

    /// False, with nothing written, if it has none.
    bool writeShape() const
    {
        const std::string_view shape = shapeName();
        if (shape.empty() || shape == "hull")
            return writeMeshShape(shape.empty());
        put("shape", std::string(shape));
        put("centered", true);
        // Blender gives an object with no mesh a box of 2 m.
        glm::vec3 size = m_hasMesh ? m_model.bounds.halfSize() * 2.0f : glm::vec3(2.0f);
        if (shape == "sphere") {
            // Only the scale along X counts there, and the largest one here.
            const glm::vec3 scale = glm::max(glm::abs(m_object.vec3("size", glm::vec3(1.0f))), 1e-6f);
            size = 2.0f * within("inertia", 1.0f, 0.001f, 1e5f) * glm::min(scale.x / scale, 1.0f);
        } else if (shape == "capsule") {
            size.z = std::max({size.x, size.y, size.z});
        }
        put("size", glm::min(size, 1e6f));
        if (m_type == PhysicsType::Character && shape != "sphere" && shape != "capsule")
            approximated(concat("the character walks as a capsule, and not as a ", shape));
        return true;
    }

    bool writeMeshShape(bool wantsTriangles) const
    {
        const auto isIntangible = [](Struct material) {
            return material.part("game").flag("flag", materialWithoutPhysics);
        };
        if (!m_hasMesh || (!m_materials.empty() && std::ranges::all_of(m_materials, isIntangible)))
            return false;
        const bool keepsTriangles = wantsTriangles && m_type == PhysicsType::Static;
        put("shape", keepsTriangles ? "mesh" : "hull");
        if (isPushedAbout(m_type))
            put("centered", true);
        if (m_type == PhysicsType::Character)
            approximated("the character walks as a capsule, and not as its mesh");
        else if (wantsTriangles && !keepsTriangles)
            approximated("it collides as the hull of its triangles, with any hollows filled in");
        return true;
    }

    void writeLayers() const
    {
        const int groups = m_object.integer("col_group") & allCollisionGroups;
        if (groups == 0) // As in files from before there were groups.
            return;
        int mask = m_object.integer("col_mask", allCollisionGroups) & allCollisionGroups;
        if (mask == 0xFF && m_object.file().isBefore(275)) // There were only eight.
            mask = allCollisionGroups;
        if (groups != 1)
            put("layers", collisionLayersOf(groups));
        if (mask != allCollisionGroups)
            put("mask", collisionMaskOf(mask));
    }

    void writeSurface() const
    {
        const Struct first = m_materials.empty() ? Struct() : m_materials.front();
        const Struct surface = m_object.has("friction") ? m_object : first; // UPBGE moved these to the object.
        // Blender multiplies the two bodies' values, which is the geometric mean of their squares.
        const float friction = std::clamp(surface.number("friction", 0.5f), 0.0f, 100.0f);
        put("friction", friction * friction, 0.5f);
        if (const float bounce = std::clamp(surface.number("reflect"), 0.0f, 1.0f); bounce > 0.0f) {
            put("bounce", bounce);
            put("bounce_mix", "product");
        }
        if (is(GameFlag::AnisotropicFriction)
            && m_object.vec3("anisotropicFriction", glm::vec3(1.0f)) != glm::vec3(1.0f))
            approximated("its friction is the same in all directions");
        if (surface.number("rolling_friction") > 0.0f)
            leftOut("rolling friction");
        if (surface.number("fh") > 0.0f && surface.number("fhdist") > 0.0f)
            leftOut("the force field of its surface; a Hover actuator on the bodies above it does the same");
    }

    void writeDynamics() const
    {
        const float mass = m_object.number("mass", 1.0f);
        put("mass", std::clamp(mass, 0.001f, 1e6f), 1.0f);
        put("damping", within("damping", 0.04f, 0.0f, 1.0f), 0.04f);
        put("spin_damping", within("rdamping", 0.1f, 0.0f, 1.0f), 0.1f);
        if (const float form = m_object.number("formfactor", 0.4f); form > 0.0f)
            put("inertia_scale", std::clamp(form / 0.4f, 0.001f, 1000.0f), 1.0f);
        put("min_speed", within("min_vel", 0.0f, 0.0f, 1e6f), 0.0f);
        put("max_speed", within("max_vel", 0.0f, 0.0f, 1e6f), 0.0f);
        put("min_spin", glm::degrees(within("min_angvel", 0.0f, 0.0f, 1e4f)), 0.0f);
        put("max_spin", glm::degrees(within("max_angvel", 0.0f, 0.0f, 1e4f)), 0.0f);
        put("tumbles", m_type != PhysicsType::Dynamic, true);
        put("may_sleep", !is(GameFlag::NeverSleeps), true);
        put("frozen", mass <= 0.0f, false); // Bullet takes no mass for an endless one.

        constexpr std::array axes{"none", "x", "y", "xy", "z", "xz", "yz", "xyz"};
        const auto locks = static_cast<unsigned>(m_object.integer("gameflag2"));
        put("lock_move", axes[locks >> 2U & 7U], "none");
        put("lock_turn", axes[locks >> 5U & 7U], "none");
    }

    void writeCharacter() const
    {
        put("gravity_scale", 0.0f); // It falls at three times the earth's rate, whatever its scene says.
        put("pull", glm::vec3(0.0f, 0.0f, -29.4f));
        const auto tune = [this](Name field, const Value& value) { m_record.exchange({"Character", field}, value); };
        tune("step_height", within("step_height", 0.15f, 0.0f, 1e3f));
        tune("jump_speed", within("jump_speed", 10.0f, 0.0f, 1e4f));
        tune("fall_limit", within("fall_speed", 55.0f, 0.0f, 1e4f));
        tune("jumps", std::max(m_object.integer("max_jumps", 1), 0));
        if (m_object.has("max_slope"))
            tune("max_slope", std::clamp(glm::degrees(m_object.number("max_slope")), 0.0f, 85.0f));
        // It starts, stops and turns at once.
        tune("acceleration", 100'000.0f);
        tune("air_control", 1.0f);
        tune("jump_buffer", 0.0f);
    }

    void writeFamily() const
    {
        if (!m_context.hasParent)
            return;
        // Without `solid`, what hangs on a bone would act as a trigger.
        const bool hangsOnBone = parentingOf(m_object) == Parenting::OnBone;
        if (isPushedAbout(m_type) || m_type == PhysicsType::Character || hangsOnBone)
            m_record.exchange({"Attachment", "solid"}, true);

        Struct root = m_object;
        for (int depth = 0; depth < deepestFamily && root.follow("parent"); ++depth)
            root = root.follow("parent");
        const auto joins = [](Struct each) {
            return hasGameFlag(each, GameFlag::Compound) && physicsTypeOf(each) != PhysicsType::None;
        };
        if (joins(m_object) && joins(root))
            put("merged", true);
    }

    void writeWalkway() const
    {
        if (!m_hasMesh)
            return leftOut("the navigation mesh has no faces");
        put("kind", "walkway");
        put("shape", "mesh");
        const glm::vec2 span = m_model.bounds.transformed(localMatrix(m_object)).halfSize() * 2.0f;
        const float extent = std::isfinite(span.x + span.y) ? std::min(std::max(span.x, span.y), 1e5f) : 1e5f;
        const auto tune = [this](Name field, float value) { m_record.exchange({"NavMesh", field}, value); };
        tune("radius", 0.0f); // Its author has left room at the walls already.
        tune("slope", 70.0f);
        // Fine enough for narrow ways, and yet one search can cover all of it.
        tune("cell", std::clamp(std::ceil(extent / 5.12f) / 100.0f, 0.02f, 10.0f));
        tune("detour", std::ceil(4.0f * extent));
        m_report.converted(m_object.name(), "physics", "a walkway; paths lead over all the walkways of its scene");
    }

    ImportReport& m_report;
    Struct m_object;
    const ModelFile& m_model;
    const BodyContext& m_context;
    Record& m_record;
    PhysicsType m_type;
    bool m_hasMesh;
    std::vector<Struct> m_materials; ///< By slot. Some may be null.
};

} // namespace

void addBody(Conversion& conversion, Struct object, const ModelFile& model, const BodyContext& context, Record& record)
{
    BodyWriter(conversion, object, model, context, record).write();
}

} // namespace kiln::legacy
