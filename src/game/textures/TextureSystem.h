#pragma once

#include "core/world/Tick.h"

namespace kiln {

class TextureLibrary;
class World;
struct SceneContext;

/// Keeps canvases and flip-books in saved games. They belong to no object, so they go with the scene's first.
class TextureSystem : public System {
public:
    explicit TextureSystem(const SceneContext& context);

    void tick(const Tick& /*tick*/) override {}
    void save(const Object& object, Record& record) const override;
    void restore(const Object& object, const Record& record) override;

private:
    const World* m_world;
    TextureLibrary* m_library;
};

} // namespace kiln
