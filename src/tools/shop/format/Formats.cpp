#include "tools/shop/format/Formats.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/ForeignFiles.h"
#include "core/reflect/TomlText.h"
#include "tools/shop/format/TableReader.h"

#include <algorithm>

namespace kiln::shop {
namespace {

constexpr int newestFormat = 1;

template <class T> Result<T> readFile(std::string_view bytes, const std::string& file, T (*read)(TableReader&))
{
    const Result<toml::table> table = parseToml(decodeText(bytes), file);
    if (!table)
        return table.error();
    std::optional<Error> fault;
    TableReader top(*table, file, fault);
    if (const std::int64_t format = top.number("format", std::numeric_limits<int>::max()); format != newestFormat) {
        top.fail("format", concat("this has format ", format, ", and this Kiln reads format ", newestFormat,
                                  format > newestFormat ? "; use a newer Kiln" : ""));
    }
    T value = read(top);
    top.refuseOtherKeys();
    return fault ? Result<T>(*fault) : std::move(value);
}

std::string readPath(TableReader& table, std::string_view key)
{
    std::string path = table.text(key);
    if (const Result<> fit = checkForeignPath(path); !fit)
        table.fail(key, concat("'", key, "' has to be a path from this file's folder; ", fit.error().message));
    return path;
}

std::string readHash(TableReader& table, std::string_view key)
{
    constexpr std::size_t digits = 64;
    std::string hash = lowerCase(table.text(key));
    if (hash.size() != digits || hash.find_first_not_of("0123456789abcdef") != std::string::npos)
        table.fail(key, concat("'", key, "' needs a SHA-256 of ", digits, " hexadecimal digits"));
    return hash;
}

/// All but the name and the version, which each file has in another place.
void readDescription(TableReader& table, Manifest& manifest)
{
    manifest.kind = table.text("kind");
    if (std::ranges::count(packageKinds, manifest.kind) == 0) {
        table.fail("kind",
                   concat("'kind' needs one of ", join(StringList(packageKinds.begin(), packageKinds.end()), ", "),
                          ", not '", manifest.kind, "'"));
    }
    manifest.summary = table.text("summary");
    manifest.licence = table.text("licence");
    manifest.author = table.text("author");
    manifest.preview = table.has("preview") ? readPath(table, "preview") : "";
    manifest.kiln = table.version("kiln");
    TableReader dependencies = table.table("dependencies");
    for (const std::string& name : dependencies.keys()) {
        dependencies.require(name, checkPackageName(name));
        const std::string written = dependencies.text(name);
        if (const std::optional<VersionRange> range = VersionRange::parse(written))
            manifest.dependencies[name] = *range;
        else
            dependencies.fail(name, concat("'", written, R"(' is no range of versions, such as "^1.2" or ">=1, <3")"));
    }
}

void readEntry(TableReader& table, Entry& entry)
{
    readDescription(table, entry);
    entry.holdsCode = table.flag("holds_code");
    entry.archive = readPath(table, "archive");
    entry.size = table.number("size", mostPackageBytes);
    entry.unpackedSize = table.number("unpacked_size", mostPackageBytes);
    entry.sha256 = readHash(table, "sha256");
}

Manifest readManifest(TableReader& top)
{
    Manifest manifest;
    manifest.name = top.text("name");
    top.require("name", checkPackageName(manifest.name));
    manifest.version = top.version("version");
    readDescription(top, manifest);
    return manifest;
}

Index readIndex(TableReader& top)
{
    Index index;
    TableReader packages = top.table("packages");
    for (const std::string& name : packages.keys()) {
        packages.require(name, checkPackageName(name));
        TableReader versions = packages.table(name);
        for (const std::string& version : versions.keys()) {
            Entry& entry = index.entries.emplace_back();
            entry.name = name;
            entry.version = Version::parse(version).value_or(Version());
            if (entry.version.text() != version)
                versions.fail(version, concat("'", version, "' is no version of three numbers, such as \"1.2.0\""));
            TableReader table = versions.table(version);
            readEntry(table, entry);
            table.refuseOtherKeys();
        }
    }
    return index;
}

Lock readLock(TableReader& top)
{
    Lock lock;
    for (const std::string& address : top.table("shops").keys())
        lock.shops.insert(address);
    TableReader packages = top.table("packages");
    for (const std::string& name : packages.keys()) {
        packages.require(name, checkPackageName(name));
        TableReader table = packages.table(name);
        Installed& package = lock.packages[name];
        package.name = name;
        package.version = table.version("version");
        package.isRequested = table.flag("requested");
        package.shop = table.text("shop");
        if (package.shop != builtInShop) // So that no shop is read that the user is not shown.
            lock.shops.insert(package.shop);
        readEntry(table, package);
        TableReader files = table.table("files");
        for (const std::string& path : files.keys()) {
            files.require(path, checkForeignPath(path));
            package.hashes[path] = readHash(files, path);
        }
        table.refuseOtherKeys();
    }
    return lock;
}

struct Lines {
    std::string text = concat("format = ", newestFormat, '\n');
    std::string prefix;

    void begin(std::string next)
    {
        prefix = std::move(next);
        text += '\n';
    }

    void add(std::string_view key, const Value& value) { text += concat(prefix, key, " = ", value.toml(), '\n'); }

    void addDescription(const Manifest& manifest)
    {
        add("kind", manifest.kind);
        add("summary", manifest.summary);
        add("licence", manifest.licence);
        add("author", manifest.author);
        if (!manifest.preview.empty())
            add("preview", manifest.preview);
        add("kiln", manifest.kiln.text());
        for (const auto& [name, range] : manifest.dependencies)
            add("dependencies." + name, range.text());
    }

    void addEntry(const Entry& entry)
    {
        addDescription(entry);
        if (entry.holdsCode)
            add("holds_code", true);
        add("archive", entry.archive);
        add("size", entry.size);
        add("unpacked_size", entry.unpackedSize);
        add("sha256", entry.sha256);
    }
};

} // namespace

Result<Manifest> parseManifest(std::string_view bytes, const std::string& file)
{
    return readFile(bytes, file, readManifest);
}

std::string canonicalText(const Manifest& manifest)
{
    Lines lines;
    lines.add("name", manifest.name);
    lines.add("version", manifest.version.text());
    lines.addDescription(manifest);
    return lines.text;
}

Result<Index> Index::parse(std::string_view bytes, const std::string& file)
{
    return readFile(bytes, file, readIndex);
}

std::string Index::text() const
{
    std::vector<Entry> sorted = entries;
    std::ranges::sort(sorted, {}, [](const Entry& each) { return std::tie(each.name, each.version); });
    Lines lines;
    for (const Entry& entry : sorted) {
        lines.begin(concat("packages.", entry.name, '.', tomlString(entry.version.text()), '.'));
        lines.addEntry(entry);
    }
    return lines.text;
}

Result<Lock> Lock::read(const std::filesystem::path& project)
{
    if (std::error_code ignored; !std::filesystem::exists(project / fileName, ignored))
        return Lock();
    const Result<std::string> bytes = readBytes(project / fileName);
    return bytes ? readFile(*bytes, fileName, readLock) : bytes.error();
}

std::string Lock::text() const
{
    Lines lines;
    for (const std::string& address : shops)
        lines.add("shops." + tomlString(address), RawValue{"{}"});
    for (const auto& [name, package] : packages) {
        lines.begin(concat("packages.", name, '.'));
        lines.add("version", package.version.text());
        if (package.isRequested)
            lines.add("requested", true);
        lines.add("shop", package.shop);
        lines.addEntry(package);
        for (const auto& [path, hash] : package.hashes)
            lines.add("files." + tomlString(path), hash);
    }
    return lines.text;
}

StringList Lock::usersOf(const std::string& name) const
{
    StringList users;
    for (const auto& [user, package] : packages) {
        if (package.dependencies.contains(name))
            users.push_back(user);
    }
    return users;
}

} // namespace kiln::shop
