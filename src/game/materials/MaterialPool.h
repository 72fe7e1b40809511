#pragma once

#include "core/assets/MaterialData.h"

#include <unordered_map>

namespace kiln {

/// Has objects whose own materials come out equal, such as the copies of a prefab, share one.
class MaterialPool {
public:
    std::shared_ptr<const MaterialData> share(MaterialData material);

private:
    std::unordered_multimap<std::size_t, std::weak_ptr<const MaterialData>> m_byHash;
    std::size_t m_sizeAfterSweep = 0;
};

} // namespace kiln
