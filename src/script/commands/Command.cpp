#include "script/commands/Command.h"

#include "core/base/Text.h"
#include "script/SceneScripts.h"
#include "script/commands/PictureCommands.h"

#include <cmath>

namespace kiln::script {
namespace {

const Command* findCommand(std::string_view name)
{
    static const auto all = [] {
        std::unordered_map<std::string_view, const Command*> found;
        for (const auto group : {animationCommands, brickCommands, carCommands, inputCommands, objectCommands,
                                 physicsCommands, sceneCommands, soundCommands, picture::filterCommands,
                                 picture::materialCommands, picture::meshCommands, picture::textureCommands}) {
            for (const Command& command : group())
                found.emplace(command.name, &command);
        }
        return found;
    }();
    const auto found = all.find(name);
    return found == all.end() ? nullptr : found->second;
}

/// What an argument should have been, or the empty text if it is that.
std::string_view wantedOf(char kind, const Request& request, std::size_t index)
{
    const Datum& datum = request.arguments[index];
    const std::optional<Value> value =
        kind == 'V' || std::holds_alternative<Value>(datum) ? datum.value() : std::nullopt;
    const glm::vec3* vector = value ? value->getIf<glm::vec3>() : nullptr;
    switch (kind) {
    case 'O': return request.object(index) ? "" : "an object that is in its scene";
    case 'T': return datum.text() ? "" : "text";
    case 'N': return value && std::isfinite(value->number().value_or(NAN)) ? "" : "an ordinary number";
    case 'B': return value && value->getIf<bool>() ? "" : "true or false";
    case 'V': return vector && std::isfinite(vector->x + vector->y + vector->z) ? "" : "3 ordinary numbers";
    case 'L': return std::holds_alternative<Datum::List>(datum) ? "" : "a list";
    default: return "";
    }
}

} // namespace

Object Request::object(std::size_t index) const
{
    const auto* handle = std::get_if<Handle>(&arguments[index]);
    return handle && *handle != Handle{Handles::game} ? scene.handles.find(static_cast<KilnObject>(*handle)) : Object();
}

glm::vec3 Request::vector(std::size_t index) const
{
    return arguments[index].value().value_or(glm::vec3()).get<glm::vec3>();
}

Datum Request::datumOf(Object object) const
{
    return scene.handles.datumOf(object);
}

World& Request::world() const
{
    return scene.world;
}

World& Request::gameWorld() const
{
    return scene.runtime->globals.world();
}

Value wxyzOf(glm::quat turn)
{
    return glm::vec4(turn.w, turn.x, turn.y, turn.z);
}

Datum poseDatum(const Transform& transform)
{
    return Datum::List{Value(transform.position), wxyzOf(transform.rotation), Value(transform.scale)};
}

Result<Datum> runCommand(std::string_view name, const Request& request)
{
    const Command* command = findCommand(name);
    if (!command || request.arguments.size() != command->takes.size())
        return Error{{}, concat("there is no command '", name, "' that takes ", request.arguments.size(), " values")};
    for (std::size_t index = 0; index < command->takes.size(); ++index) {
        if (const std::string_view wanted = wantedOf(command->takes[index], request, index); !wanted.empty())
            return Error{{}, concat("this needs ", wanted, ", not ", request.arguments[index].describe())};
    }
    return command->run(request);
}

} // namespace kiln::script
