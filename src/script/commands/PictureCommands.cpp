#include "script/commands/PictureCommands.h"

#include "core/assets/NodeRole.h"
#include "core/base/Text.h"
#include "game/scenes/SceneStack.h"

#include <cmath>

namespace kiln::script::picture {
namespace {

glm::mat4 restMatrixOf(const Model& model, int node)
{
    glm::mat4 matrix(1.0f);
    for (; node >= 0; node = model.nodes[node].parent)
        matrix = model.nodes[node].transform.matrix() * matrix;
    return matrix;
}

glm::mat4 restMatrixOf(const Model& model, int node, const ModelPart& part)
{
    const int skin = model.nodes[node].skin;
    if (skin < 0 || !part.mesh->isSkinned() || model.skins[skin].joints.empty())
        return restMatrixOf(model, node);
    return restMatrixOf(model, model.skins[skin].joints.front()) * model.skins[skin].inverseBind.front();
}

} // namespace

Stage& stageOf(const Request& request)
{
    return request.world().service<SceneSeat>().scene->stage();
}

int indexIn(double number, std::size_t count)
{
    return number >= 0 && number < static_cast<double>(count) ? static_cast<int>(number) : -1;
}

std::vector<float> numbersOf(const Datum::List& list)
{
    std::vector<float> numbers;
    numbers.reserve(list.size());
    for (const Datum& each : list) {
        const auto* value = std::get_if<Value>(&each);
        const double number = value ? value->number().value_or(0.0) : 0.0;
        numbers.push_back(std::abs(number) < 1e30 ? static_cast<float>(number) : 0.0f);
    }
    return numbers;
}

Result<std::vector<PlacedPart>> partsOf(const Request& request, const std::string& model)
{
    const std::shared_ptr<const Model>& loaded = stageOf(request).assets().modelNow(model, {}).data;
    if (!loaded)
        return Error{{}, concat("the model ", model, " cannot be loaded")};
    std::vector<PlacedPart> parts;
    for (int node = 0; node < std::ssize(loaded->nodes); ++node) {
        for (const ModelPart& part : loaded->nodes[node].parts) {
            if (NodeRole::of(loaded->nodes[node].name).isDrawn)
                parts.push_back({&part, restMatrixOf(*loaded, node, part)});
        }
    }
    return parts;
}

Result<PlacedPart> partNamed(const Request& request, std::size_t first)
{
    const Result<std::vector<PlacedPart>> parts = partsOf(request, request.text(first));
    if (!parts)
        return parts.error();
    const int index = indexIn(request.number(first + 1), parts->size());
    if (index < 0)
        return Error{{}, concat("the mesh has no material ", request.number(first + 1))};
    return (*parts)[index];
}

} // namespace kiln::script::picture
