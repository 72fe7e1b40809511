#include "import/legacy/scenes/Objects.h"

#include "core/base/Text.h"
#include "core/components/Transform.h"
#include "import/legacy/GameProperties.h"
#include "import/legacy/Job.h"
#include "import/legacy/Numbers.h"
#include "import/legacy/ObjectType.h"
#include "import/legacy/Placement.h"
#include "import/legacy/physics/Bodies.h"
#include "import/legacy/physics/GameFlags.h"
#include "import/legacy/rigs/Rigs.h"
#include "import/legacy/scenes/Cameras.h"
#include "import/legacy/scenes/Lamps.h"
#include "import/legacy/scenes/Texts.h"

#include <glm/gtc/matrix_transform.hpp>

namespace kiln::legacy {
namespace {

void setTransform(Record& record, const Transform& transform)
{
    // What is left of a zero after a product of matrices.
    const auto cleaned = [](glm::vec3 values, float least) { return values * glm::step(least, glm::abs(values)); };
    setField(record, "Transform", "position", cleaned(transform.position, 1e-5f));
    setField(record, "Transform", "rotation", cleaned(transform.euler(), 1e-3f));
    setField(record, "Transform", "scale", transform.scale);
}

void place(Conversion& conversion, const Unit& unit, Struct object, Record& record)
{
    const Struct parent = unit.parentOf(object);
    const glm::vec3 origin =
        unit.kind == Unit::Kind::Group && !parent ? unit.source.vec3("dupli_ofs") : glm::vec3(0.0f);
    if (!object.follow("parent")) { // A matrix would forget which axis is mirrored.
        return setTransform(record, Transform{object.vec3("loc") + object.vec3("dloc") - origin, rotationOf(object),
                                              object.vec3("size", glm::vec3(1.0f))});
    }
    glm::mat4 matrix = localMatrix(object);
    for (Struct above = object.follow("parent"); above && !parent; above = above.follow("parent"))
        matrix = localMatrix(above) * matrix;
    legacy::setTransform(record, glm::translate(glm::mat4(1.0f), -origin) * matrix);

    const Parenting kind = parent ? parentingOf(object) : Parenting::OnObject;
    if (kind == Parenting::OnBone && typeOf(parent) == ObjectType::Armature)
        attachToBone(conversion, object, record);
    if (kind == Parenting::OnVertex || kind == Parenting::OnVertices) {
        legacy::setTransform(record, glm::inverse(parent.mat4("obmat")) * object.mat4("obmat"));
        conversion.report.approximated(object.name(), "parent",
                                       "it followed vertices, and now also turns with its parent");
    }
    if (parent && hasSlowParent(object))
        conversion.report.approximated(object.name(), "parent", "it follows its slow parent with no lag");
}

ModelFile addModel(Job& job, Struct object, Record& record)
{
    const ObjectType type = typeOf(object);
    if (object.isMissing() || groupOf(object).isMissing()) {
        setField(record, "Mesh", "primitive", "cube");
        setField(record, "Material", "base_color", glm::vec4(1, 0, 1, 1));
    }
    if (type != ObjectType::Mesh && type != ObjectType::Curve && type != ObjectType::Armature)
        return {};
    const ModelFile& model = job.assets.modelOf(object);
    if (model.path.empty())
        return model;
    setField(record, "Mesh", "model", model.path);
    setField(record, "Mesh", "visible",
             model.isVisible && !object.flag("restrictflag", 4) && !hasGameFlag(object, GameFlag::Navmesh));
    setField(record, "Mesh", "shadows", model.castsShadows);
    if (model.followsParent)
        record.exchange(FieldKey::component("ParentPose"), true);
    if (type == ObjectType::Mesh && !job.scripts.isEmpty())
        job.catalog.meshes.emplace(object.follow("data").name(), model.path);
    return model;
}

/// Sensors filter by tags.
void addPropertiesAndTags(const Job& job, Struct object, const ModelFile& model, Record& record)
{
    const bool isActor = hasGameFlag(object, GameFlag::Actor) && physicsTypeOf(object) != PhysicsType::None;
    StringList tags;
    for (const GameProperty& property : propertiesOf(object)) {
        record.exchange(FieldKey::property(property.name), property.value);
        tags.push_back(property.name);
        if (isActor && job.census.hasNonActorWith(property.name))
            tags.push_back("actor:" + property.name);
    }
    if (isActor)
        tags.emplace_back("actor");
    for (const std::string& material : model.materials)
        tags.push_back("material:" + material);
    if (!tags.empty())
        record.exchange(ObjectKey::tags, tags);
}

void addForScripts(const Unit& unit, Struct object, const ModelFile& model, glm::vec4 color, Record& record)
{
    const auto note = [&record](bool matters, Name field, const Value& value) {
        if (matters)
            setField(record, "Bge", field, value);
    };
    const Struct data = object.follow("data");
    const ObjectType type = typeOf(object);
    note(type == ObjectType::Armature, "kind", "armature");
    note(hasGameFlag(object, GameFlag::Navmesh), "kind", "navmesh");
    note(type == ObjectType::Mesh, "mesh", data.name());
    note(!model.materials.empty(), "materials", model.materials);
    note(color != glm::vec4(1.0f) && (type == ObjectType::Mesh || type == ObjectType::Text), "color", color);
    note(model.tinted.has_value(), "tinted", model.tinted.value_or(glm::vec4()));
    note(static_cast<bool>(groupOf(object)), "group", groupOf(object).name());
    note(unit.kind == Unit::Kind::Group, "member", true);
    note(type == ObjectType::Camera && data.number("sensor_x", 32.0f) != 32, "sensor_width", data.number("sensor_x"));
    note(isHemi(object), "hemi", true);
}

void addInstance(Job& job, const Unit& unit, Struct object, Record& record)
{
    const Struct group = groupOf(object);
    if (group.type() != "Group")
        return;
    if (job.census.closesRing(object))
        return job.conversion.report.leftOut(object.name(), "group",
                                             concat("'", group.name(), "' holds an instance of itself"));
    record.exchange(FieldKey::bare("prefab"), job.catalog.prefabFile(group));
    if (unit.parentOf(object) || !object.list("actuators").empty())
        job.conversion.report.approximated(object.name(), "group",
                                           "its members follow it if it moves; they used to stay behind");
}

} // namespace

void setTransform(Record& record, const glm::mat4& matrix)
{
    setTransform(record, Transform::fromMatrix(matrix));
}

Record recordOf(Job& job, const Unit& unit, Struct object)
{
    Conversion& conversion = job.conversion;
    Record record{{ObjectKey::name, object.name()}};
    place(conversion, unit, object, record);
    const ModelFile model = addModel(job, object, record);
    const glm::vec4 color =
        glm::max(glm::vec4(object.vec3("col", glm::vec3(1.0f)), object.number("col", 1.0f, 3)), 0.0f);
    if (model.tinted && color != glm::vec4(1.0f))
        setField(record, "Material", "base_color", *model.tinted * glm::vec4(job.assets.linear(color), color.a));

    switch (typeOf(object)) {
    case ObjectType::Camera:
        addCamera(conversion, object, object == unit.scene.follow("camera") && unit.kind != Unit::Kind::Template,
                  record);
        break;
    case ObjectType::Lamp: addLamp(job, object, record); break;
    case ObjectType::Text: addText(job, object, color, record); break;
    case ObjectType::Mesh: addBitmapText(conversion, object, model, record); break;
    case ObjectType::Empty:
    case ObjectType::Curve:
    case ObjectType::Armature: break;
    default:
        conversion.report.approximated(object.name(), {},
                                       "it is an empty object; the old engine did not draw its kind either");
    }
    if (!object.isMissing())
        addBody(conversion, object, model, {unit.scene, static_cast<bool>(unit.parentOf(object))}, record);
    addInstance(job, unit, object, record);
    addPropertiesAndTags(job, object, model, record);
    if (!job.scripts.isEmpty())
        addForScripts(unit, object, model, color, record);
    return record;
}

} // namespace kiln::legacy
