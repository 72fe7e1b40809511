#pragma once

namespace kiln {

struct CheckCommand;
struct DiffCommand;
struct ExportCommand;
struct ImportCommand;
struct MaterialCommand;
struct MergeCommand;
struct MoveCommand;
struct PackPlayerCommand;
struct RenderCommand;
struct WhyCommand;
struct WhyHiddenCommand;
struct ShadersCommand;
struct ShopCommand;

// These return the exit status.

int run(const CheckCommand& command);
int run(const DiffCommand& command);
int run(const ExportCommand& command);
int run(const ImportCommand& command);
int run(const MaterialCommand& command);
int run(const MergeCommand& command);
int run(const MoveCommand& command);
int run(const PackPlayerCommand& command);
int run(const RenderCommand& command);
int run(const WhyCommand& command);
int run(const WhyHiddenCommand& command);
int run(const ShadersCommand& command);
int run(const ShopCommand& command);

} // namespace kiln
