#include "core/base/Text.h"
#include "core/files/Installation.h"
#include "tools/export/Destination.h"
#include "tools/export/Export.h"
#include "tools/export/linux/SystemRuntime.h"
#include "tools/export/runtime/PlayerTemplate.h"
#include "tools/export/runtime/QmlModules.h"

#include <algorithm>

namespace kiln {
namespace shipping {
namespace {

/// A part leaves out what it always comes with. One for a language that is not installed is left out whole.
template <class Gather> Shipment gatherParts(const Gather& gather, const Job& job)
{
    Shipment all;
    all.write(PlayerTemplate::fileName, PlayerTemplate::ownText(), Group::Notices);
    std::map<RuntimePart, Shipment> parts;
    Needs needs{.takesAll = true, .usesItalics = true, .qmlModules = qmlImportsBelow(dataPath("qml"))};
    needs.qmlModules.insert({{"QtQuick.Controls", {}}, {"QtQuick.Layouts", {}}});
    for (const RuntimePartInfo& info : runtimeParts) {
        job.tell(concat("Gathering the part for ", info.purpose));
        needs.parts = {info.part};
        const bool isOptional = info.part > RuntimePart::Python;
        Diagnostics said([&](Diagnostic each) {
            each.severity = isOptional ? Severity::Warning : each.severity;
            job.diagnostics.report(each);
        });
        Shipment& part = parts[info.part];
        gather(part, needs, Job{said, job.cancelled, job.tell, job.work});

        const bool isNeverOnServers = info.part == RuntimePart::Interfaces || info.part == RuntimePart::Forms;
        for (const auto& [path, item] : part.items()) {
            const bool isThere = info.part > RuntimePart::Player && parts[RuntimePart::Player].items().contains(path)
                                 && (isNeverOnServers || parts[RuntimePart::Server].items().contains(path));
            if (!isThere && !said.hasErrors())
                all.add(concat(info.folder, '/', path), item);
        }
    }
    return all;
}

/// CMake lays it out on the systems that have tools to deploy Qt.
[[maybe_unused]] Shipment installedTemplate(const Job& job)
{
    Shipment all;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(dataPath("player"), ignored)) {
        const std::string path = entry.path().lexically_relative(dataPath("player")).generic_string();
        if (entry.is_symlink(ignored))
            all.add(path, {.bytes = read_symlink(entry.path(), ignored).generic_string(), .isLink = true});
        else if (entry.is_regular_file(ignored))
            all.copy(path, entry.path(), Group::Player);
    }
    if (all.items().empty())
        job.diagnostics.error({{dataPath("player").string()}, "there is no template here; `cmake --install` makes it"});
    return all;
}

} // namespace
} // namespace shipping

Result<> packPlayerTemplate(const std::filesystem::path& output, const shipping::Job& job)
{
    using namespace shipping;
    Destination destination(output, PlayerTemplate::fileName);
    if (const Result<> isFree = destination.check(); !isFree)
        return isFree;
    Shipment shipment;
    if constexpr (os::platform == os::Platform::Linux)
        shipment = gatherParts(addSystemRuntime, job);
    else
        shipment = installedTemplate(job);
    if (job.diagnostics.hasErrors())
        return Error{{output.string()}, "not written, because of the faults above"};
    job.tell("Writing");
    const Result<std::filesystem::path> staged = destination.stage();
    const Result<> written = staged ? shipment.writeTo(*staged, job.cancelled) : staged.error();
    return written ? destination.commit(job.cancelled) : written;
}

} // namespace kiln
