#pragma once

#include "render/batch/Batch.h"
#include "render/batch/Disturbance.h"
#include "render/cull/SpaceIndex.h"
#include "render/shader/Bindings.h"

namespace kiln {

struct DrawItem;
struct DrawList;

/// The GPU's copy of a DrawList: every item has its entries in the tables and a place in a Batch.
class GpuScene {
public:
    /// All that culling and queueing read, kept small so that they run from the cache.
    struct Item {
        Bounds bounds;
        DrawInstance instance;
        std::uint32_t placeInBatch = 0;
        Batch* batch = nullptr; ///< Null for a free place.
        float scale = 0.0f;     ///< See largestScale(). It is 0 unless a level of detail may stand for the mesh.
    };

    explicit GpuScene(Stores& stores);

    /// Catches up with the list, touching only the items that changed, and prepares every batch for `context`.
    /// Returns the number of bytes of item and material data that were sent.
    std::size_t update(const DrawList& list, Features context);

    /// Binds the tables to their texture units.
    void bind() const;

    const std::map<Batch::Key, Batch>& batches() const { return m_batches; }
    const Item& item(std::uint32_t index) const { return m_items[index]; }
    /// At least the number of items. It changes seldom.
    std::size_t itemCapacity() const { return m_items.capacity(); }
    /// Null for a free place.
    const Batch* batchOf(std::uint32_t index) const { return m_items[index].batch; }
    const Batch& batchRanked(std::uint32_t rank) const { return *m_ranked[rank]; }
    /// The rows of an item's transform.
    glm::mat3x4 rowsOf(const Item& item) const;
    bool isSoftware() const { return m_stores->isSoftware; }

    /// Replaces `items` with those that may be in a clip volume, in no order.
    void findVisible(const glm::mat4& worldToClip, std::vector<std::uint32_t>& items) const;

    /// Changes whenever what a view would queue may have changed.
    std::uint64_t revision() const { return m_revision; }
    /// Around all that it has ever held of this list.
    const Bounds& extent() const { return m_extent; }
    /// Where shadow casters have come, gone or changed. Whoever reads it clears it.
    Disturbance& disturbance() { return m_disturbance; }

private:
    struct Holding {
        std::shared_ptr<const GpuMaterial> material;
        TexelTable::Range pose;
    };

    void prepareBatches();
    void rankBatches();
    /// Gives items whose shader an edit has broken its last good version. Returns whether there were any.
    bool fallBackToGoodShaders(const DrawList& list);
    void acceptShaders();
    void readChanges(const DrawList& list);
    void replace(std::uint32_t index, const DrawItem& item);
    void move(std::uint32_t index, const DrawItem& item);
    void writePlacement(std::uint32_t index, const DrawItem& item);
    void readForeseen(const DrawList* foreseen);
    void disturb(std::uint32_t index);
    Batch& batchFor(const DrawItem& item, const GpuMaterial& material);
    void joinBatch(std::uint32_t index, const DrawItem& item);
    void leaveBatch(std::uint32_t index);
    void checkTableSize(std::size_t texels) const;

    Stores* m_stores;
    std::size_t m_maxTexels;
    TexelTable m_transforms;
    TexelTable m_poses;
    std::map<Batch::Key, Batch> m_batches;
    std::vector<Item> m_items;
    std::vector<Holding> m_holdings;
    std::vector<const Batch*> m_ranked;
    std::vector<const Batch*> m_unbounded; ///< Those that ignore bounds.
    SpaceIndex m_space;

    const DrawList* m_list = nullptr; ///< Only compared: it may be gone.
    ChangeSet::Reader m_replaced;
    ChangeSet::Reader m_moved;
    const DrawList* m_foreseen = nullptr; ///< Likewise.
    ChangeSet::Reader m_foreseenReplaced;
    Bounds m_extent;
    Disturbance m_disturbance;
    Features m_context;
    bool m_batchesChanged = false;
    std::uint64_t m_revision = 0;
};

} // namespace kiln
