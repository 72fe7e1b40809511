#include "tools/shop/format/Package.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/files/ForeignFiles.h"
#include "core/project/PackageFolders.h"

#include <QCryptographicHash>

#include <algorithm>

namespace kiln::shop {

bool Entry::matches(const StringList& words) const
{
    const std::string text = lowerCase(concat(name, '\n', kind, '\n', summary, '\n', author));
    return std::ranges::all_of(
        words, [&text](const std::string& word) { return text.find(lowerCase(word)) != std::string::npos; });
}

Result<> checkPackageName(std::string_view name)
{
    constexpr std::size_t longest = 64;
    if (name.empty() || name.size() > longest || name.front() < 'a'
        || name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string_view::npos) {
        return Error{{},
                     concat("'", name, "' cannot name a package: use a small letter, and then up to ", longest - 1,
                            " small letters, digits and underscores")};
    }
    return checkForeignPath(name);
}

std::string folderOfPackage(std::string_view name)
{
    return concat(packagesFolder, '/', name);
}

std::string sha256Of(std::string_view bytes)
{
    constexpr std::size_t step = 1 << 30; // Qt counts in int.
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (std::size_t at = 0; at < bytes.size(); at += step)
        hash.addData(bytes.data() + at, static_cast<int>(std::min(step, bytes.size() - at)));
    return hash.result().toHex().toStdString();
}

std::string withPlainLineEnds(std::string_view bytes)
{
    if (bytes.find('\0') != std::string_view::npos)
        return std::string(bytes);
    std::string text;
    text.reserve(bytes.size());
    for (const char each : bytes) {
        if (each == '\n' && text.ends_with('\r'))
            text.pop_back();
        text += each;
    }
    return text;
}

std::string hashOfContent(std::string_view bytes)
{
    return sha256Of(withPlainLineEnds(bytes));
}

StringList codeAmong(const Files& files)
{
    StringList paths;
    for (const auto& [path, bytes] : files) {
        if (mayHoldCode(path) || readsAsQml(bytes))
            paths.push_back(path);
    }
    return paths;
}

std::string describeSize(std::int64_t bytes)
{
    if (bytes < 1'000'000)
        return concat((bytes + 999) / 1000, " kB");
    const std::int64_t tenths = (bytes + 50'000) / 100'000;
    return concat(tenths / 10, '.', tenths % 10, " MB");
}

} // namespace kiln::shop
