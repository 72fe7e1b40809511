#include "app/cli/Commands.h"

#include "core/base/Address.h"
#include "core/base/Text.h"
#include "core/files/Project.h"
#include "tools/NewProject.h"

#include <CLI/CLI.hpp>

#include <algorithm>
#include <cstdio>

namespace kiln {
namespace {

constexpr int maxPixels = 16384;

std::optional<PixelSize> parseSize(std::string_view text)
{
    const std::string lower = lowerCase(text);
    const std::vector<std::string_view> parts = split(lower, 'x');
    const std::int64_t width = parseInteger(parts.front()).value_or(0);
    const std::int64_t height = parseInteger(parts.back()).value_or(0);
    if (parts.size() != 2 || std::min(width, height) < 1 || std::max(width, height) > maxPixels)
        return std::nullopt;
    return PixelSize{static_cast<int>(width), static_cast<int>(height)};
}

std::optional<float> parseFloat(std::string_view text)
{
    const std::optional<double> number = parseNumber(trim(text));
    return number && std::abs(*number) < 1e30 ? std::optional(static_cast<float>(*number)) : std::nullopt;
}

std::optional<float> parseFov(std::string_view text)
{
    const std::optional<float> degrees = parseFloat(text);
    return degrees > 0.0f && degrees < 180.0f ? degrees : std::nullopt;
}

std::optional<glm::vec3> parsePoint(std::string_view text)
{
    const std::vector<std::string_view> parts = split(text, ',');
    if (parts.size() != 3
        || !std::ranges::all_of(parts, [](std::string_view part) { return parseFloat(part).has_value(); }))
        return std::nullopt;
    return glm::vec3(*parseFloat(parts[0]), *parseFloat(parts[1]), *parseFloat(parts[2]));
}

std::optional<std::uint64_t> parseCount(std::string_view text)
{
    const std::optional<std::int64_t> number = parseInteger(text);
    return number >= 0 ? std::optional<std::uint64_t>(*number) : std::nullopt;
}

std::optional<Quality> parseQuality(std::string_view text)
{
    constexpr std::array<std::string_view, 4> names{"auto", "low", "medium", "high"};
    const auto* found = std::ranges::find(names, text);
    return found == names.end() ? std::nullopt : std::optional(static_cast<Quality>(found - names.begin()));
}

std::optional<os::Platform> parsePlatform(std::string_view text)
{
    return platformNamed(lowerCase(text));
}

/// How an option's value is written and read. Kiln's own parsers are stricter than CLI11's, and ignore the locale.
template <class T> struct Syntax {
    const char* placeholder;
    const char* description;
    std::optional<T> (*parse)(std::string_view);
};

constexpr Syntax<PixelSize> sizeSyntax{"WxH", "a size such as 1280x720, at most 16384 each way", parseSize};
constexpr Syntax<glm::vec3> pointSyntax{"X,Y,Z", "three numbers such as 0,-5,2", parsePoint};
constexpr Syntax<std::uint64_t> countSyntax{"N", "a whole number from 0", parseCount};
constexpr Syntax<Quality> qualitySyntax{"LEVEL", "auto, low, medium or high", parseQuality};
constexpr Syntax<os::Platform> platformSyntax{"SYSTEM", "linux, windows or macos", parsePlatform};
constexpr Syntax<float> fovSyntax{"DEG", "an angle between 0 and 180", parseFov};
constexpr Syntax<float> secondsSyntax{"S", "a number of seconds", parseFloat};

template <class Target, class T>
void addValue(CLI::App& app, const std::string& name, Target& target, const Syntax<T>& syntax, const std::string& help)
{
    const auto store = [name, &target, &syntax](const std::string& text) {
        const std::optional<T> value = syntax.parse(text);
        if (!value)
            throw CLI::ValidationError(concat(name, " needs ", syntax.description, ", not '", text, "'"));
        const T& parsed = *value;
        target = parsed;
    };
    app.add_option_function<std::string>(name, store, help)->type_name(syntax.placeholder);
}

CLI::Option* addFile(CLI::App& app, const std::string& name, std::string& target, const std::string& help)
{
    return app.add_option(name, target, help)->type_name("FILE");
}

/// Refuses a name that would overwrite one of a project's own files, or that promises another kind of picture.
CLI::Option* addOutput(CLI::App& app, const std::string& name, std::string& target, const std::string& help)
{
    return addFile(app, name, target, help)->check([](const std::string& path) {
        const std::string lower = lowerCase(path);
        const bool isSource = assetKindOf(path) != AssetKind::None || lower.ends_with(Project::fileName);
        return isSource && !lower.ends_with(".png")
                   ? concat("'", path, "' is named as another kind of file than is written")
                   : std::string();
    });
}

CLI::Option* addAddress(CLI::App& app, const std::string& name, std::optional<std::string>& target, Address::Use use,
                        const std::string& help)
{
    const auto store = [name, &target, use](const std::string& text) {
        if (const Result<Address> address = Address::parse(text, use); !address)
            throw CLI::ValidationError(concat(name, ": ", address.error().message));
        target = text;
    };
    return app.add_option_function<std::string>(name, store, help)
        ->type_name(use == Address::Use::Listen ? "[ADDRESS:]PORT" : "HOST:PORT");
}

void addArgument(CLI::App& app, const std::string& name, std::string& target, const std::string& help)
{
    app.add_option(name, target, help)->type_name("")->required();
}

void addTrust(CLI::App& app, bool& target)
{
    app.add_flag("--trust", target, "Let the project's plugins run, to say what they add and to import files");
}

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
    app.add_option("-o,--output", options.output, "A folder, or an archive that ends in .zip, .tar.gz or .tar.xz")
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
