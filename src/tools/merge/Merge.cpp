#include "tools/merge/Merge.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/formats/SceneFile.h"
#include "tools/merge/Content.h"
#include "tools/merge/mergers/LineMerge.h"
#include "tools/merge/mergers/LogicMerge.h"
#include "tools/merge/mergers/RecordMerge.h"
#include "tools/merge/mergers/SceneMerge.h"

namespace kiln::merging {
namespace {

std::vector<Error> errorsOf(const std::vector<MergeConflict>& conflicts)
{
    std::vector<Error> errors;
    errors.reserve(conflicts.size());
    for (const MergeConflict& conflict : conflicts)
        errors.push_back(conflict.error());
    return errors;
}

Three<std::string> decoded(const Three<std::string_view>& bytes)
{
    return {decodeText(bytes.base), decodeText(bytes.ours), decodeText(bytes.theirs)};
}

std::string mergeContents(const Content& base, const Content& ours, const Content& theirs, bool hasBase)
{
    if (const auto* scene = std::get_if<Scene>(&ours))
        return canonicalText(mergeScenes(std::get<Scene>(base), *scene, std::get<Scene>(theirs)));
    if (const auto* syntax = std::get_if<logic::Syntax>(&ours))
        return mergeLogic(std::get<logic::Syntax>(base), *syntax, std::get<logic::Syntax>(theirs));
    const auto& old = std::get<SettingsFile>(base);
    const auto& mine = std::get<SettingsFile>(ours);
    const auto& other = std::get<SettingsFile>(theirs);
    const RecordMeaning meaning = RecordMeaning::ofSettings(*mine.type);
    return SettingsFile{mine.type, mergeRecords(hasBase ? &old.record : nullptr, mine.record, other.record, meaning),
                        mergeLists(old.footer, mine.footer, other.footer)}
        .canonicalText();
}

/// `names` are for messages. The result goes by ours.
Result<Merged> mergeNamed(const Three<std::string>& names, const Three<std::string_view>& bytes)
{
    const Three<std::string> texts = decoded(bytes);
    const Result<FileKind> kind = kindOfFile(names.ours, {texts.ours, texts.theirs, texts.base});
    if (!kind)
        return kind.error();
    const Three<Result<Content>> read{parseContent(*kind, texts.base, names.base),
                                      parseContent(*kind, texts.ours, names.ours),
                                      parseContent(*kind, texts.theirs, names.theirs)};
    for (const auto& [version, whose] :
         {std::pair(&read.ours, "our"), {&read.theirs, "their"}, {&read.base, "the common"}}) {
        if (!*version)
            return Error{version->error().location, concat("in ", whose, " version, ", version->error().message)};
    }

    Merged merged;
    if (const std::string_view* exact = changedSide(bytes.base, bytes.ours, bytes.theirs))
        merged.text = *exact;
    else if (const std::string* side = changedSide(texts.base, texts.ours, texts.theirs))
        merged.text = side == &texts.ours ? bytes.ours : bytes.theirs;
    else
        merged.text = mergeContents(*read.base, *read.ours, *read.theirs, !texts.base.empty());
    merged.conflicts = errorsOf(conflictsOfText(*kind, decodeText(merged.text), names.ours));
    return merged;
}

} // namespace
} // namespace kiln::merging

namespace kiln {

const StringList& mergeableEndings()
{
    static const StringList endings{".scene", ".prefab", ".material", ".texture", ".logic", ".kiln"};
    return endings;
}

bool isMergeable(std::string_view path)
{
    return merging::kindOfPath(path).has_value();
}

Result<Merged> mergeTexts(const std::string& path, std::string_view base, std::string_view ours,
                          std::string_view theirs)
{
    return merging::mergeNamed({path, path, path}, {base, ours, theirs});
}

std::vector<Error> mergeFiles(const std::filesystem::path& base, const std::filesystem::path& ours,
                              const std::filesystem::path& theirs, const std::string& name)
{
    const merging::Three<Result<std::string>> files{readBytes(base), readBytes(ours), readBytes(theirs)};
    for (const Result<std::string>* file : {&files.base, &files.ours, &files.theirs}) {
        if (!*file)
            return {file->error()};
    }
    const auto nameOfVersion = [&name](const std::filesystem::path& file) {
        return name.empty() ? file.string() : name;
    };
    const merging::Three<std::string_view> bytes{*files.base, *files.ours, *files.theirs};
    Result<Merged> merged =
        merging::mergeNamed({nameOfVersion(base), nameOfVersion(ours), nameOfVersion(theirs)}, bytes);
    if (!merged && isMergeable(ours.string()))
        return {merged.error()};
    if (!merged) {
        const Error instead{{nameOfVersion(ours)}, "it was merged by lines instead; correct it in a text editor"};
        merged = Merged{merging::mergeByLines(merging::decoded(bytes)), {merged.error(), instead}};
    }
    if (const Result<> written = merged->text == bytes.ours ? Result<>() : writeAtomically(ours, merged->text);
        !written)
        return {written.error()};
    return merged->conflicts;
}

std::vector<Error> conflictsIn(const std::string& path, std::string_view text)
{
    const std::string plain = decodeText(text);
    const Result<merging::FileKind> kind = merging::kindOfFile(path, {plain});
    return kind ? merging::errorsOf(merging::conflictsOfText(*kind, plain, path)) : std::vector<Error>();
}

} // namespace kiln
