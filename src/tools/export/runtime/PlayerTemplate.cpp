#include "tools/export/runtime/PlayerTemplate.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/formats/SettingsFile.h"
#include "core/reflect/TypeBuilder.h"
#include "tools/export/Archive.h"
#include "tools/export/ExportOptions.h"
#include "tools/export/Job.h"
#include "tools/export/Shipment.h"
#include "tools/export/runtime/QmlModules.h"

namespace kiln::shipping {
namespace {

namespace fs = std::filesystem;

struct TemplateLabel {
    std::string platform;
    std::string release;

    static void describe(TypeBuilder<TemplateLabel>& type)
    {
        type.name("Template");
        type.field("platform", &TemplateLabel::platform);
        type.field("kiln", &TemplateLabel::release);
    }
};

/// An archive may have it in a folder or a few.
fs::path findTemplateTop(const fs::path& folder, bool searches)
{
    std::error_code ignored;
    if (!searches || fs::exists(folder / PlayerTemplate::fileName, ignored))
        return folder;
    for (const fs::path& file : fs::recursive_directory_iterator(folder, ignored)) {
        if (file.filename() == PlayerTemplate::fileName)
            return file.parent_path();
    }
    return folder;
}

Group groupInTemplate(RuntimePart part, const std::string& path)
{
    if (path.starts_with("licences/"))
        return Group::Notices;
    if (path.starts_with("share/fonts/"))
        return Group::Fonts;
    switch (part) {
    case RuntimePart::Python: return Group::Python;
    case RuntimePart::Java: return Group::Java;
    case RuntimePart::CSharp: return Group::CSharp;
    case RuntimePart::Patches: return Group::PureData;
    default: break;
    }
    if (part == RuntimePart::Base || path.find("kiln-") != std::string::npos)
        return Group::Player;
    return lowerCase(path).find("qt") != std::string::npos || part == RuntimePart::Interfaces ? Group::Qt
                                                                                              : Group::Libraries;
}

/// A framework of macOS is full of links. One that leads out of its part could bring in any file of this machine.
void addFromTemplate(Shipment& shipment, const fs::directory_entry& entry, const std::string& path, Group group,
                     const Job& job)
{
    std::error_code ignored;
    if (entry.is_symlink(ignored)) {
        const fs::path target = fs::read_symlink(entry.path(), ignored);
        const fs::path reached = (fs::path(path).parent_path() / target).lexically_normal();
        if (reached.has_root_path() || reached.generic_string().starts_with(".."))
            job.diagnostics.error({{}, concat("the template's ", path, " is a link that leads out of it")});
        else
            shipment.add(path, {.group = group, .bytes = target.generic_string(), .isLink = true});
    } else if (path == "play" || path.starts_with("bin/kiln-")) { // An archive may have lost their permissions.
        shipment.add(path, {.group = group, .source = entry.path(), .isProgram = true});
    } else if (entry.is_regular_file(ignored)) {
        shipment.copy(path, entry.path(), group);
    }
}

} // namespace

Result<PlayerTemplate> PlayerTemplate::open(const fs::path& path, const fs::path& work)
{
    const std::string shown = path.string();
    std::error_code ignored;
    if (!fs::exists(path, ignored))
        return Error{{shown}, "there is no such player template"};
    const bool isPacked = !fs::is_directory(path, ignored);
    if (const Result<> unpacked = isPacked ? unpackArchive(path, work / "template") : Result<>(); !unpacked)
        return unpacked.error();
    const fs::path folder = findTemplateTop(isPacked ? work / "template" : path, isPacked);

    const Result<std::string> text = readText(folder / fileName);
    if (!text)
        return Error{{shown}, concat("this is no player template: it has no ", fileName)};
    Diagnostics unheard;
    const Result<SettingsFile> file = SettingsFile::parse(typeOf<TemplateLabel>(), *text, fileName, unheard);
    if (!file)
        return Error{{shown}, file.error().text()};
    TemplateLabel label;
    file->applyTo(&label);
    const std::optional<os::Platform> platform = platformNamed(label.platform);
    if (!platform)
        return Error{{shown}, concat("this template is for '", label.platform, "', which Kiln does not know")};
    if (label.release != KILN_VERSION)
        return Error{{shown}, concat("this template is from Kiln ", label.release, ", and this is Kiln " KILN_VERSION)};
    return PlayerTemplate(shown, folder, *platform);
}

std::string PlayerTemplate::ownText()
{
    return concat("format = 1\nplatform = \"", nameOf(os::platform), "\"\nkiln = \"" KILN_VERSION "\"\n");
}

void PlayerTemplate::addTo(Shipment& shipment, const Needs& needs, const Job& job) const
{
    for (const auto& [name, place] : needs.installedModules) {
        job.diagnostics.error(
            {place, concat("a template has only Python's own modules; copy '", name.substr(0, name.find('.')),
                           "' into the project, or export on ", nameOf(m_platform), " without one")});
    }
    for (const RuntimePartInfo& info : runtimeParts) {
        const fs::path folder = m_folder / info.folder;
        std::error_code ignored;
        if (!needs.has(info.part))
            continue;
        if (!fs::is_directory(folder, ignored)) {
            job.diagnostics.error({{m_shown}, concat("this template has nothing for ", info.purpose)});
            continue;
        }
        QmlModules modules(folder);
        for (const auto& [name, place] :
             info.part == RuntimePart::Interfaces ? modules.use(needs.qmlModules) : Needs::Names())
            job.diagnostics.error({place, concat("the template lacks the QML module ", name)});
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, ignored)) {
            const std::string path = entry.path().lexically_relative(folder).generic_string();
            if (!modules.isInModule(path) || modules.isUsed(path))
                addFromTemplate(shipment, entry, path, groupInTemplate(info.part, path), job);
        }
    }
}

} // namespace kiln::shipping
