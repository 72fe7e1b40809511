#include "game/light/StaleBake.h"

#include "core/light/BakeInput.h"
#include "core/light/BakedLight.h"
#include "game/draw/Stage.h"
#include "game/light/Lightmaps.h"

namespace kiln {

std::optional<Error> findStaleBake(Stage& stage)
{
    const std::shared_ptr<const BakedLight>& baked = stage.extractor().drawList().baked;
    if (!baked || baked->fingerprint == stage.extractor().bakeInput().fingerprint())
        return std::nullopt;
    const Slot slot = firstLightmap(stage.world());
    return Error{stage.instance().locate(slot, {"Lightmap", "file"}),
                 "the baked light no longer matches the scene; bake it again"};
}

} // namespace kiln
