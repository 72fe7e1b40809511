#pragma once

#include "core/base/Result.h"
#include "core/reflect/FieldKey.h"

#include <QString>

#include <filesystem>
#include <vector>

// Making a project's shader files, and opening them for editing.

namespace kiln {

class Workspace;

/// A short shader that works, for the user to change.
struct ShaderStarter {
    FieldKey field; ///< Of the component that it is for.
    QString title;
    std::filesystem::path file;

    static const std::vector<ShaderStarter>& all();
};

/// `key` is a component's field, or the bare key of a material file.
std::vector<const ShaderStarter*> startersFor(FieldKey key);

/// Whether a list of files for that field should offer this one: not another stage or kind, nor a part of the library
/// that is only there to be included.
bool suitsField(const std::string& path, FieldKey key);

/// Writes a new file in shaders/, named after an object, and returns its path.
Result<std::string> copyShaderIntoProject(Workspace& workspace, const std::filesystem::path& original,
                                          const std::string& objectName);

/// Opens a graph in its dock, and any other file in the Code dock. A failure is reported.
void editShader(Workspace& workspace, const std::string& path);

} // namespace kiln
