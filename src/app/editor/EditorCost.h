#pragma once

namespace kiln {

struct BenchCommand;

/// `kiln bench editor`: opening, selecting, editing and undoing in the real window, in a small scene and a large one.
/// Needs a QApplication, and returns the exit status.
int measureEditor(const BenchCommand& command);

} // namespace kiln
