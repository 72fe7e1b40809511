#include "tools/shop/Publish.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/ForeignFiles.h"
#include "core/files/Installation.h"
#include "core/project/Project.h"
#include "tools/shop/Shop.h"
#include "tools/shop/format/PackageArchive.h"
#include "tools/shop/install/Plan.h"

#include <QImage>
#include <QLockFile>
#include <QProcess>
#include <QTemporaryDir>

#include <algorithm>

namespace kiln::shop {
namespace {

namespace fs = std::filesystem;

Result<> writeAll(const fs::path& folder, const Files& files)
{
    for (const auto& [path, bytes] : files) {
        const Result<fs::path> file = placeInside(folder, path);
        if (std::error_code ignored; file)
            fs::create_directories(file->parent_path(), ignored);
        if (const Result<> written = file ? writeAtomically(*file, bytes) : file.error(); !written)
            return written;
    }
    return {};
}

bool hasIndex(const fs::path& shop)
{
    std::error_code ignored;
    return fs::exists(shop / Index::fileName, ignored);
}

/// They may come from the shop that it goes to, the built-in one, or one of the project that it is written in.
Result<> installDependencies(const Manifest& manifest, const fs::path& source, const fs::path& shop,
                             const fs::path& trial, const Job& job)
{
    if (manifest.dependencies.empty())
        return {};
    Lock known;
    if (const Result<fs::path> project = projectAround(source)) {
        const Result<Lock> lock = Lock::read(*project);
        for (const std::string& address : lock ? lock->shops : std::set<std::string>())
            known.shops.insert(Shop::isRemote(address) ? address
                                                       : (*project / address).lexically_normal().generic_string());
    }
    const Request request{.packages = manifest.dependencies, .shop = hasIndex(shop) ? shop.generic_string() : ""};
    const Result<> written = writeAtomically(trial / Lock::fileName, known.text());
    const Result<Plan> plan = written ? Plan::prepare(trial, request, job) : written.error();
    if (const Result<> done = plan ? plan->apply({.toCode = true}, job) : plan.error(); !done)
        return Error{{},
                     concat("the dependencies of ", manifest.title(), " cannot be installed: ", done.error().text())};
    if (std::error_code ignored; fs::exists(trial / folderOfPackage(manifest.name), ignored))
        return Error{{}, concat(manifest.title(), " needs itself, through a cycle of dependencies")};
    return {};
}

Result<> runCheck(const Manifest& manifest, const fs::path& trial, bool runsPlugins, const Job& job)
{
    job.tell("Checking " + manifest.title(), -1);
    QStringList arguments{"check", QString::fromStdString(trial.string())};
    if (runsPlugins)
        arguments << "--trust";
    QProcess check;
    check.setProcessChannelMode(QProcess::MergedChannels);
    check.start(QString::fromStdString(programPath("kiln").string()), arguments);
    if (!check.waitForStarted())
        return Error{{}, "`kiln check` cannot be started: " + check.errorString().toStdString()};
    while (check.state() != QProcess::NotRunning && !check.waitForFinished(50)) {
        if (job.isCancelled())
            check.kill();
    }
    if (job.isCancelled())
        return cancellation();
    if (check.exitStatus() == QProcess::NormalExit && check.exitCode() == 0)
        return {};
    return Error{
        {}, concat(manifest.title(), " has faults once it is installed:\n", check.readAll().trimmed().toStdString())};
}

Result<> tryOut(const SourceFolder& package, const fs::path& source, const fs::path& shop, bool runsPlugins,
                const Job& job)
{
    const QTemporaryDir folder;
    if (!folder.isValid())
        return Error{{}, "no temporary folder can be made: " + folder.errorString().toStdString()};
    const fs::path trial = folder.path().toStdString();
    Result<> done = writeAll(trial, {{std::string(Project::fileName), "format = 1\n"},
                                     {"main.scene", "format = 1\n[objects.eye]\nCamera = {}\n"}});
    if (done)
        done = installDependencies(package.manifest, source, shop, trial, job);
    if (done)
        done = writeAll(trial / folderOfPackage(package.manifest.name), package.files);
    return done ? runCheck(package.manifest, trial, runsPlugins, job) : done;
}

/// The files for the shop, and the entry that names them.
Result<std::pair<Entry, Files>> wrap(const SourceFolder& package)
{
    Result<std::string> archive = pack(package.files, true);
    if (!archive)
        return archive.error();
    Entry entry = package.entryFor(*archive);
    if (entry.size > mostPackageBytes)
        return Error{{}, "an archive may have " + describeSize(mostPackageBytes)};
    const std::string stem = concat(entry.name, '/', entry.name, '-', entry.version.text());
    Files files;
    files[entry.archive = stem + ".tar.gz"] = std::move(*archive);
    if (!entry.preview.empty()) {
        const std::string& picture = package.files.at(entry.preview);
        if (const Result<QImage> image = decodePreview(picture); !image)
            return Error{{entry.preview}, image.error().message};
        files[entry.preview = stem + (picture.starts_with("\x89PNG") ? ".png" : ".jpg")] = picture;
    }
    return std::pair(std::move(entry), std::move(files));
}

} // namespace

Result<Entry> publish(const fs::path& source, const fs::path& shop, bool runsPlugins, const Job& job)
{
    if (shop.string().find("://") != std::string::npos || shop == builtInShop)
        return Error{{shop.string()}, "publish to a folder, and then copy that to a server"};
    std::error_code ignored;
    const fs::path wholeShop = fs::weakly_canonical(fs::absolute(shop, ignored), ignored);
    if (isWithin(wholeShop, fs::canonical(source, ignored)) && !ignored)
        return Error{{shop.string()}, "a shop cannot be inside the package that is published to it"};
    const Result<SourceFolder> package = SourceFolder::read(source);
    const Result<> works = package ? tryOut(*package, source, wholeShop, runsPlugins, job) : package.error();
    return works ? addToShop(*package, shop, job) : works.error();
}

Result<Entry> addToShop(const SourceFolder& package, const fs::path& shop, const Job& job)
{
    job.tell("Packing " + package.manifest.title(), -1);
    const Result<std::pair<Entry, Files>> wrapped = wrap(package);
    if (!wrapped || job.isCancelled())
        return wrapped ? cancellation() : wrapped.error();
    const Entry& entry = wrapped->first;

    std::error_code ignored;
    fs::create_directories(shop, ignored);
    QLockFile guard(QString::fromStdString((shop / ".publishing").string()));
    guard.setStaleLockTime(0);
    if (!guard.tryLock(10'000))
        return Error{{shop.string()},
                     guard.error() == QLockFile::LockFailedError ? "another Kiln is publishing here"
                                                                 : "cannot be written"};
    const Shop reader(".", fs::absolute(shop, ignored));
    Result<std::vector<Entry>> entries = hasIndex(shop) ? reader.entries(job) : std::vector<Entry>();
    if (!entries)
        return entries.error();
    for (const Entry& other : *entries) {
        if (other.title() != entry.title())
            continue;
        // By its files, since another zlib may have packed them.
        if (const Result<Files> files = reader.fetch(other, job); files && *files == package.files)
            return other;
        return Error{{shop.string()},
                     concat(entry.title(), " is published already, and cannot be changed; raise its version")};
    }
    entries->push_back(entry);
    Result<> written = writeAll(shop, wrapped->second);
    if (written && !hasIndex(shop) && !fs::exists(shop / ".gitattributes", ignored))
        written = writeAtomically(shop / ".gitattributes", concat(Index::fileName, " merge=union\n"));
    if (written)
        written = writeAtomically(shop / Index::fileName, Index{std::move(*entries)}.text());
    return written ? Result<Entry>(entry) : written.error();
}

} // namespace kiln::shop
