#pragma once

#include "core/base/Recycled.h"
#include "core/components/FieldPath.h"
#include "core/world/World.h"

#include <map>

namespace kiln::logic {

enum class Ease { Linear, Smooth, In, Out, Back, Bounce };

/// Fields that are on their way from one value to another. A tween outlives the logic that began it.
class Tweens {
public:
    struct Plan {
        std::optional<Value> from; ///< The present value if empty.
        Value to;
        float seconds = 0.0f;
        Ease ease = Ease::Linear;
    };

    /// Stops being valid when the tween is over, or another has replaced it.
    using Ticket = std::weak_ptr<const void>;

    /// Replaces any tween of the same numbers. Without time to take, it writes the value at once.
    Result<Ticket> start(Object object, const FieldPath& path, const Plan& plan);

    void advance(float seconds);

    /// For a saved game: the object's tweens, in the groups "tween_0", "tween_1"...
    void save(Object object, Record& record) const;
    void restore(Object object, const Record& record);

private:
    struct Tween {
        Object object;
        FieldPath path;
        glm::dvec4 from{0.0};
        glm::dvec4 to{0.0};
        Value last; ///< Exactly as given, for the end.
        float seconds = 0.0f;
        Ease ease = Ease::Linear;
        double elapsed = 0.0;
        /// The whole value as last written, and as it then read. Angles do not read back as they were written.
        std::optional<std::pair<Value, Value>> echo;
    };

    static bool step(Tween& tween, float seconds);
    /// What would start it again.
    static Plan planOf(const Tween& tween);

    using Entry = std::pair<const Slot, std::shared_ptr<Tween>>;

    std::multimap<Slot, std::shared_ptr<Tween>, std::less<>, Recycler<Entry>> m_tweens;
};

} // namespace kiln::logic
