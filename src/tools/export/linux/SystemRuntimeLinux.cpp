#include "core/base/Text.h"
#include "core/files/Installation.h"
#include "core/programs/Programs.h"
#include "tools/export/linux/Gathering.h"
#include "tools/export/linux/SystemRuntime.h"
#include "tools/export/runtime/QmlModules.h"

#include <QLibraryInfo>

namespace kiln::shipping {
namespace {

std::filesystem::path qtFolder(QLibraryInfo::LibraryLocation which)
{
    return QLibraryInfo::location(which).toStdString();
}

void gatherQtPlugins(Gathering& gathering)
{
    const Needs& needs = gathering.needs;
    // eglfs draws the screenshots of a game with no display.
    StringList names{"platforms/libqxcb",
                     "platforms/libqeglfs",
                     "platforms/libqoffscreen",
                     "xcbglintegrations/libqxcb-glx-integration",
                     "xcbglintegrations/libqxcb-egl-integration",
                     "platforminputcontexts/libcomposeplatforminputcontextplugin"};
    if (needs.has(RuntimePart::Interfaces) || needs.takesAll)
        names.emplace_back("platforminputcontexts/libibusplatforminputcontextplugin");
    constexpr std::pair<const char*, const char*> formats[] = {{".jpg", "jpeg"}, {".jpeg", "jpeg"}, {".gif", "gif"},
                                                               {".ico", "ico"},  {".svg", "svg"},   {".svgz", "svg"}};
    for (const auto& [ending, plugin] : formats) {
        if (needs.takesAll || (needs.has(RuntimePart::Interfaces) && needs.pictureEndings.contains(ending)))
            names.push_back(concat("imageformats/libq", plugin));
    }

    const std::filesystem::path folder = qtFolder(QLibraryInfo::PluginsPath);
    Gathering::Paths plugins;
    for (const std::string& name : names) {
        if (gathering.take(concat("lib/qt/plugins/", name, ".so"), folder / (name + ".so"), Group::Qt, "the player"))
            plugins.push_back(folder / (name + ".so"));
    }
    gathering.takeLibrariesOf(plugins, Group::Qt);
    gathering.shipment.write("bin/qt.conf", "[Paths]\nPrefix = ../lib/qt\n", Group::Qt);
    gathering.homes.push_back(folder);
}

void gatherQmlModules(Gathering& gathering)
{
    const std::filesystem::path folder = qtFolder(QLibraryInfo::Qml2ImportsPath);
    QmlModules modules(folder);
    const Needs::Names missing = modules.use(gathering.needs.qmlModules);
    // Compiling the QML has told of most already.
    for (const auto& [name, place] : gathering.job.diagnostics.hasErrors() ? Needs::Names() : missing)
        gathering.job.diagnostics.error({place, concat("the QML module ", name, " is not installed")});
    Gathering::Paths plugins;
    gathering.shipment.copyFolder("lib/qt/qml", folder, Group::Qt, [&](const std::string& path) {
        if (modules.isUsed(path) && path.ends_with(".so"))
            plugins.push_back(folder / path);
        return modules.isUsed(path);
    });
    gathering.borrowed.insert(plugins.begin(), plugins.end());
    gathering.takeLibrariesOf(plugins, Group::Qt);
    gathering.homes.push_back(folder);
}

void gatherPart(Gathering& gathering, RuntimePart part)
{
    switch (part) {
    case RuntimePart::Base: return gathering.takeOwn("play", programPath("kiln-launch"), Group::Player);
    case RuntimePart::Server: return gathering.takeOwn("bin/kiln-server", programPath("kiln-server"), Group::Player);
    case RuntimePart::Player:
        gathering.takeOwn("bin/kiln-player", programPath("kiln-player"), Group::Player);
        gatherQtPlugins(gathering);
        if (gathering.needs.usesGamepads || gathering.needs.takesAll)
            gathering.takeLibrary("libSDL2-2.0.so.0", Group::Libraries, "gamepads");
        return gatherFonts(gathering);
    case RuntimePart::Interfaces: return gatherQmlModules(gathering);
    case RuntimePart::Forms:
        return gathering.takeOwn("lib/kiln/libkiln-forms.so", libraryPath("kiln/libkiln-forms.so"), Group::Player);
    case RuntimePart::Python: return gatherPython(gathering);
    case RuntimePart::Java: return gatherJava(gathering);
    case RuntimePart::CSharp: return gatherMono(gathering);
    case RuntimePart::Patches:
        const std::filesystem::path program = findProgram("pd");
        return gathering.takeLinked("bin/pd", program.empty() ? "pd" : program, Group::PureData, "patches");
    }
}

} // namespace

SystemPlaces addSystemRuntime(Shipment& shipment, const Needs& needs, const Job& job)
{
    Gathering gathering{shipment, needs, job};
    for (const RuntimePart part : needs.parts)
        gatherPart(gathering, part);
    gathering.takeLibrariesOf(needs.nativeFiles, Group::Libraries);
    gatherNotices(gathering);
    return {gathering.homes, gathering.fontFolders};
}

} // namespace kiln::shipping
