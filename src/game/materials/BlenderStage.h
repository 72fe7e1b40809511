#pragma once

#include <map>
#include <string>

namespace kiln {

/// What a stage of the Blender Game Engine must call its uniform `time`, which Kiln would set itself.
constexpr std::string_view blenderTimeUniform = "time_";

/// Makes a stage that was written for the Blender Game Engine mean the same in Kiln, without moving a line.
/// `supplied` has a GLSL expression for each uniform or attribute that is to have that value.
std::string adaptBlenderStage(std::string_view text, const std::map<std::string, std::string>& supplied);

} // namespace kiln
