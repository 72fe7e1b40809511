#pragma once

#include "core/components/Transform.h"
#include "core/world/World.h"
#include "physics/characters/Momentum.h"

#include <functional>

// What a shared game asks of characters. It is all in headers, so that net need not link physics.

namespace kiln {

/// A character whose steps can be made again.
class Predictable {
public:
    virtual ~Predictable() = default;

    virtual Momentum momentum() const = 0;
    /// How often it has moved.
    virtual std::uint64_t steps() const = 0;
    /// Between ticks, for a predicted character: takes this as the outcome of an earlier step, and makes those since
    /// again, among the bodies as they stand now. It does nothing if that step had this outcome.
    virtual void correct(std::uint64_t step, const Transform& local, const Momentum& momentum) = 0;
};

/// The service that finds a World's characters. Without physics there are none.
struct Cast {
    explicit Cast(World& /*world*/) {}

    /// Null unless it was a character in the last step.
    Predictable* find(Object object) const { return finder ? finder(object) : nullptr; }

    std::function<Predictable*(Object)> finder; ///< Set by the CharacterSystem.
};

} // namespace kiln
