#pragma once

#include "core/world/Column.h"
#include "logic/run/RowSet.h"

namespace kiln::logic {

class Cohort;

/// Where one of an object's logic texts keeps that object's state.
struct Seat {
    Cohort* cohort = nullptr;
    Row row = 0;
};

/// Each object's seats, in the order in which its texts run.
class Roster {
public:
    std::span<const Seat> seatsOf(Slot slot) const
    {
        return slot < m_seats.size() ? m_seats[slot] : std::span<const Seat>();
    }

    void setSeats(Slot slot, std::span<const Seat> seats)
    {
        if (slot >= m_seats.size())
            m_seats.resize(slot + 1);
        m_seats[slot].assign(seats.begin(), seats.end());
    }

private:
    std::vector<std::vector<Seat>> m_seats;
};

} // namespace kiln::logic
