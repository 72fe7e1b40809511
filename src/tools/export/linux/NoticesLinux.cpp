#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/programs/Programs.h"
#include "tools/export/linux/Gathering.h"

#include <algorithm>

namespace kiln::shipping {
namespace {

namespace fs = std::filesystem;

std::string askDpkg(StringList words)
{
    words.insert(words.begin(), findProgram("dpkg-query").string());
    const Result<ProgramRun> run = runProgram(std::move(words), std::chrono::minutes(1));
    return run ? run->output : "";
}

/// The package of each file that has one, with its architecture where dpkg needs that.
std::map<fs::path, std::string> packagesOf(const std::set<fs::path>& files)
{
    // dpkg knows a file by the path that its package gave, and /lib has since become a link into /usr.
    std::multimap<std::string, fs::path> spellings;
    for (const fs::path& file : files) {
        std::error_code ignored;
        const std::string real = fs::canonical(file, ignored).string();
        if (!real.empty())
            spellings.insert({{real, file}, {real.starts_with("/usr/") ? real.substr(4) : "/usr" + real, file}});
    }
    StringList words{"--search"};
    for (const auto& [spelling, file] : spellings)
        words.push_back(spelling);
    const std::string answer = askDpkg(words);

    std::map<fs::path, std::string> packages;
    for (const std::string_view line : split(answer, '\n')) {
        const std::size_t colon = line.find(": /");
        if (colon == std::string_view::npos || line.starts_with("diversion"))
            continue;
        for (auto [each, end] = spellings.equal_range(std::string(line.substr(colon + 2))); each != end; ++each)
            packages[each->second] = line.substr(0, std::min(colon, line.find(',')));
    }
    return packages;
}

/// Debian's copyright files refer to these, and do not repeat them.
void takeCommonLicences(Gathering& gathering, const std::string& notice)
{
    std::error_code ignored;
    for (const fs::path& file : fs::directory_iterator("/usr/share/common-licenses", ignored)) {
        const std::string name = file.filename().string();
        if (notice.find("common-licenses/" + name) != std::string::npos)
            gathering.shipment.copy("licences/common-licenses/" + name, file, Group::Notices);
    }
}

} // namespace

std::string packageOf(const fs::path& file)
{
    return packagesOf({file})[file];
}

void gatherNotices(Gathering& gathering)
{
    const std::map<fs::path, std::string> packages = packagesOf(gathering.borrowed);
    StringList unknown;
    std::set<std::string> names;
    for (const fs::path& file : gathering.borrowed) {
        if (const auto found = packages.find(file); found != packages.end())
            names.insert(found->second);
        else
            unknown.push_back(file.string());
    }
    if (!unknown.empty()) {
        gathering.job.diagnostics.warning(
            {{},
             concat("add the licences of these yourself, since they are from no Debian package: ",
                    join(unknown, ", "))});
    }

    StringList words{"--show", "--showformat=${Package} ${Version} ${source:Package} ${source:Version}\n"};
    words.insert(words.end(), names.begin(), names.end());
    const std::string answer = names.empty() ? "" : askDpkg(words);
    std::map<std::string, std::set<std::string>> headings;
    std::map<std::string, fs::path> notices;
    for (const std::string_view line : split(answer, '\n')) {
        if (const std::vector<std::string_view> facts = split(line, ' '); facts.size() == 4) {
            const std::string source(facts[2]);
            headings[source].insert(
                concat("The source is Debian's source package ", source, ", version ", facts[3], '.'));
            notices.emplace(source, fs::path("/usr/share/doc") / facts[0] / "copyright");
        }
    }
    for (const auto& [source, file] : notices) {
        const Result<std::string> notice = readBytes(file);
        if (!notice) {
            gathering.job.diagnostics.warning(
                {{}, concat("add the licence of ", source, " yourself: ", notice.error().text())});
            continue;
        }
        const StringList heading(headings[source].begin(), headings[source].end());
        gathering.shipment.write(concat("licences/", source, ".txt"), concat(join(heading, "\n"), "\n\n", *notice),
                                 Group::Notices);
        takeCommonLicences(gathering, *notice);
    }
}

} // namespace kiln::shipping
