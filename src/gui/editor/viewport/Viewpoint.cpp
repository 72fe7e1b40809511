#include "gui/editor/viewport/Viewpoint.h"

#include "core/components/Camera.h"
#include "core/components/Environment.h"
#include "core/components/Mesh.h"
#include "core/scene/History.h"
#include "core/terrain/Terrain.h"
#include "game/draw/Stage.h"
#include "gui/editor/Workspace.h"
#include "gui/editor/viewport/math/Manipulation.h"

namespace kiln {
namespace {

bool isSensiblySized(const Bounds& box, const Projection& projection)
{
    // Of the picture's height. The eye is inside a box that takes a little over 2.
    constexpr float smallestShare = 0.02f;
    constexpr float largestShare = 1.5f;
    if (!projection.project(box.center()))
        return false;
    const float share = glm::distance(box.min, box.max) / projection.metresPerPixel(box.center()) / projection.size().y;
    return share >= smallestShare && share <= largestShare;
}

} // namespace

Viewpoint::Viewpoint(Workspace& workspace) : m_workspace(&workspace)
{
    const auto stopFraming = [this] { m_awaitsContent = false; };
    connect(&workspace, &Workspace::opened, this, [this] {
        m_awaitsContent = true;
        m_throughSceneCamera = false;
        m_placed.clear();
    });
    connect(&workspace, &Workspace::modelPlaced, this, [this](ObjectId object) { m_placed.push_back(object); });
    connect(&workspace, &Workspace::loadingChanged, this, &Viewpoint::framePlacedModels);
    connect(&workspace, &Workspace::openedSceneLoaded, this, stopFraming);
    connect(&workspace, &Workspace::edited, this, stopFraming);
    connect(&workspace, &Workspace::stageChanged, this, &Viewpoint::followStage);
    connect(&workspace, &Workspace::runningChanged, this, &Viewpoint::followStage);

    workspace.stage().extractor().extract();
    followStage();
    m_awaitsContent = !workspace.loading().empty();
}

Projection Viewpoint::projection() const
{
    return {m_throughSceneCamera ? *m_sceneView : m_camera.view(content()), m_size};
}

bool Viewpoint::isOrthographic() const
{
    return m_throughSceneCamera ? m_sceneView->orthographicHeight > 0.0f : m_camera.isOrthographic();
}

const Bounds& Viewpoint::content() const
{
    if (!m_content)
        m_content = m_workspace->stage().extractor().bounds();
    return *m_content;
}

QString Viewpoint::description() const
{
    if (m_throughSceneCamera)
        return tr("Scene camera");
    QString lens = m_camera.isOrthographic() ? tr("Orthographic") : tr("Perspective");
    if (const std::optional<Side> side = m_camera.side()) {
        const std::array names{tr("Right"), tr("Left"), tr("Back"), tr("Front"), tr("Top"), tr("Bottom")};
        return names[static_cast<std::size_t>(*side)] + QStringLiteral(" · ") + lens;
    }
    return lens;
}

void Viewpoint::resize(glm::vec2 size)
{
    m_size = glm::max(size, 1.0f);
    if (std::exchange(m_awaitsSize, false) || m_awaitsContent)
        frameOpenedScene();
    emit changed();
}

void Viewpoint::frameSelection()
{
    frame(boundsOfBranches(m_workspace->shownSelection()));
}

void Viewpoint::frameAll()
{
    frame(boundsOfAll());
}

void Viewpoint::frameOrigin()
{
    steer([](EditorCamera& camera) { camera.centerOn(glm::vec3(0.0f)); });
}

bool Viewpoint::hasSceneCamera() const
{
    return m_sceneView.has_value();
}

void Viewpoint::setThroughSceneCamera(bool through)
{
    m_throughSceneCamera = through && hasSceneCamera();
    emit changed();
}

void Viewpoint::moveSceneCameraHere()
{
    World& world = m_workspace->stage().world();
    const auto isCamera = [&world](ObjectId id) { return world.column<Camera>().has(world.find(id).slot()); };
    std::vector<ObjectId> candidates(m_workspace->selection().rbegin(), m_workspace->selection().rend());
    std::ranges::copy(m_workspace->scene().subtree({}), std::back_inserter(candidates));
    const auto camera = std::ranges::find_if(candidates, isCamera);
    if (camera == candidates.end())
        return;

    View here = projection().view();
    if (!m_throughSceneCamera) // An orthographic view's own eye is far back.
        here.toWorld[3] = glm::vec4(m_camera.eye(), 1.0f);
    m_workspace->apply(tr("Move camera to view"), alignToView(m_workspace->scene(), *camera, here));
}

void Viewpoint::takeControl()
{
    m_awaitsContent = false;
    m_awaitsSize = false;
    if (std::exchange(m_throughSceneCamera, false))
        m_camera.adopt(*m_sceneView);
}

void Viewpoint::followStage()
{
    const Extractor& extractor = m_workspace->stage().extractor();
    m_content.reset();
    m_sceneView = extractor.cameraView();
    m_throughSceneCamera = m_throughSceneCamera && hasSceneCamera();
    if (m_awaitsContent)
        frameOpenedScene();
    emit changed();
}

void Viewpoint::frame(const Bounds& box)
{
    if (!box.empty())
        steer([&](EditorCamera& camera) { camera.frame(box, m_size.x / m_size.y); });
}

void Viewpoint::frameOpenedScene()
{
    m_camera = {};
    m_camera.frame(boundsUnderSky(), m_size.x / m_size.y);
}

void Viewpoint::framePlacedModels()
{
    if (m_placed.empty() || !m_workspace->loading().empty())
        return;
    std::erase_if(m_placed, [this](ObjectId id) { return !m_workspace->scene().find(id); });
    const Bounds box = boundsOfBranches(std::exchange(m_placed, {}));
    const bool isDrawn = !box.empty() && box.min != box.max;
    if (isDrawn && !m_workspace->history().inGesture() && !isSensiblySized(box, projection()))
        frame(box);
}

Bounds Viewpoint::boundsOfBranches(std::span<const ObjectId> roots) const
{
    Stage& stage = m_workspace->stage();
    Bounds all;
    for (const ObjectId id : roots) {
        const Slot root = stage.world().find(id).slot();
        Bounds drawn;
        for (Slot slot = root; slot != noSlot; slot = stage.world().next(slot, root))
            drawn.add(stage.extractor().boundsOf(slot));
        if (drawn.empty() && root != noSlot)
            drawn.add(glm::vec3(stage.world().worldMatrix(root)[3]));
        all.add(drawn);
    }
    return all;
}

Bounds Viewpoint::boundsOfAll() const
{
    // A sun or a camera may be anywhere, and would dwarf a small model.
    return content().empty() ? boundsOfBranches(m_workspace->scene().children({})) : boundsUnderSky();
}

Bounds Viewpoint::boundsUnderSky() const
{
    Stage& stage = m_workspace->stage();
    Bounds rest;
    for (const Slot slot : stage.world().column<Mesh>().owners()) {
        if (!stage.world().column<Environment>().has(slot))
            rest.add(stage.extractor().boundsOf(slot));
    }
    for (const Slot slot : stage.world().column<Terrain>().owners())
        rest.add(stage.extractor().boundsOf(slot));
    return rest.empty() ? content() : rest;
}

} // namespace kiln
