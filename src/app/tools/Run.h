#pragma once

namespace kiln {

struct CheckCommand;
struct ExportCommand;
struct ImportCommand;
struct MaterialCommand;
struct MoveCommand;
struct PackPlayerCommand;
struct RenderCommand;
struct WhyCommand;
struct WhyHiddenCommand;
struct ShadersCommand;

// These return the exit status.

int run(const CheckCommand& command);
int run(const ExportCommand& command);
int run(const ImportCommand& command);
int run(const MaterialCommand& command);
int run(const MoveCommand& command);
int run(const PackPlayerCommand& command);
int run(const RenderCommand& command);
int run(const WhyCommand& command);
int run(const WhyHiddenCommand& command);
int run(const ShadersCommand& command);

} // namespace kiln
