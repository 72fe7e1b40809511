#pragma once

#include "core/base/Name.h"
#include "core/base/Result.h"

#include <functional>

namespace kiln {

class Canvas;
class World;

/// The World service through which bricks and scripts reach a scene's canvases. Each is a .texture file.
class Canvases {
public:
    using Finder = std::function<Result<Canvas*>(Name path)>;

    explicit Canvases(World& /*world*/) {}

    /// For whoever reads the scene's files.
    void serve(Finder finder) { m_finder = std::move(finder); }

    /// Waits for the image that it starts as. The pointer lasts until the tick ends.
    Result<Canvas*> find(Name path) const
    {
        return m_finder ? m_finder(path) : Error{{path.text()}, "this world has no textures"};
    }

private:
    Finder m_finder;
};

} // namespace kiln
