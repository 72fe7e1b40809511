#pragma once

#include "core/base/ChangeSet.h"

#include <algorithm>
#include <cassert>
#include <span>

namespace kiln {

/// An object's place in a World. Slots are reused; an Object also checks the generation.
using Slot = std::uint32_t;
inline constexpr Slot noSlot = ~Slot{0};

/// The part of a Column that does not depend on what it holds.
class ColumnBase {
public:
    virtual ~ColumnBase() = default;

    bool has(Slot slot) const { return slot < m_rows.size() && m_rows[slot] != noSlot; }

    /// The slots that have a value, in the order of the values. Removing one moves the last into its place.
    std::span<const Slot> owners() const { return m_slots; }

    /// The slots whose value was added, written or removed.
    const ChangeSet& changes() const { return m_changes; }

    /// For reflection. Reading gives null if the slot has no value; writing adds a default one.
    virtual const void* findErased(Slot slot) const = 0;
    virtual void* ensureErased(Slot slot) = 0;
    virtual void remove(Slot slot) = 0;

private:
    template <class T> friend class Column;

    std::vector<std::uint32_t> m_rows; ///< By slot: where its value is, or noSlot.
    std::vector<Slot> m_slots;
    ChangeSet m_changes;
};

/// One component or property of all objects, packed densely. Every write goes through here and is marked.
/// References last until a value is added or removed, or the values are arranged.
template <class T> class Column final : public ColumnBase {
public:
    /// Reaches many values, fastest if they are asked for in the order in which they lie, as after arrange(). Then it
    /// needs no look-up by slot, and has memory fetched ahead.
    class Sweep {
    public:
        explicit Sweep(Column& column) : m_column(&column) {}

        /// Null if the slot has no value.
        const T* moveTo(Slot slot)
        {
            constexpr std::size_t ahead = 64;
            const std::vector<Slot>& owners = m_column->m_slots;
            ++m_row;
            if (m_row >= owners.size() || owners[m_row] != slot)
                m_row = slot < m_column->m_rows.size() ? m_column->m_rows[slot] : noSlot;
            if (m_row == noSlot)
                return nullptr;
            __builtin_prefetch(&m_column->m_values[std::min(m_row + ahead, owners.size() - 1)]);
            return &m_column->m_values[m_row];
        }

        /// The value that moveTo() has just found.
        T& write()
        {
            assert(m_row != noSlot);
            m_column->m_changes.mark(m_column->m_slots[m_row]);
            return m_column->m_values[m_row];
        }

    private:
        Column* m_column;
        std::uint32_t m_row = noSlot;
    };

    const T* find(Slot slot) const { return has(slot) ? &m_values[m_rows[slot]] : nullptr; }

    const T& read(Slot slot) const
    {
        assert(has(slot));
        return m_values[m_rows[slot]];
    }

    T& write(Slot slot)
    {
        assert(has(slot));
        m_changes.mark(slot);
        return m_values[m_rows[slot]];
    }

    /// As write(), but adds a default value if there is none.
    T& ensure(Slot slot)
    {
        if (!has(slot)) {
            if (slot >= m_rows.size())
                m_rows.resize(slot + 1, noSlot);
            m_rows[slot] = static_cast<std::uint32_t>(m_values.size());
            m_slots.push_back(slot);
            m_values.emplace_back();
        }
        return write(slot);
    }

    void remove(Slot slot) override
    {
        if (!has(slot))
            return;
        swapRows(m_rows[slot], m_rows[m_slots.back()]);
        m_rows[slot] = noSlot;
        m_values.pop_back();
        m_slots.pop_back();
        m_changes.mark(slot);
    }

    /// Lays these slots' values side by side in this order, for one who often visits them so. No value changes.
    void arrange(std::span<const Slot> order)
    {
        std::uint32_t row = 0;
        for (const Slot slot : order) {
            if (has(slot) && m_rows[slot] >= row)
                swapRows(m_rows[slot], row++);
        }
    }

    const void* findErased(Slot slot) const override { return find(slot); }
    void* ensureErased(Slot slot) override { return &ensure(slot); }

private:
    void swapRows(std::uint32_t a, std::uint32_t b)
    {
        if (a == b)
            return;
        std::swap(m_values[a], m_values[b]);
        std::swap(m_slots[a], m_slots[b]);
        std::swap(m_rows[m_slots[a]], m_rows[m_slots[b]]);
    }

    std::vector<T> m_values;
};

} // namespace kiln
