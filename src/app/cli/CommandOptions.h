#pragma once

#include "app/cli/Commands.h"

// The arguments and options of each command.

namespace kiln {

void describe(CLI::App& app, EditCommand& command);
void describe(CLI::App& app, NewCommand& command);
void describe(CLI::App& app, ImportCommand& command);
void describe(CLI::App& app, PlayOptions& options);
void describe(CLI::App& app, ExportCommand& command);
void describe(CLI::App& app, PackPlayerCommand& command);
void describe(CLI::App& app, RenderCommand& command);
void describe(CLI::App& app, BakeCommand& command);
void describe(CLI::App& app, WhyHiddenCommand& command);
void describe(CLI::App& app, WhyCommand& command);
void describe(CLI::App& app, CheckCommand& command);
void describe(CLI::App& app, MaterialCommand& command);
void describe(CLI::App& app, ShadersCommand& command);
void describe(CLI::App& app, GraphCommand& command);
void describe(CLI::App& app, MoveCommand& command);
void describe(CLI::App& app, FormatCommand& command);
void describe(CLI::App& app, MergeCommand& command);
void describe(CLI::App& app, DiffCommand& command);
void describe(CLI::App& app, ModulesCommand& command);
void describe(CLI::App& app, ScriptCommand& command);
void describe(CLI::App& app, ReferenceCommand& command);
void describe(CLI::App& app, BenchCommand& command);

/// Those of `kiln play` that an exported game has too.
void addPlayOptions(CLI::App& app, PlayOptions& options);

} // namespace kiln
