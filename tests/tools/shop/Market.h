#pragma once

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "support/Check.h"
#include "support/TempFolder.h"
#include "tools/shop/Publish.h"
#include "tools/shop/format/Formats.h"

namespace kiln::test {

/// Everything below a folder, hidden files and empty folders included, with a hash of each file.
inline std::string snapshotOf(const std::filesystem::path& folder)
{
    std::set<std::string> lines;
    for (const std::filesystem::directory_entry& each : std::filesystem::recursive_directory_iterator(folder)) {
        lines.insert(concat(each.path().lexically_relative(folder).string(), ' ',
                            each.is_regular_file() ? shop::sha256Of(*readBytes(each.path())).substr(0, 8) : ""));
    }
    return join(StringList(lines.begin(), lines.end()), "\n");
}

/// `more` has further lines.
inline std::string manifestOf(const std::string& name, const std::string& version, const std::string& more = {})
{
    return concat("format = 1\nname = '", name, "'\nversion = '", version,
                  "'\nkind = 'assets'\nlicence = 'MIT'\nauthor = 'Author'\n",
                  more.find("summary =") == std::string::npos ? "summary = 'For tests'\n" : "",
                  more.find("kiln =") == std::string::npos ? "kiln = '0.1.0'\n" : "", more, '\n');
}

/// A shop's folder, and a small project beside it.
class Market {
public:
    TempFolder folder;
    std::filesystem::path shop = folder.path() / "shop";
    std::filesystem::path project = folder.path() / "game";

    Market()
    {
        folder.write("game/project.kiln", "format = 1\n");
        folder.write("game/main.scene", "format = 1\n[objects.eye]\nCamera = {}\n");
    }

    /// Without the trial that `kiln shop publish` makes, so that it may be unsound.
    void offer(const std::string& name, const std::string& version, const std::string& more = {},
               const shop::Files& files = {}) const
    {
        const TempFolder source;
        source.write("package.toml", manifestOf(name, version, more));
        for (const auto& [path, bytes] : files)
            source.write(path, bytes);
        const Result<shop::SourceFolder> package = shop::SourceFolder::read(source.path());
        VERIFY_OK(package);
        VERIFY_OK(shop::addToShop(*package, shop, {}));
    }

    void editIndex(const std::function<void(shop::Entry&)>& edit) const
    {
        shop::Index index = *shop::Index::parse(folder.read("shop/index.toml"), "index");
        std::ranges::for_each(index.entries, edit);
        folder.write("shop/index.toml", index.text());
    }

    /// "a 1.0.0, b 2.0.0".
    std::string installed() const
    {
        const Result<shop::Lock> lock = shop::Lock::read(project);
        if (!lock)
            return lock.error().text();
        StringList titles;
        for (const auto& [name, package] : lock->packages)
            titles.push_back(package.title());
        return join(titles, ", ");
    }
};

} // namespace kiln::test
