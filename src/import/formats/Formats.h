#pragma once

#include "core/assets/Model.h"

// One reader for each model format. Each takes the bytes of the context's file, and throws a Rejection if they are bad.

namespace kiln {

class ImportContext;

/// Text or binary, whatever the file's extension says.
Model readGltf(std::string bytes, ImportContext& context);
Model readFbx(std::string bytes, ImportContext& context);
Model readObj(std::string bytes, ImportContext& context);
Model readPly(std::string bytes, ImportContext& context);
Model readStl(std::string bytes, ImportContext& context);
Model readCollada(std::string bytes, ImportContext& context);

} // namespace kiln
