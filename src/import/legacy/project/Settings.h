#pragma once

namespace kiln::legacy {

class BlendFile;
struct Job;

/// Writes project.kiln.
void writeSettings(Job& job, const BlendFile& file);

} // namespace kiln::legacy
