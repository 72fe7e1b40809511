#pragma once

#include "app/cli/ShopCommand.h"
#include "core/draw/Quality.h"
#include "game/PlayOptions.h"
#include "tools/export/ExportOptions.h"

#include <glm/vec3.hpp>

#include <variant>

namespace kiln {

inline constexpr int exitBadInput = 1;
inline constexpr int exitBadUsage = 2;

/// The command line has been dealt with: help was shown, or it was wrong.
struct ExitNow {
    int status = 0;
};

struct EditCommand {
    std::string path;                 ///< Empty for the last project, or else the sample game.
    std::optional<std::string> share; ///< Where to listen for team mates.
    std::string invitation;           ///< To join with. `path` is then the folder that the project comes into.
    std::string name;
};

struct NewCommand {
    std::string folder;
    std::string templateName;
};

struct ImportCommand {
    std::string file;
    std::string folder;
    bool json = false;
};

struct RenderCommand {
    std::string path;
    std::string output;
    PixelSize size{1280, 720};
    std::optional<glm::vec3> cameraPosition;
    std::optional<glm::vec3> lookAt;
    std::optional<float> fov;
    std::string pass = "lit";
    Quality quality = Quality::High;
    std::optional<unsigned> animation;
    std::optional<float> time;
};

struct BakeCommand {
    std::string path;
    bool isForEditor = false; ///< Progress goes to standard output, and the scene is left alone.
};

struct ExportCommand {
    ExportOptions options;
    bool isForEditor = false; ///< Steps, faults and the result go to standard output, as lines of JSON.
};

struct PackPlayerCommand {
    std::string output;
};

struct WhyHiddenCommand {
    std::string path;
    std::string object;
    std::uint64_t ticks = 0;
    std::optional<std::uint64_t> seed;
    std::string inputFile;
    std::optional<PixelSize> size;
    bool json = false;
};

struct WhyCommand {
    std::string path;
    std::string object;
    std::string what;
    std::uint64_t ticks = 60;
    std::optional<std::uint64_t> seed;
    std::string inputFile;
    bool json = false;
    bool isNot = false;
};

struct CheckCommand {
    std::string path;
    bool trusts = false;
};

struct MaterialCommand {
    std::string path;
    std::string object;
};

struct ShadersCommand {
    std::string path;
    bool json = false;
    std::string dumpFolder;
};

struct GraphCommand {
    std::string path;
};

struct FormatCommand {
    std::string path;
};

struct MoveCommand {
    std::string from;
    std::string to;
    bool relinks = false;
};

struct MergeCommand {
    std::string base;
    std::string ours;
    std::string theirs;
    std::string name; ///< The file's path in the project, where the three are temporary copies.
};

struct DiffCommand {
    /// Two files to compare, or else at most one file or folder to compare with `revision`.
    std::vector<std::string> paths;
    std::string revision = "HEAD";
};

struct ModulesCommand {
    std::string path;
};

struct ScriptCommand {
    std::string script;
    std::string path; ///< Empty for the nearest project.
    bool trusts = false;
    bool servesConsole = false; ///< For the editor. `script` is then the project's folder.
};

struct ReferenceCommand {
    std::string path; ///< Empty for Kiln's own types alone.
    bool trusts = false;
};

struct BenchCommand {
    std::string workload;
    double scale = 1.0;
    bool json = false;
    std::string screenshotFile;
    std::string profileFile;
};

using Command = std::variant<ExitNow, EditCommand, NewCommand, PlayOptions, RenderCommand, WhyHiddenCommand, WhyCommand,
                             CheckCommand, ShadersCommand, MaterialCommand, GraphCommand, FormatCommand, ModulesCommand,
                             MoveCommand, ScriptCommand, ReferenceCommand, BenchCommand, BakeCommand, ExportCommand,
                             PackPlayerCommand, ImportCommand, MergeCommand, DiffCommand, ShopCommand>;

/// Reads the arguments of `kiln`, which hands them on unchanged to the program that does the work.
Command parseCommandLine(int argc, char** argv);

/// Reads those of an exported game: the options of `kiln play`, with no path.
Command parseGameOptions(int argc, char** argv);

/// For a program that was started by hand with a command that is not its own.
int refuseCommand(const Command& command);

} // namespace kiln
