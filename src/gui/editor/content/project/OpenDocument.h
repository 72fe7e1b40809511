#pragma once

#include "core/scene/Document.h"

namespace kiln {

/// A project's start scene, a scene, or a new scene around a model. Only the last has no file.
/// For a material graph it is the start scene or, outside a project, a new scene that shows the graph.
Result<Document> openDocument(const std::filesystem::path& path, Diagnostics& diagnostics);

/// A starter scene for when no project is open. Models dropped on it are kept in the user's data folder.
Document homelessDocument();

} // namespace kiln
