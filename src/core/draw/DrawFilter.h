#pragma once

#include <cstdint>
#include <memory>
#include <optional>

namespace kiln {

struct MaterialData;

/// A fragment stage that is run over the whole picture.
struct DrawFilter {
    std::uint64_t key = 0; ///< Tells it from the list's other filters, and stays the same from frame to frame.
    /// Never null. Only the fragment stage of its shader and its uniforms count.
    std::shared_ptr<const MaterialData> material;
    float strength = 1.0f;              ///< How much of its result is shown. At 0 it is not run, but can be checked.
    std::optional<float> time;          ///< What it gets as `time`, if not the list's.
    std::optional<std::uint32_t> owner; ///< The Slot of the object that gives it its values, while there is one.
};

} // namespace kiln
