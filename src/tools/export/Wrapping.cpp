#include "tools/export/Wrapping.h"

#include "core/base/Text.h"
#include "core/files/Installation.h"
#include "core/project/ExportNote.h"
#include "core/project/Project.h"
#include "game/DesktopEntry.h"
#include "game/saves/UserFolder.h"
#include "tools/export/ExportOptions.h"
#include "tools/export/Job.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QtEndian>

#include <set>

namespace kiln::shipping {
namespace {

constexpr int iconPixels = 256;

/// A square PNG picture, so that the player needs no reader of SVG.
std::string iconOf(const Project& project, Diagnostics& diagnostics)
{
    const std::string& chosen = project.settings.icon;
    const Result<std::filesystem::path> file =
        chosen.empty() ? dataPath("assets/icon.svg") : project.files.resolve(chosen);
    QImageReader reader(QString::fromStdString(file ? file->string() : ""));
    reader.setScaledSize(reader.size().scaled(iconPixels, iconPixels, Qt::KeepAspectRatio));
    const QImage picture = reader.read();
    if (picture.isNull() && file)
        diagnostics.error(
            {{project.files.relative(*file)}, "this cannot be the icon: " + reader.errorString().toStdString()});
    QImage icon(iconPixels, iconPixels, QImage::Format_ARGB32_Premultiplied);
    icon.fill(Qt::transparent);
    QPainter(&icon).drawImage((iconPixels - picture.width()) / 2, (iconPixels - picture.height()) / 2, picture);
    QBuffer buffer;
    icon.save(&buffer, "PNG");
    return buffer.data().toStdString();
}

/// Apple's icon file is a chunk of chunks, and the one for 256 pixels holds a PNG picture.
std::string appleIconOf(const std::string& png)
{
    const auto chunk = [](const char* type, const std::string& body) {
        std::string size(4, '\0');
        qToBigEndian(static_cast<quint32>(body.size() + 8), size.data());
        return type + size + body;
    };
    return chunk("icns", chunk("ic08", png));
}

std::string propertyListOf(const DesktopEntry& entry)
{
    const QString identifier = QString::fromStdString(entry.id()).replace(QRegularExpression("[^a-z0-9-]"), "x");
    const std::pair<const char*, std::string> values[] = {
        {"CFBundleExecutable", "play"},
        {"CFBundleIconFile", "icon.icns"},
        {"CFBundleIdentifier", "game.kiln." + identifier.toStdString()},
        {"CFBundleName", entry.title},
        {"CFBundlePackageType", "APPL"},
        {"CFBundleShortVersionString", entry.version.empty() ? "1.0" : entry.version},
        {"NSPrincipalClass", "NSApplication"}};
    std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\">\n<dict>\n";
    for (const auto& [key, value] : values) {
        text += concat("  <key>", key, "</key><string>", QString::fromStdString(value).toHtmlEscaped().toStdString(),
                       "</string>\n");
    }
    return text + "  <key>NSHighResolutionCapable</key><true/>\n</dict>\n</plist>\n";
}

std::string readMeOf(os::Platform platform, const DesktopEntry& entry, bool isServer)
{
    constexpr std::array starts{"Start ./play. `./play --add-to-menu` puts the game in your desktop's menu.",
                                "Start play.exe.", "Open the application, or start ./play."};
    constexpr std::array homes{"~/.local/share/kiln/", "%APPDATA%/kiln/", "~/Library/Application Support/kiln/"};
    const auto system = static_cast<std::size_t>(platform);
    return concat(entry.title, entry.version.empty() ? "" : " ", entry.version, "\n\n",
                  isServer ? "This is the game's dedicated server. Start `play`." : starts[system],
                  "\n`play --help` lists the options.\n\nSaved games and settings are in ", homes[system],
                  UserFolder::nameFor(entry.title),
                  ".\nIf something goes wrong, send log.txt from there to the game's maker. The one from\n"
                  "the time before is previous-log.txt.\n\n"
                  "This game is made with Kiln, and comes with libraries that others have written.\n"
                  "The folder `licences` has their notices and licences.\n\n"
                  "Some are under the GNU Lesser General Public License",
                  isServer ? "" : ", as Qt is",
                  ". They are shared\n"
                  "libraries, so you may replace them with your own builds, and you may reverse\n"
                  "engineer the game as far as that takes. You are entitled to their source code.\n");
}

void checkNames(os::Platform platform, const Shipment& contents, Diagnostics& diagnostics)
{
    static const QRegularExpression barred(
        R"([\\:*?"<>|\x00-\x1f]|[. ](/|$)|(^|/)(con|prn|aux|nul|com\d|lpt\d)(\.|/|$))");
    std::map<QString, std::string> byFoldedPath;
    for (const auto& [path, item] : contents.items()) {
        const QString folded = QString::fromStdString(path).toCaseFolded();
        if (item.group != Group::Game)
            continue;
        const std::string shown = path.substr(path.find('/') + 1);
        if (const auto [other, isNew] = byFoldedPath.emplace(folded, shown); !isNew)
            diagnostics.error({{shown}, concat("on ", nameOf(platform), " this is the same file as ", other->second)});
        if (platform == os::Platform::Windows && folded.contains(barred))
            diagnostics.error({{shown}, "Windows allows no file of this name"});
    }
}

Shipment bundleForMac(Shipment contents, const DesktopEntry& entry, const std::string& icon)
{
    const std::string application = UserFolder::nameFor(entry.title) + ".app/Contents/";
    Shipment top;
    if (const auto launcher = contents.items().find("play"); launcher != contents.items().end())
        top.add(application + "MacOS/play", launcher->second);
    contents.remove("play");
    contents.write("icon.icns", appleIconOf(icon), Group::Game);
    top.merge(contents, application + "Resources/");
    top.write(application + "Info.plist", propertyListOf(entry), Group::Game);
    const std::string quoted = QString::fromStdString(application).replace('\'', "'\\''").toStdString();
    top.add("play", {.group = Group::Player,
                     .bytes = concat("#!/bin/sh\nexec \"$(dirname \"$0\")\"/'", quoted, "MacOS/play' \"$@\"\n"),
                     .isProgram = true});
    return top;
}

} // namespace

Shipment wrapFor(os::Platform platform, Shipment contents, const Project& project, ExportNote note, bool isServer,
                 const Job& job)
{
    const DesktopEntry entry(project.settings, note.name);
    const std::string icon = isServer ? "" : iconOf(project, job.diagnostics);
    if (platform != os::Platform::Linux)
        checkNames(platform, contents, job.diagnostics);
    if (!isServer)
        contents.write("icon.png", icon, Group::Game);
    if (!isServer && platform == os::Platform::Linux)
        contents.add(entry.fileName(), {.group = Group::Notices, .bytes = entry.text(), .isProgram = true});
    if (!isServer && platform == os::Platform::MacOS) {
        contents.write(ExportNote::fileName, note.text(), Group::Notices);
        contents = bundleForMac(std::move(contents), entry, icon);
    }
    contents.write("README.txt", readMeOf(platform, entry, isServer), Group::Notices);

    std::set<std::string> entries;
    for (const auto& [path, item] : contents.items())
        entries.insert(path.substr(0, path.find('/')));
    note.entries.assign(entries.begin(), entries.end());
    contents.write(ExportNote::fileName, note.text(), Group::Notices);
    return contents;
}

} // namespace kiln::shipping
