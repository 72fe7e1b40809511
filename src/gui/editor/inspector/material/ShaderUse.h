#pragma once

#include "core/scene/ObjectId.h"

#include <memory>
#include <vector>

namespace kiln {

class PlaySession;
class Record;
class Workspace;
struct ComponentType;
struct CustomShader;
struct ShaderParameter;

/// Whether the component names shader files. Their uniforms then take values from the object's `uniforms`.
bool namesShaders(const ComponentType& component);

/// The shader that such a component gives an object, or null: that of the running game during play, and for a
/// Material that of the mesh's material file with the object's overrides. A hidden mesh keeps its shader.
std::shared_ptr<const CustomShader> shaderOf(Workspace& workspace, const PlaySession& play, ObjectId object,
                                             const ComponentType& component);

/// Those of that shader's parameters that are the user's to set, each with the property that it follows.
std::vector<ShaderParameter> parametersToShow(const CustomShader& shader, const ComponentType& component,
                                              const Record& object);

} // namespace kiln
