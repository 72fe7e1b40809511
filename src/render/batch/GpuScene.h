#pragma once

#include "render/batch/Batch.h"
#include "render/batch/Disturbance.h"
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
    };

    explicit GpuScene(Stores& stores);

    /// Catches up with the list, touching only the items that changed, and prepares every batch for `context`.
    /// Returns the number of bytes of item and material data that were sent.
    std::size_t update(const DrawList& list, Features context);

    /// Binds the tables to their texture units.
    void bind() const;

    const std::map<Batch::Key, Batch>& batches() const { return m_batches; }
    const Item& item(std::uint32_t index) const { return m_items[index]; }
    /// Null for a free place.
    const Batch* batchOf(std::uint32_t index) const { return m_holdings[index].batch; }

    /// Changes whenever what a view would queue may have changed.
    std::uint64_t revision() const { return m_revision; }
    /// Around all that it has ever held of this list.
    const Bounds& extent() const { return m_extent; }
    /// Where shadow casters have come, gone or changed since the last call.
    Disturbance takeDisturbance() { return std::exchange(m_disturbance, {}); }

private:
    struct Holding {
        Batch* batch = nullptr;
        std::uint32_t placeInBatch = 0;
        std::shared_ptr<const GpuMaterial> material;
        TexelTable::Range pose;
    };

    void prepareBatches();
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
