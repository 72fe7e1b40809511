#include "app/cli/Commands.h"

#include "app/cli/CommandOptions.h"
#include "core/base/Text.h"
#include "core/reflect/Value.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstdio>

namespace kiln {
namespace {

template <class T> void addCommand(CLI::App& app, Command& chosen, const std::string& name, const std::string& help)
{
    CLI::App& sub = *app.add_subcommand(name, help)->group("Commands");
    const auto command = std::make_shared<T>();
    describe(sub, *command);
    sub.callback([&chosen, command] { chosen = *command; });
}

/// A bare word that is no file was probably meant as a command.
void rejectMisspeltCommand(const CLI::App& app, const std::string& word)
{
    StringList names;
    for (const CLI::App* sub : app.get_subcommands({}))
        names.push_back(sub->get_name());
    const bool isBare = !word.empty() && !word.starts_with('-') && word.find_first_of("./\\") == std::string::npos;
    if (std::error_code ignored;
        !isBare || std::ranges::count(names, word) > 0 || std::filesystem::exists(word, ignored))
        return;
    throw CLI::ValidationError(concat("'", word, "' is neither a command nor a file", didYouMean(word, names)));
}

} // namespace

Command parseCommandLine(int argc, char** argv)
{
    CLI::App app("Kiln, a 3D game engine. With no command, opens PATH or a sample game in the editor.", "kiln");
    app.set_version_flag("--version", "Kiln " KILN_VERSION);
    app.require_subcommand(0, 1);
    EditCommand edit;
    describe(app, edit);

    Command chosen = ExitNow{};
    addCommand<NewCommand>(app, chosen, "new", "Make a playable project");
    addCommand<ImportCommand>(app, chosen, "import", "Turn a game of the Blender Game Engine into a project");
    addCommand<PlayOptions>(app, chosen, "play", "Play a project or a scene");
    addCommand<RenderCommand>(app, chosen, "render", "Draw a model, a scene or a .texture file to a picture");
    addCommand<BakeCommand>(app, chosen, "bake", "Bake the light of a scene's static meshes");
    addCommand<ExportCommand>(app, chosen, "export", "Write a game that plays where Kiln is not installed");
    addCommand<PackPlayerCommand>(app, chosen, "pack-player",
                                  "Write the template with which other systems export for this one");
    addCommand<WhyCommand>(app, chosen, "why", "Play, and trace a property's change or an actuator back to its cause");
    addCommand<WhyCommand>(app, chosen, "why-not", "Play, and name what keeps an actuator idle");
    addCommand<WhyHiddenCommand>(app, chosen, "why-hidden", "Measure why the game's camera does not show an object");
    addCommand<CheckCommand>(app, chosen, "check",
                             "Report every broken reference, brick, shader, script and HUD, running none");
    addCommand<MaterialCommand>(app, chosen, "material", "Print a material's shader, uniforms and textures as JSON");
    addCommand<ShadersCommand>(app, chosen, "shaders", "List the GPU programs that a project, scene or material needs");
    addCommand<GraphCommand>(app, chosen, "graph", "Print the surface shader that a node graph stands for");
    addCommand<FormatCommand>(app, chosen, "fmt", "Rewrite files in canonical form");
    addCommand<MoveCommand>(app, chosen, "mv", "Rename or move a file, and rewrite all that names it");
    addCommand<DiffCommand>(app, chosen, "diff", "Tell what has changed, object by object");
    addCommand<MergeCommand>(app, chosen, "merge", "Merge two versions of a file by object and field, as Git's driver");
    addCommand<ShopCommand>(app, chosen, "shop", "Find, install, update, remove and publish packages");
    addCommand<ModulesCommand>(app, chosen, "modules",
                               "Write the modules that logic names and that are missing, with their build files");
    addCommand<ScriptCommand>(app, chosen, "script", "Edit a project with Python");
    addCommand<ReferenceCommand>(app, chosen, "reference", "Print every component, setting, brick and key as Markdown");
    addCommand<BenchCommand>(app, chosen, "bench", "Time a standard workload");
    try {
        // The folder of someone who joins is usually new.
        if (std::none_of(argv, argv + argc, [](std::string_view word) { return word.starts_with("--join"); }))
            rejectMisspeltCommand(app, argc > 1 ? argv[1] : "");
        app.parse(argc, argv);
        if (!edit.path.empty() && !app.get_subcommands().empty())
            throw CLI::ExtrasError({edit.path});
    } catch (const CLI::ParseError& fault) {
        return ExitNow{app.exit(fault) == 0 ? 0 : exitBadUsage};
    }
    return app.get_subcommands().empty() ? edit : chosen;
}

Command parseGameOptions(int argc, char** argv)
{
    CLI::App app("Plays the game.", "play");
    PlayOptions options;
    addPlayOptions(app, options);
    app.add_flag("--version", options.showsVersion, "Print the game's title and version");
    if (os::platform == os::Platform::Linux)
        app.add_flag("--add-to-menu", options.addsToMenu, "Put the game in the desktop's menu, from where it lies now");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& fault) {
        return ExitNow{app.exit(fault) == 0 ? 0 : exitBadUsage};
    }
    return options;
}

int refuseCommand(const Command& command)
{
    if (const auto* exit = std::get_if<ExitNow>(&command))
        return exit->status;
    std::fputs("this program is a part of Kiln; run `kiln` instead\n", stderr);
    return exitBadUsage;
}

} // namespace kiln
