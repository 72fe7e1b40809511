#include "physics/shapes/ShapeFitter.h"

#include "core/assets/ModelParts.h"
#include "core/assets/NodeRole.h"
#include "core/assets/Primitives.h"
#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/Attachment.h"
#include "core/scene/SceneInstance.h"
#include "core/terrain/Terrain.h"
#include "game/terrain/TerrainLibrary.h"
#include "physics/BulletMath.h"
#include "physics/shapes/Geometry.h"

namespace kiln {
namespace {

constexpr float thinnestShape = 0.002f; // m
/// A plane is a slab this thick behind its face, in metres, since things would fall through a sheet.
constexpr float planeDepth = 0.1f;

/// The form that is exactly this primitive at this size. A stretched one needs a hull.
BodyShape formOf(Primitive primitive, glm::vec3 size)
{
    const auto same = [](float a, float b) { return std::abs(a - b) <= std::abs(a) * 1e-3f; };
    const glm::vec3 span = glm::abs(size);
    const bool round = same(span.x, span.y);
    switch (primitive) {
    case Primitive::Sphere: return round && same(span.x, span.z) ? BodyShape::Sphere : BodyShape::Hull;
    case Primitive::Capsule: return round && same(span.x * 2, span.z) ? BodyShape::Capsule : BodyShape::Hull;
    case Primitive::Cylinder: return round ? BodyShape::Cylinder : BodyShape::Hull;
    case Primitive::Cone: return round && size.z > 0 ? BodyShape::Cone : BodyShape::Hull;
    default: return BodyShape::Box;
    }
}

/// Bullet cannot move triangles by forces, and a trigger made of them would be hollow.
bool mayUseTriangles(BodyKind kind)
{
    return kind == BodyKind::Static || kind == BodyKind::Kinematic || kind == BodyKind::Walkway;
}

Name ownModelOf(Object object)
{
    const auto* body = object.find<Body>();
    return body ? body->model : Name();
}

Name modelNameOf(Object object)
{
    const auto* mesh = object.find<Mesh>();
    return mesh && ownModelOf(object).empty() ? mesh->model : ownModelOf(object);
}

ShapePiece finished(ShapePiece piece)
{
    if (piece.form == BodyShape::Box && piece.geometry->bounds().halfSize().z == 0 && piece.size.z == 0) {
        piece.center -= piece.rotation * glm::vec3(0.0f, 0.0f, planeDepth / 2);
        piece.size.z = planeDepth;
    }
    for (int i = 0; i < 3; ++i)
        piece.size[i] = std::copysign(std::clamp(std::abs(piece.size[i]), thinnestShape, 1e6f), piece.size[i]);
    if (piece.form != BodyShape::Hull && piece.form != BodyShape::Mesh)
        piece.geometry.reset();
    return piece;
}

} // namespace

ShapeRecipe ShapeFitter::fit(Object object, glm::vec3 scale, std::vector<Slot>& parts)
{
    const auto& body = object.read<Body>();
    ShapeRecipe recipe{.scale = scale, .hasMassAtOrigin = body.centered && body.kind == BodyKind::Dynamic};
    if (object.find<Terrain>()) {
        recipe.pieces.push_back(fitTerrain(object, body, scale));
    } else if (body.shape == BodyShape::Compound && body.kind != BodyKind::Character) {
        const glm::mat4 toBody = Transform{.position = body.offset * scale, .scale = scale}.matrix();
        addPieces(object, toBody, recipe.pieces);
        addChildren(object, toBody, recipe.pieces, parts);
    } else if (body.shape == BodyShape::Auto && body.kind != BodyKind::Character && body.size == glm::vec3(0.0f)) {
        recipe.pieces = fitColliders(object, body, scale);
    }
    for (ShapePiece& piece : recipe.pieces) {
        if (piece.geometry && piece.geometry->wantsTriangles() && mayUseTriangles(body.kind))
            piece.form = BodyShape::Mesh;
    }
    if (recipe.pieces.empty())
        recipe.pieces.push_back(fitOne(object, body, scale));
    addMerged(object, recipe, parts);
    return recipe;
}

ShapePiece ShapeFitter::fitOne(Object object, const Body& body, glm::vec3 scale)
{
    const bool isCharacter = body.kind == BodyKind::Character;
    const Source* model = modelOf(object);
    const auto* mesh = object.find<Mesh>();
    const Primitive standIn = isCharacter ? Primitive::Capsule : Primitive::Cube;
    const Primitive primitive = mesh && mesh->model.empty() ? mesh->primitive : standIn;

    ShapePiece piece{.form = body.shape, .geometry = model ? model->whole : geometryOf(primitive)};
    const Bounds& bounds = piece.geometry->bounds();
    piece.size = glm::mix(bounds.halfSize() * 2.0f, body.size, glm::greaterThan(body.size, glm::vec3(0.0f))) * scale;
    piece.center = (bounds.center() + body.offset) * scale;

    if (body.shape == BodyShape::Auto || body.shape == BodyShape::Compound)
        piece.form = isCharacter ? BodyShape::Capsule : model ? BodyShape::Mesh : formOf(primitive, piece.size);
    if (piece.form == BodyShape::Mesh && !mayUseTriangles(body.kind))
        piece.form = BodyShape::Hull;
    if (body.centered && piece.form != BodyShape::Hull && piece.form != BodyShape::Mesh)
        piece.center = body.offset * scale;
    // Outstretched arms should not keep a character from going through a door.
    if (isCharacter && piece.form == BodyShape::Capsule && body.size.x == 0 && body.size.y == 0)
        piece.size.x = piece.size.y = std::min(std::abs(piece.size.x), std::abs(piece.size.y));
    return finished(std::move(piece));
}

std::vector<ShapePiece> ShapeFitter::fitColliders(Object object, const Body& body, glm::vec3 scale)
{
    std::vector<ShapePiece> pieces;
    const Source* source = modelOf(object);
    if (source && source->hasColliders && !(mayUseTriangles(body.kind) && source->whole->wantsTriangles()))
        addPieces(object, Transform{.position = body.offset * scale, .scale = scale}.matrix(), pieces);
    return pieces;
}

ShapePiece ShapeFitter::fitTerrain(Object object, const Body& body, glm::vec3 scale)
{
    const auto& terrain = object.read<Terrain>();
    const Location user = m_context.instance.locate(object.slot(), {"Terrain", "file"});
    const std::shared_ptr<const Heightmap>& map = object.world().service<TerrainLibrary>().file(terrain.file, user).map;
    const Bounds bounds = map->bounds().transformed(terrain.toObject(map->cells));

    ShapePiece piece{.form = BodyShape::Mesh, .heights = map};
    piece.size = glm::mix(bounds.halfSize() * 2.0f, body.size, glm::greaterThan(body.size, glm::vec3(0.0f))) * scale;
    piece.center = (bounds.center() + body.offset) * scale;
    piece = finished(std::move(piece));
    if (mayUseTriangles(body.kind) && (body.shape == BodyShape::Auto || body.shape == BodyShape::Mesh))
        return piece;
    m_context.diagnostics.warning(
        {m_context.instance.locate(object.slot(), {"Body", mayUseTriangles(body.kind) ? "shape" : "kind"}),
         "a terrain needs a static or kinematic body whose shape is auto or mesh, so this one collides as a box"});
    return {BodyShape::Box, piece.size, piece.center};
}

void ShapeFitter::addPieces(Object object, const glm::mat4& toBody, std::vector<ShapePiece>& pieces)
{
    const auto* mesh = object.find<Mesh>();
    const bool hasModel = !modelNameOf(object).empty();
    if (!mesh && !hasModel)
        return;
    const Transform place = Transform::fromMatrix(toBody);
    if (!isSimulable(place.position) || !isSimulable(place.scale) || !std::isnormal(glm::length(place.rotation)))
        return;
    const auto pieceOf = [&](const std::shared_ptr<Geometry>& geometry) {
        const Bounds& bounds = geometry->bounds();
        return ShapePiece{BodyShape::Hull, bounds.halfSize() * 2.0f * place.scale,
                          toBody * glm::vec4(bounds.center(), 1.0f), place.rotation, geometry};
    };

    if (!hasModel) {
        ShapePiece piece = pieceOf(geometryOf(mesh->primitive));
        piece.form = formOf(mesh->primitive, piece.size);
        pieces.push_back(finished(std::move(piece)));
    } else if (Source* source = modelOf(object)) {
        if (source->parts.empty())
            source->parts = Geometry::partsOf(*source->model);
        for (const std::shared_ptr<Geometry>& part : source->parts)
            pieces.push_back(finished(pieceOf(part)));
    }
}

void ShapeFitter::addChildren(Object root, const glm::mat4& toBody, std::vector<ShapePiece>& pieces,
                              std::vector<Slot>& parts)
{
    World& world = root.world();
    // From the root down to the last part. An object whose parent is not on it lies below one that was left out.
    std::vector<std::pair<Slot, glm::mat4>> path{{root.slot(), toBody}};
    for (Slot slot = world.next(root.slot(), root.slot()); slot != noSlot; slot = world.next(slot, root.slot())) {
        const Object child = world.at(slot);
        const auto parent = std::ranges::find(path, world.parentOf(slot), [](const auto& each) { return each.first; });
        if (parent == path.end() || child.find<Body>() || child.find<Attachment>() || world.isAsleep(slot))
            continue;
        const glm::mat4 matrix = parent->second * child.read<Transform>().matrix();
        path.erase(parent + 1, path.end());
        path.emplace_back(slot, matrix);
        parts.push_back(slot);
        if (const Source* source = modelOf(child); !source || !source->isOnlySeen)
            addPieces(child, matrix, pieces);
    }
}

void ShapeFitter::addMerged(Object host, ShapeRecipe& recipe, std::vector<Slot>& parts)
{
    World& world = host.world();
    const Column<Body>& bodies = world.column<Body>();
    for (Slot slot = world.next(host.slot(), host.slot()); slot != noSlot; slot = world.next(slot, host.slot())) {
        const Body* own = bodies.find(slot);
        if (!own || !own->merged || !own->enabled || world.isAsleep(slot) || hostOf(world.at(slot)) != host)
            continue;
        glm::mat4 toHost(1.0f);
        for (Object each = world.at(slot); each != host; each = each.parent()) {
            toHost = each.read<Transform>().matrix() * toHost;
            parts.push_back(each.slot());
        }
        const Transform place = Transform::fromMatrix(Transform{.scale = recipe.scale}.matrix() * toHost);
        if (!isSimulable(place.position) || !isSimulable(own->size * place.scale)
            || !isSimulable(own->offset * place.scale) || !std::isnormal(glm::length(place.rotation)))
            continue;
        Body body = *own;
        body.kind = host.read<Body>().kind;
        ShapePiece piece = fitOne(world.at(slot), body, place.scale);
        piece.center = place.position + place.rotation * piece.center;
        piece.rotation = place.rotation;
        recipe.pieces.push_back(std::move(piece));
    }
}

ShapeFitter::Source* ShapeFitter::modelOf(Object object)
{
    const Name file = modelNameOf(object);
    if (file.empty())
        return nullptr;
    const bool isOfMesh = ownModelOf(object).empty();
    const Name node = isOfMesh ? object.read<Mesh>().part : Name();
    Source& source = m_models[node.empty() ? file : Name(concat(file, '\n', node))];
    if (!source.asset) {
        const Location user = m_context.instance.locate(object.slot(), {isOfMesh ? "Mesh" : "Body", "model"});
        source.asset = &m_context.assets.modelNow(file, user);
        source.loaded = source.asset->data;
        if (const Result<std::shared_ptr<const Model>> part = partOf(source.loaded, node))
            source.model = *part;
        source.hasColliders = source.model && hasColliders(*source.model);
        source.isOnlySeen = source.model && !source.hasColliders && hasColliders(*source.loaded);
        if (source.model)
            source.whole = std::make_shared<Geometry>(*source.model);
    }
    return source.whole && !source.whole->empty() ? &source : nullptr;
}

bool ShapeFitter::dropReloadedModels()
{
    return std::erase_if(m_models, [](const auto& each) { return each.second.asset->data != each.second.loaded; }) > 0;
}

const std::shared_ptr<Geometry>& ShapeFitter::geometryOf(Primitive primitive)
{
    std::shared_ptr<Geometry>& geometry = m_primitives[primitive];
    if (!geometry)
        geometry = std::make_shared<Geometry>(*primitiveMesh(primitive));
    return geometry;
}

} // namespace kiln
