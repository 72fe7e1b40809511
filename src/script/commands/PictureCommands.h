#pragma once

#include "script/commands/Command.h"

namespace kiln {
class Stage;
struct Model;
struct ModelPart;
} // namespace kiln

// The commands that change what is drawn, and what their files share.
namespace kiln::script::picture {

std::span<const Command> materialCommands();
std::span<const Command> meshCommands();
std::span<const Command> filterCommands();
std::span<const Command> textureCommands();

/// Of the scene that asks, which runs.
Stage& stageOf(const Request& request);

/// A number as an index. It is -1 unless that is below `count`.
int indexIn(double number, std::size_t count);

/// The numbers of a list, with 0 in place of anything else.
std::vector<float> numbersOf(const Datum::List& list);

/// A part of a model, where it lies at rest.
struct PlacedPart {
    const ModelPart* part = nullptr;
    glm::mat4 toObject{1.0f};
};

/// Those that are drawn. It waits for the model, which lasts until the tick ends.
Result<std::vector<PlacedPart>> partsOf(const Request& request, const std::string& model);
/// The one that two arguments name, from `first`: a model's path and an index into partsOf().
Result<PlacedPart> partNamed(const Request& request, std::size_t first);

} // namespace kiln::script::picture
