#pragma once

#include "core/draw/DrawList.h"
#include "core/draw/View.h"
#include "core/world/Column.h"

namespace kiln {

class AssetCache;
class Diagnostics;
class MaterialLibrary;
class Object;
class SceneInstance;
class ScreenLayout;
struct BakeInput;

/// Keeps a DrawList in step with a World, touching only what changed.
class Extractor {
public:
    Extractor(SceneInstance& instance, AssetCache& assets, MaterialLibrary& materials, Diagnostics& diagnostics);
    ~Extractor();

    /// The object that holds a game's game-wide properties, for texts that show them.
    void setGlobals(Object globals);

    /// Call before each tick to have extract() blend across it.
    void beginTick();

    /// Brings the list up to date, and starts to load what it lacks. `blend` goes from 0, as things were at the last
    /// beginTick(), to 1, as they are now.
    const DrawList& extract(float seconds, float blend = 1.0f);
    /// At the same time as the last one, or 0.
    const DrawList& extract() { return extract(drawList().time); }

    // These describe the last extract().

    const DrawList& drawList() const;
    BakeInput bakeInput() const;
    /// Through the scene's main camera, if it has one.
    std::optional<View> cameraView() const;
    const ScreenLayout& layout() const;
    View viewThrough(Slot camera) const;
    /// Where an object is drawn.
    glm::vec3 positionOf(Slot slot) const;
    /// Around what is drawn for one object, without its children; empty if nothing is.
    Bounds boundsOf(Slot slot) const;
    /// Around all that is drawn.
    Bounds bounds() const;
    /// The first material that an object is drawn with, its own overrides included; null if none.
    const MaterialData* materialOf(Slot slot) const;

private:
    struct State;
    std::unique_ptr<State> m_state;
};

} // namespace kiln
