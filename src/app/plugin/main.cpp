// Asks a plugin what it adds, or has it import a file, so that its crash or endless loop costs only this process.
//
//     kiln-plugin LIBRARY OUTPUT
//     kiln-plugin LIBRARY OUTPUT ENDING INPUT

#include "core/system/System.h"

#include <kiln/plugin.h>

#include <fstream>
#include <iostream>
#include <string>

namespace {

int refuse(const std::string& why)
{
    std::cerr << why << '\n';
    return 1;
}

} // namespace

int main(int argc, char** argv)
{
    if (argc != 3 && argc != 5)
        return 1 + refuse("kiln-plugin loads plugins for Kiln's other programs, which start it themselves.");
    const kiln::Result<void*> library = kiln::os::loadLibrary(argv[1]);
    if (!library)
        return refuse("it cannot be loaded: " + library.error().message);
    const auto find = [&library](const char* name) { return kiln::os::findSymbol(*library, name); };
    const auto version = reinterpret_cast<decltype(&kiln_plugin_version)>(find("kiln_plugin_version"));
    const auto describe = reinterpret_cast<decltype(&kiln_plugin_describe)>(find("kiln_plugin_describe"));
    const auto convert = reinterpret_cast<decltype(&kiln_plugin_import)>(find("kiln_plugin_import"));
    if (version && (version() < 1 || version() > KILN_PLUGIN_VERSION))
        return refuse("it is for version " + std::to_string(version())
                      + " of the interface for plugins, and this Kiln has version "
                      + std::to_string(KILN_PLUGIN_VERSION) + "; build it again with this Kiln's headers");
    if (!version || !describe || (argc == 5 && !convert))
        return refuse("it is no plugin: it has no KILN_PLUGIN");
    if (argc == 5) {
        const char* fault = convert(argv[3], argv[4], argv[2]);
        return fault ? refuse(fault) : 0;
    }
    return std::ofstream(argv[2]) << describe() << std::flush ? 0 : refuse("its description cannot be written");
}
