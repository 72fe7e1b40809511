#pragma once

#include "core/scene/Scene.h"

namespace kiln::merging {

struct JoinedOverrides {
    Scene base;
    Scene theirs;
};

/// Two people who start to change the same part of a prefab's instance each make an override for it, with an id of
/// its own, and only one could have an effect. This gives theirs our id, and gives the base one that sets nothing, so
/// that they merge by field. Empty if there are no such twins.
std::optional<JoinedOverrides> joinTwinOverrides(const Scene& base, const Scene& ours, const Scene& theirs);

} // namespace kiln::merging
