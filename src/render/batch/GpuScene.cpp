#include "render/batch/GpuScene.h"

#include "core/base/Diagnostics.h"
#include "core/base/Profiler.h"
#include "core/base/Text.h"
#include "core/draw/DrawList.h"
#include "render/batch/Pose.h"
#include "render/cull/Frustum.h"

#include <set>

namespace kiln {

GpuScene::GpuScene(Stores& stores)
    : m_stores(&stores)
    , m_maxTexels(glInteger(stores.gl, GL_MAX_TEXTURE_BUFFER_SIZE))
    , m_transforms(stores.gl)
    , m_poses(stores.gl)
{}

std::size_t GpuScene::update(const DrawList& list, Features context)
{
    const ProfileZone zone("Update GPU scene");
    readChanges(list);
    readForeseen(list.foreseen);
    if (m_batchesChanged || context != m_context) {
        if (context != m_context)
            m_disturbance.isEverywhere = true;
        m_context = context;
        ++m_revision;
        prepareBatches();
        if (fallBackToGoodShaders(list))
            prepareBatches();
        acceptShaders();
        m_batchesChanged = false;
        // Only now, so that what one item drops and another takes up stays on the GPU.
        std::erase_if(m_batches, [](const auto& entry) { return !entry.second.isInUse(); });
        rankBatches();
    }
    m_space.settle();

    std::size_t sent = 0;
    for (TexelTable* table : {&m_transforms, &m_poses, &m_stores->materials.table()}) {
        checkTableSize(table->size());
        sent += table->upload();
    }
    return sent;
}

void GpuScene::bind() const
{
    m_transforms.bind(TransformsUnit);
    m_stores->materials.table().bind(MaterialsUnit);
    m_poses.bind(PosesUnit);
}

glm::mat3x4 GpuScene::rowsOf(const Item& item) const
{
    const std::uint32_t first = item.instance.transform;
    return {m_transforms[first], m_transforms[first + 1], m_transforms[first + 2]};
}

void GpuScene::findVisible(const glm::mat4& worldToClip, std::vector<std::uint32_t>& items) const
{
    items.clear();
    m_space.find(Frustum(worldToClip), items);
    if (!m_unbounded.empty())
        std::erase_if(items, [this](std::uint32_t index) { return m_items[index].batch->ignoresBounds(); });
    for (const Batch* batch : m_unbounded)
        items.insert(items.end(), batch->items.begin(), batch->items.end());
}

void GpuScene::rankBatches()
{
    m_ranked.clear();
    m_unbounded.clear();
    for (auto& [key, batch] : m_batches) {
        batch.rank = static_cast<std::uint32_t>(m_ranked.size());
        m_ranked.push_back(&batch);
        if (batch.ignoresBounds())
            m_unbounded.push_back(&batch);
    }
}

void GpuScene::prepareBatches()
{
    for (auto& [key, batch] : m_batches) {
        if (batch.isInUse())
            batch.prepare(*m_stores, m_context);
    }
}

bool GpuScene::fallBackToGoodShaders(const DrawList& list)
{
    std::set<std::shared_ptr<const CustomShader>> refused;
    for (const auto& [key, batch] : m_batches) {
        if (!batch.items.empty() && batch.shaderFails() && m_stores->materials.shaders().refuse(batch.shader()))
            refused.insert(batch.shader());
    }
    for (std::uint32_t index = 0; index < m_holdings.size() && !refused.empty(); ++index) {
        if (const Batch* batch = m_items[index].batch; batch && refused.contains(batch->shader()))
            replace(index, list.items[index]);
    }
    return !refused.empty();
}

void GpuScene::acceptShaders()
{
    const CustomShader* last = nullptr; // Batches of one shader tend to be neighbours.
    for (const auto& [key, batch] : m_batches) {
        if (batch.items.empty() || !batch.shader() || batch.shaderFails())
            continue;
        if (std::exchange(last, batch.shader().get()) != batch.shader().get())
            m_stores->materials.shaders().accept(batch.shader());
    }
}

void GpuScene::readChanges(const DrawList& list)
{
    const bool isSameList = std::exchange(m_list, &list) == &list;
    const std::size_t kept = isSameList ? list.items.size() : 0;
    for (std::size_t index = kept; index < m_items.size(); ++index)
        replace(index, {});
    if (!isSameList)
        m_replaced = {};
    if (kept == 0)
        m_extent = {};
    m_items.resize(list.items.size());
    m_holdings.resize(list.items.size());

    list.replaced.drain(m_replaced, [&](std::uint32_t index) { replace(index, list.items[index]); });
    list.moved.drain(m_moved, [&](std::uint32_t index) { move(index, list.items[index]); });
}

void GpuScene::readForeseen(const DrawList* foreseen)
{
    const bool isReplaced = foreseen && foreseen->replaced.any(m_foreseenReplaced);
    if (std::exchange(m_foreseen, foreseen) == foreseen && !isReplaced)
        return;
    m_batchesChanged = true;
    for (auto& [key, batch] : m_batches)
        batch.isForeseen = false;
    for (const DrawItem& item : foreseen ? std::span(foreseen->items) : std::span<const DrawItem>()) {
        if (item.mesh && !item.mesh->indices.empty())
            batchFor(item, *m_stores->materials.obtain(item.material)).isForeseen = true;
    }
}

void GpuScene::disturb(std::uint32_t index)
{
    const Batch* batch = m_items[index].batch;
    if (!m_context.hasAny(shadowFeatures) || !batch || !batch->key().castsShadow)
        return;
    if (batch->shader() && (!batch->program() || batch->ignoresBounds()))
        m_disturbance.isEverywhere = true;
    else
        m_disturbance.add(m_items[index].bounds);
}

void GpuScene::replace(std::uint32_t index, const DrawItem& item)
{
    disturb(index);
    m_batchesChanged = true;
    Holding& holding = m_holdings[index];
    if (!item.mesh || item.mesh->indices.empty()) {
        leaveBatch(index);
        m_space.remove(index);
        holding = {};
        return;
    }
    holding.material = m_stores->materials.obtain(item.material);
    if (item.material && item.material->surface.pinShader)
        m_stores->shaders.setPinned(item.material->shader ? item.material->shader->name() : standardProgram, true);
    if (const std::uint32_t size = poseTexels(item); size != holding.pose.size())
        holding.pose = size > 0 ? m_poses.allocate(size) : TexelTable::Range();
    m_items[index].instance = {index * transformTexels, holding.material->values.first(), holding.pose.first()};
    joinBatch(index, item);
    writePlacement(index, item);
}

void GpuScene::move(std::uint32_t index, const DrawItem& item)
{
    const Batch* batch = m_items[index].batch;
    if (!batch)
        return;
    if (isMirrored(item) != batch->key().mirrored || poseTexels(item) != m_holdings[index].pose.size())
        return replace(index, item);
    disturb(index);
    writePlacement(index, item);
}

void GpuScene::writePlacement(std::uint32_t index, const DrawItem& item)
{
    ++m_revision;
    m_items[index].bounds = item.bounds;
    m_items[index].scale = item.maySimplify && !item.mesh->levels.empty() ? largestScale(item) : 0.0f;
    m_space.place(index, item.bounds);
    m_extent.add(item.bounds);
    disturb(index);
    writeTransform(item.transform, m_transforms.write(m_items[index].instance.transform, transformTexels));
    if (m_holdings[index].pose.size() > 0)
        writePose(item, m_poses.write(m_holdings[index].pose));
}

Batch& GpuScene::batchFor(const DrawItem& item, const GpuMaterial& material)
{
    const std::shared_ptr<const GpuMesh> mesh = m_stores->meshes.obtain(item.mesh);
    checkTableSize(mesh->morphTexels());
    const Batch::Key key = Batch::keyFor(*mesh, *material.look, item);
    Batch& batch = m_batches.try_emplace(key, key, mesh, material.look).first->second;
    batch.require(material.needs);
    return batch;
}

void GpuScene::joinBatch(std::uint32_t index, const DrawItem& item)
{
    Batch& batch = batchFor(item, *m_holdings[index].material);
    if (&batch == m_items[index].batch)
        return;
    leaveBatch(index);
    m_items[index].batch = &batch;
    m_items[index].placeInBatch = batch.items.size();
    batch.items.push_back(index);
}

void GpuScene::leaveBatch(std::uint32_t index)
{
    Item& leaving = m_items[index];
    if (!leaving.batch)
        return;
    std::vector<std::uint32_t>& items = std::exchange(leaving.batch, nullptr)->items;
    m_items[items.back()].placeInBatch = leaving.placeInBatch;
    items[leaving.placeInBatch] = items.back();
    items.pop_back();
}

void GpuScene::checkTableSize(std::size_t texels) const
{
    if (texels > m_maxTexels) {
        m_stores->diagnostics.warning(
            {{},
             concat("some objects are drawn wrongly: the graphics driver holds only ", m_maxTexels * sizeof(glm::vec4),
                    " bytes of transforms, materials, poses or one mesh's morph targets")});
    }
}

} // namespace kiln
