// The run times of Python, Java and C#.

#include "core/base/Text.h"
#include "core/files/CachedFolder.h"
#include "core/files/FileIo.h"
#include "core/files/FileWatch.h"
#include "core/files/Installation.h"
#include "core/programs/Programs.h"
#include "script/languages/Languages.h"
#include "tools/export/PythonHelper.h"
#include "tools/export/linux/Elf.h"
#include "tools/export/linux/Gathering.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace kiln::shipping {
namespace {

namespace fs = std::filesystem;

void takeRuntimeFolder(Gathering& gathering, const std::string& path, const fs::path& folder, Group group)
{
    Gathering::Paths libraries;
    gathering.shipment.copyFolder(path, folder, group, [&](const std::string& file) {
        if (file.ends_with(".so"))
            libraries.push_back(folder / file);
        return file != ".key";
    });
    gathering.takeLibrariesOf(libraries, group, folder);
}

Result<std::string> runJavaTool(const fs::path& home, const std::string& tool, StringList words, const Job& job)
{
    words.insert(words.begin(), {(home / "bin" / tool).string(), "-J-XX:TieredStopAtLevel=1"});
    const Result<ProgramRun> run = runProgram(words, std::chrono::minutes(10), &job.cancelled);
    if (!run || run->status != 0)
        return Error{{},
                     concat("Java's ", tool, ' ', run ? concat("failed: ", trim(run->output)) : run.error().message)};
    return std::string(split(trim(run->output), '\n').back()); // It may have told of its environment first.
}

/// Java loads these as services, which jdeps does not follow. The names in a class tell that it may need one.
std::string javaProvidersFor(const fs::path& home, const Needs::Paths& folders)
{
    constexpr std::pair<const char*, const char*> providers[] = {
        {"java/util/Locale", "jdk.localedata"},       {"java/util/random/", "jdk.random"},
        {"java/nio/charset/Charset", "jdk.charsets"}, {"java/nio/file/FileSystems", "jdk.zipfs"},
        {"javax/net/ssl/", "jdk.crypto.ec"},          {"java/net/http/", "jdk.crypto.ec"}};
    std::string classes;
    std::error_code ignored;
    for (const fs::path& folder : folders) {
        for (const fs::path& file : fs::recursive_directory_iterator(folder, ignored)) {
            const bool isTheGames = file.extension() == ".class" && !isWithin(file, folder / "kiln");
            if (const Result<std::string> bytes = isTheGames ? readBytes(file) : Error())
                classes += *bytes;
        }
    }
    std::string modules;
    for (const auto& [sign, module] : providers) {
        if (classes.find(sign) != std::string::npos && fs::exists(home / "jmods" / concat(module, ".jmod"), ignored))
            modules += concat(',', module);
    }
    return modules;
}

/// A run time of just those modules that the game's classes use.
Result<fs::path> linkJava(const fs::path& home, const Needs& needs, const Job& job)
{
    if (home.empty())
        return Error{{}, "Java's run time is made by a JDK; on Debian, install default-jdk-headless"};
    StringList words{"--ignore-missing-deps", "--print-module-deps"};
    words.insert(words.end(), needs.javaFolders.begin(), needs.javaFolders.end());
    Result<std::string> modules =
        needs.javaFolders.empty() ? std::string("java.base") : runJavaTool(home, "jdeps", words, job);
    if (!modules)
        return modules.error();
    *modules += javaProvidersFor(home, needs.javaFolders);
    const CachedFolder cached("java", concat(home.string(), FileStamp::of(home / "lib/modules").text(), *modules));
    return cached.make([&](const fs::path& folder) -> Result<> {
        std::error_code ignored;
        fs::remove(folder, ignored); // jlink insists on making it.
        const Result<std::string> linked =
            runJavaTool(home, "jlink",
                        {"--add-modules", *modules, "--strip-java-debug-attributes", "--strip-native-commands",
                         "--no-header-files", "--no-man-pages", "--output", folder.string()},
                        job);
        return linked ? Result<>() : linked.error();
    });
}

/// An assembly keeps the names of those that it uses among its other strings, each between zeros.
void takeAssembliesUsedBy(Gathering& gathering, const fs::path& assembly, const fs::path& folder)
{
    const Result<std::string> bytes = readBytes(assembly);
    std::error_code ignored;
    for (const fs::path& other : fs::directory_iterator(folder, ignored)) {
        const std::string path = "lib/mono/4.5/" + other.filename().string();
        if (other.extension() != ".dll" || gathering.shipment.items().contains(path) || !bytes
            || bytes->find(concat('\0', other.stem().string(), '\0')) == std::string::npos)
            continue;
        if (gathering.take(path, other, Group::CSharp, "C#") && other.stem() != "mscorlib")
            takeAssembliesUsedBy(gathering, other, folder);
    }
}

} // namespace

void gatherPython(Gathering& gathering)
{
    gathering.takeOwn("lib/kiln/libkiln-python.so", libraryPath("kiln/libkiln-python.so"), Group::Python);
    StringList modules;
    for (const Needs::Names* names : {&gathering.needs.standardModules, &gathering.needs.installedModules})
        std::ranges::transform(*names, std::back_inserter(modules), [](const auto& each) { return each.first; });
    const fs::path folder = gathering.job.work / "python";
    const Result<nlohmann::json> taken = askPythonHelper(
        "bundle", {{"folder", folder.string()}, {"modules", modules}, {"all", gathering.needs.takesAll}},
        gathering.job);
    if (!taken)
        return gathering.job.diagnostics.error(taken.error());
    takeRuntimeFolder(gathering, "lib/python", folder, Group::Python);
    for (const nlohmann::json& file : *taken) {
        gathering.borrowed.insert(file.get<std::string>());
        gathering.homes.push_back(fs::path(file.get<std::string>()).parent_path());
    }
}

void gatherJava(Gathering& gathering)
{
    const fs::path home = script::javaHome();
    const Result<fs::path> image = linkJava(home, gathering.needs, gathering.job);
    if (!image)
        return gathering.job.diagnostics.error(image.error());
    takeRuntimeFolder(gathering, "lib/java", *image, Group::Java);
    gathering.borrowed.insert(home / "lib/server/libjvm.so");
    gathering.homes.push_back(home);
}

void gatherMono(Gathering& gathering)
{
    const std::string name = "libmonosgen-2.0.so.1";
    gathering.takeLibrary(name, Group::CSharp, "C#");
    const fs::path libraries = findSystemLibrary(name).parent_path();
    const fs::path assemblies = libraries / "mono/4.5";
    if (libraries.empty()
        || !gathering.take("lib/mono/4.5/mscorlib.dll", assemblies / "mscorlib.dll", Group::CSharp, "C#"))
        return;
    for (const std::string helper : {"libmono-native.so", "libMonoPosixHelper.so"})
        gathering.takeLinked("lib/" + helper, libraries / helper, Group::CSharp, "C#");
    for (const fs::path& assembly : gathering.needs.assemblies)
        takeAssembliesUsedBy(gathering, assembly, assemblies);
    if (gathering.needs.takesAll)
        takeAssembliesUsedBy(gathering, assemblies / "System.Core.dll", assemblies);
    gathering.shipment.write("lib/mono/config",
                             "<configuration>\n"
                             "  <dllmap dll=\"libc\" target=\"libc.so.6\"/>\n"
                             "  <dllmap dll=\"System.Native\" target=\"libmono-native.so\"/>\n"
                             "  <dllmap dll=\"MonoPosixHelper\" target=\"libMonoPosixHelper.so\"/>\n"
                             "</configuration>\n",
                             Group::CSharp);
    gathering.homes.insert(gathering.homes.end(), {libraries / "mono", "/etc/mono"});
    std::error_code ignored;
    std::ranges::copy_if(
        fs::directory_iterator(libraries, ignored), std::back_inserter(gathering.homes),
        [](const fs::path& file) { return lowerCase(file.filename().string()).starts_with("libmono"); });
}

} // namespace kiln::shipping
