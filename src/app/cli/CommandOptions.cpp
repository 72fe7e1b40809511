#include "app/cli/CommandOptions.h"

#include "app/cli/OptionKinds.h"
#include "tools/NewProject.h"

namespace kiln {
namespace {

void addTrust(CLI::App& app, bool& target)
{
    app.add_flag("--trust", target, "Let the project's plugins run, to say what they add and to import files");
}

} // namespace

void describe(CLI::App& app, EditCommand& command)
{
    CLI::Option* path = app.add_option("PATH", command.path, "A project, a scene or a model")->type_name("");
    CLI::Option* shares = addAddress(app, "--share", command.share, Address::Use::Listen,
                                     "Let others edit the scene with you, and print their invitation");
    shares->needs(path);
    app.add_option("--join", command.invitation, "Edit with someone who shares; their project comes into PATH")
        ->type_name("INVITATION")
        ->needs(path)
        ->excludes(shares);
    app.add_option("--name", command.name, "What team mates call you")->type_name("TEXT")->needs(path);
}

void describe(CLI::App& app, NewCommand& command)
{
    command.templateName = projectTemplates.front().name;
    addArgument(app, "DIR", command.folder, "A folder that is new or empty");
    app.add_option("--template", command.templateName,
                   "The game to start from; " + command.templateName + " if not given")
        ->type_name("NAME");
    std::string list = "Templates:";
    for (const ProjectTemplate& each : projectTemplates) {
        std::string name = each.name;
        name.resize(std::max<std::size_t>(name.size() + 1, 14), ' ');
        list += "\n  " + name + each.summary;
    }
    app.footer(list);
}

void describe(CLI::App& app, ImportCommand& command)
{
    addArgument(app, "FILE", command.file, "A .blend file of Blender 2.50 to 2.79, or of UPBGE 0.2");
    app.add_option("-o,--output", command.folder, "A folder that is new or empty")->type_name("DIR")->required();
    app.add_flag("--json", command.json, "Print the whole report as JSON");
}

void addPlayOptions(CLI::App& app, PlayOptions& options)
{
    app.add_flag("--headless", options.headless,
                 "Open no window, and tick as fast as possible unless the game is shared");
    addValue(app, "--ticks", options.ticks, countSyntax, "Stop after this many ticks, at 60 a second");
    addValue(app, "--seed", options.seed, countSyntax, "Draw the same random numbers as another run");
    addFile(app, "--input", options.inputFile, "Play the events of an input file");
    addOutput(app, "--record", options.recordFile, "Write what was played as an input file");
    addOutput(app, "--state", options.stateFile, "Write the last state as JSON; - is standard output");
    addOutput(app, "--screenshot", options.screenshotFile, "Write the last tick as a PNG picture");
    addValue(app, "--size", options.size, sizeSyntax, "The size of the window or picture");
    app.add_flag("--colliders", options.drawsColliders, "Draw colliders, joints and navigation meshes");
    addOutput(app, "--profile", options.profileFile, "Write where the time went, as Chrome trace events");

    CLI::Option* hosts = addAddress(app, "--host", options.host, Address::Use::Listen,
                                    "Share the game; with --headless and no --input, as a dedicated server");
    addAddress(app, "--join", options.join, Address::Use::Connect, "Play in the game that another machine hosts")
        ->excludes(hosts);
    app.add_option("--password", options.password, "What a host asks for, or a guest gives")
        ->type_name("TEXT")
        ->envname("KILN_PASSWORD");
    app.add_option("--name", options.playerName, "What the other players call this one")->type_name("TEXT");
}

void describe(CLI::App& app, PlayOptions& options)
{
    addArgument(app, "PATH", options.path, "A project's folder, or a scene");
    addPlayOptions(app, options);
    app.add_option("--link", options.link)->group("")->excludes("--headless");
}

void describe(CLI::App& app, ExportCommand& command)
{
    ExportOptions& options = command.options;
    addArgument(app, "PROJECT", options.project, "A project's folder");
    app.add_option("-o,--output", options.output, "A folder, or an archive that ends in .zip, .7z, .tar.gz or .tar.xz")
        ->type_name("DIR")
        ->required();
    addValue(app, "--platform", options.platform, platformSyntax,
             "linux, windows or macos; by default, this system or the template's");
    addFile(app, "--template", options.playerTemplate, "The player template, which another system needs");
    app.add_flag("--server", options.isServer, "Export a dedicated server, with no graphics libraries");
    app.add_flag("--force", options.ignoresFaults, "Export in spite of faults in the project or in the self-test");
    CLI::Option* skips = app.add_flag("--no-self-test", options.skipsSelfTest, "Do not play the export to test it");
    addValue(app, "--ticks", options.testTicks, countSyntax,
             "How long the self-test plays; by default 60, or as long as its recording");
    addFile(app, "--input", options.testInput, "An input file for the self-test to play")->excludes(skips);
    app.add_flag("--for-editor", command.isForEditor)->group("");
}

void describe(CLI::App& app, PackPlayerCommand& command)
{
    addFile(app, "-o,--output", command.output, "An archive that ends in .zip, .tar.gz or .tar.xz, or a folder")
        ->required();
}

void describe(CLI::App& app, RenderCommand& command)
{
    addArgument(app, "PATH", command.path, "A model, a scene or a project's folder");
    addOutput(app, "-o,--output", command.output, "The PNG picture to write")->required();
    addValue(app, "--size", command.size, sizeSyntax, "The picture's size; 1280x720 by default");
    addValue(app, "--camera-pos", command.cameraPosition, pointSyntax, "Where to look from");
    addValue(app, "--look-at", command.lookAt, pointSyntax, "What to look at");
    addValue(app, "--fov", command.fov, fovSyntax, "The vertical field of view");
    app.add_option("--pass", command.pass, "What to draw")
        ->type_name("")
        ->check(CLI::IsMember({"lit", "albedo", "normal"}));
    addValue(app, "--quality", command.quality, qualitySyntax,
             "Of shadows and effects: low, medium, or by default high");
    addValue(app, "--animation", command.animation, countSyntax, "Pose models with this animation, counted from 0");
    addValue(app, "--time", command.time, secondsSyntax, "The moment for animations and shaders");
}

void describe(CLI::App& app, BakeCommand& command)
{
    addArgument(app, "PATH", command.path, "A scene, or a project's folder for its start scene");
    app.add_flag("--for-editor", command.isForEditor)->group("");
}

void describe(CLI::App& app, WhyHiddenCommand& command)
{
    addArgument(app, "PATH", command.path, "A project's folder, or a scene");
    addArgument(app, "OBJECT", command.object, "An object's id or name");
    addValue(app, "--ticks", command.ticks, countSyntax, "Play this many ticks first");
    addValue(app, "--seed", command.seed, countSyntax, "Draw the same random numbers as another run");
    addFile(app, "--input", command.inputFile, "Play the events of an input file");
    addValue(app, "--size", command.size, sizeSyntax, "The picture's size; the game's window by default");
    app.add_flag("--json", command.json, "Print the answer as JSON");
}

void describe(CLI::App& app, WhyCommand& command)
{
    command.isNot = app.get_name() == "why-not";
    addArgument(app, "PATH", command.path, "A project's folder, or a scene");
    addArgument(app, "OBJECT", command.object, "An object's id or name");
    addArgument(app, "WHAT", command.what,
                command.isNot ? "An actuator's name, type or line" : "A property, or an actuator's name, type or line");
    addValue(app, "--ticks", command.ticks, countSyntax, "Play this many ticks first; 60 by default");
    addValue(app, "--seed", command.seed, countSyntax, "Draw the same random numbers as another run");
    addFile(app, "--input", command.inputFile, "Play the events of an input file");
    app.add_flag("--json", command.json, "Print the answer as JSON");
}

void describe(CLI::App& app, CheckCommand& command)
{
    addArgument(app, "PATH", command.path, "A project's folder, or one file");
    addTrust(app, command.trusts);
}

void describe(CLI::App& app, MaterialCommand& command)
{
    addArgument(app, "PATH", command.path, "A material, or a scene");
    app.add_option("OBJECT", command.object, "The name or id of an object in that scene")->type_name("");
}

void describe(CLI::App& app, ShadersCommand& command)
{
    addArgument(app, "PATH", command.path, "A project's folder, a scene or a material");
    app.add_flag("--json", command.json, "Print the list as JSON");
    app.add_option("--dump", command.dumpFolder, "Write every stage into this folder, as the driver gets it")
        ->type_name("DIR");
}

void describe(CLI::App& app, GraphCommand& command)
{
    addArgument(app, "FILE", command.path, "A .graph file");
}

void describe(CLI::App& app, MoveCommand& command)
{
    addArgument(app, "FROM", command.from, "A file or a folder of a project");
    addArgument(app, "TO", command.to, "Its new path, or a folder to put it in");
    app.add_flag("--relink", command.relinks, "It has been moved already; only rewrite what names it");
}

void describe(CLI::App& app, FormatCommand& command)
{
    addArgument(app, "PATH", command.path, "A folder, or one file");
}

void describe(CLI::App& app, MergeCommand& command)
{
    addArgument(app, "BASE", command.base, "The version that both sides started from");
    addArgument(app, "OURS", command.ours, "One side, which the result replaces");
    addArgument(app, "THEIRS", command.theirs, "The other side");
    app.add_option("NAME", command.name, "The file's own name, if those three are temporary copies")->type_name("");
}

void describe(CLI::App& app, DiffCommand& command)
{
    app.add_option("PATH", command.paths,
                   "Two versions of a file; or one file or folder in Git, by default the current folder")
        ->type_name("")
        ->expected(0, 2);
    app.add_option("--since", command.revision, "The commit, branch or tag to compare with; by default, HEAD")
        ->type_name("REVISION");
}

void describe(CLI::App& app, ModulesCommand& command)
{
    addArgument(app, "PATH", command.path, "A project's folder, or a scene");
}

void describe(CLI::App& app, ScriptCommand& command)
{
    addArgument(app, "FILE", command.script, "A Python file");
    app.add_option("PATH", command.path,
                   "A project's folder or a scene; by default, the project that you or the file are in")
        ->type_name("");
    addTrust(app, command.trusts);
    app.add_flag("--console", command.servesConsole)->group("");
}

void describe(CLI::App& app, ReferenceCommand& command)
{
    app.add_option("PATH", command.path, "A project, whose own components and bricks are then listed too")
        ->type_name("");
    addTrust(app, command.trusts);
}

void describe(CLI::App& app, BenchCommand& command)
{
    addArgument(app, "WORKLOAD", command.workload,
                "materials, movers, culling, lights, logic, physics, startup, characters, level, spawning, idle-key, "
                "idle-message, particles, few-particles, hud, scripts, net or editor");
    app.add_option("--scale", command.scale, "Multiply the number of objects by this, from 0.01 to 100")
        ->type_name("FACTOR")
        ->check([](const std::string& text) {
            const std::optional<double> scale = parseNumber(text);
            return scale && *scale >= 0.01 && *scale <= 100
                       ? std::string()
                       : concat("needs a number from 0.01 to 100, not '", text, "'");
        });
    app.add_flag("--json", command.json, "Print the result as JSON");
    addOutput(app, "--screenshot", command.screenshotFile, "Write the last tick as a PNG picture");
    addOutput(app, "--profile", command.profileFile, "Write where the time went, as Chrome trace events");
}

} // namespace kiln
