#pragma once

#include "core/draw/Sighting.h"
#include "core/draw/View.h"
#include "game/visibility/Finding.h"

#include <functional>

namespace kiln {

class Diagnostics;
class Document;
class Game;
class Stage;
struct DrawList;

/// Renderer::measure(), with whatever makes its context current.
using MeasureSighting =
    std::function<Result<Sighting>(const DrawList& list, const View& view, glm::ivec2 size, std::uint32_t owner)>;

/// Asks why an object of a Stage cannot be seen in one picture.
struct Inquiry {
    Stage* stage = nullptr; ///< As last extracted.
    const Document* document = nullptr;
    const Diagnostics* diagnostics = nullptr; ///< Where the Stage reports.
    std::optional<View> view; ///< If empty, as a game shows the scene: through its camera, with sleepers left out.
    glm::ivec2 size{0};
    MeasureSighting measure;

    /// Never empty. An object that has no mesh is answered for by those below it that have.
    /// An object that shows a fault has a Finding for that before the one that says whether it is seen.
    std::vector<Finding> about(ObjectId object) const;
};

/// The same for the main scene of a game, as it is now.
std::vector<Finding> inquireInGame(Game& game, ObjectId object, glm::ivec2 size, const MeasureSighting& measure);

} // namespace kiln
