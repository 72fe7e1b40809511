#pragma once

#include <QStringList>

#include <filesystem>

namespace kiln {

/// The latest first. They may have gone since.
QStringList recentScenes();
/// An empty path is ignored.
void noteRecentScene(const std::filesystem::path& file);

} // namespace kiln
