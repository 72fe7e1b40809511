#include "app/launch/Environment.h"

#include "core/system/System.h"

#include <algorithm>
#include <clocale>
#include <cstring>

#include <gnu/libc-version.h>
#include <langinfo.h>

namespace kiln {
namespace {

namespace fs = std::filesystem;

std::string variable(const char* name)
{
    const char* value = std::getenv(name);
    return value ? value : "";
}

/// The system's graphics and sound drivers load some libraries that the game loads too, and may need newer ones than
/// it has. So those are in lib/spare, and count only where the system has none.
void findLibraries(const fs::path& root)
{
    // The loader reads $ORIGIN as each program's own folder, so a browser that the game opens gets none of these.
    std::error_code ignored;
    const std::string own = fs::exists("/proc/self/exe", ignored) ? "$ORIGIN/../lib" : (root / "lib").string();
    std::string path = own;
    if (const std::string given = variable("LD_LIBRARY_PATH"); !given.empty())
        path += ':' + given;

    const fs::path system = os::fileOfCode(gnu_get_libc_version()).parent_path();
    const auto isMissing = [&](const fs::path& spare) { return !fs::exists(system / spare.filename(), ignored); };
    if (std::ranges::any_of(fs::directory_iterator(root / "lib/spare", ignored), isMissing))
        path += ':' + system.string() + ':' + own + "/spare";
    os::setEnvironment("LD_LIBRARY_PATH", path);
}

/// Java finds no file with a name beyond ASCII unless the locale is UTF-8, and installed.
void useUtf8()
{
    if (std::setlocale(LC_ALL, "") && std::strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        return;
    for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        if (const std::string language = variable(name); !language.empty()) {
            os::setEnvironment("LANGUAGE", language);
            break;
        }
    }
    os::setEnvironment("LC_ALL", "C.UTF-8");
}

} // namespace

void prepareLinuxEnvironment(const fs::path& root)
{
    findLibraries(root);
    useUtf8();
    // These name the plugins of the desktop's own Qt.
    for (const char* name : {"QT_PLUGIN_PATH", "QT_QPA_PLATFORM_PLUGIN_PATH", "QT_QPA_PLATFORMTHEME",
                             "QML2_IMPORT_PATH", "QT_QUICK_CONTROLS_STYLE", "QT_STYLE_OVERRIDE"})
        unsetenv(name);
    os::setEnvironment("QT_QPA_PLATFORM", "xcb");
    if (std::error_code ignored; fs::exists(root / "share/fonts/fonts.conf", ignored))
        os::setEnvironment("FONTCONFIG_FILE", (root / "share/fonts/fonts.conf").string());
}

} // namespace kiln
