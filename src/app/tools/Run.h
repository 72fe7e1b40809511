#pragma once

namespace kiln {

struct CheckCommand;
struct RenderCommand;

// These return the exit status.

int run(const CheckCommand& command);
int run(const RenderCommand& command);

} // namespace kiln
