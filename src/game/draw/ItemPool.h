#pragma once

#include "core/draw/DrawList.h"

namespace kiln {

/// Hands out places among a DrawList's items, and uses again those that it gets back.
class ItemPool {
public:
    explicit ItemPool(DrawList& list) : m_list(&list) {}

    /// The item there is empty. Mark it as replaced once it is filled in.
    std::uint32_t take()
    {
        if (m_free.empty()) {
            m_list->items.emplace_back();
            return static_cast<std::uint32_t>(m_list->items.size() - 1);
        }
        const std::uint32_t item = m_free.back();
        m_free.pop_back();
        return item;
    }

    /// It is no longer drawn.
    void giveBack(std::uint32_t item)
    {
        m_list->items[item] = {};
        m_list->replaced.mark(item);
        m_free.push_back(item);
    }

private:
    DrawList* m_list;
    std::vector<std::uint32_t> m_free;
};

} // namespace kiln
