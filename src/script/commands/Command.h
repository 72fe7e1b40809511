#pragma once

#include "core/components/Transform.h"
#include "core/world/Tick.h"
#include "core/world/World.h"
#include "logic/run/RowSet.h"
#include "script/calls/Datum.h"

#include <algorithm>
#include <span>
#include <string_view>

// What Kiln's own Python packages ask of a running game beyond the public operations of Call.cpp. Commands are no
// promise to users: they change with those packages.
namespace kiln::script {

class SceneScripts;
struct Wiring;

/// One use of a Command. Its arguments have been checked against Command::takes.
struct Request {
    SceneScripts& scene;
    const Tick& tick;
    const Wiring& wiring; ///< Of the rule that runs. It has no cohort outside a rule, and in another scene.
    logic::Row row;
    std::span<const Datum> arguments;

    /// False unless that argument is a live object of the scene.
    Object object(std::size_t index) const;
    const std::string& text(std::size_t index) const { return *arguments[index].text(); }
    double number(std::size_t index) const { return *std::get<Value>(arguments[index]).number(); }
    double number(std::size_t index, double least, double most) const { return std::clamp(number(index), least, most); }
    bool flag(std::size_t index) const { return std::get<Value>(arguments[index]).get<bool>(); }
    glm::vec3 vector(std::size_t index) const;
    const Datum::List& list(std::size_t index) const { return std::get<Datum::List>(arguments[index]); }

    /// Nothing for an object that has ended.
    Datum datumOf(Object object) const;
    World& world() const;
    /// Its services are shared by all running scenes.
    World& gameWorld() const;
};

struct Command {
    std::string_view name;
    /// A letter for each argument: a live Object, Text, a finite Number, a Bool, a Vector of 3, a List, or Any value.
    std::string_view takes;
    Result<Datum> (*run)(const Request& request);
};

Result<Datum> runCommand(std::string_view name, const Request& request);

/// As Blender orders its parts.
Value wxyzOf(glm::quat turn);
/// Its position, its rotation as wxyzOf() has it, and its scale.
Datum poseDatum(const Transform& transform);

// One file has each of these.
std::span<const Command> animationCommands();
std::span<const Command> brickCommands();
std::span<const Command> carCommands();
std::span<const Command> inputCommands();
std::span<const Command> objectCommands();
std::span<const Command> physicsCommands();
std::span<const Command> sceneCommands();
std::span<const Command> soundCommands();

} // namespace kiln::script
