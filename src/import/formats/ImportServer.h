#pragma once

namespace kiln {

class WorkerChannel;

/// Answers an ImportProcess's requests, one at a time, until it hangs up.
void serveImports(WorkerChannel& parent);

} // namespace kiln
