#include "audio/files/ClipLibrary.h"

#include "audio/files/Decoder.h"
#include "audio/patches/RenderPatch.h"
#include "core/base/Diagnostics.h"
#include "core/files/FileIo.h"
#include "core/project/Converters.h"
#include "core/project/ProjectFiles.h"
#include "core/world/World.h"

namespace kiln::audio {
namespace {

Result<std::shared_ptr<const Clip>> decoded(const Result<std::filesystem::path>& file)
{
    Result<Clip> clip = file ? Decoder::load(*file) : file.error();
    if (!clip)
        return clip.error();
    return std::make_shared<const Clip>(std::move(*clip));
}

FileStamp stampOf(const Result<std::filesystem::path>& file)
{
    return FileStamp::of(file ? *file : std::filesystem::path());
}

} // namespace

std::shared_ptr<const Clip> ClipLibrary::find(Name path, const Object& player, const Location& user,
                                              const ProjectFiles& files, Diagnostics& diagnostics)
{
    if (const auto known = m_clips.find(path); known != m_clips.end())
        return known->second.clip;

    const Result<std::filesystem::path> file = files.resolve(path.text(), user, diagnostics);
    const bool isPatch = file && isPatchFile(path.text());
    const FileStamp stamp = stampOf(file);
    const Loaded clip =
        isPatch ? findRendered(*file, player, files.isTrusted()) : decoded(file ? converted(files, *file) : file);
    if (!clip) {
        const Error fault{{path.text()}, clip.error().message};
        diagnostics.warning(user.file.empty() ? fault : Error{user, fault.text()});
    }
    if (!isPatch)
        m_clips[path] = {stamp, clip ? *clip : nullptr};
    return clip ? *clip : nullptr;
}

void ClipLibrary::reloadChanged(const ProjectFiles& files, Diagnostics& diagnostics)
{
    for (auto& [path, known] : m_clips) {
        const Result<std::filesystem::path> file = files.resolve(path.text());
        if (const FileStamp stamp = stampOf(file); std::exchange(known.stamp, stamp) == stamp)
            continue;
        diagnostics.withdraw(path.text());
        if (const Loaded clip = decoded(file ? converted(files, *file) : file)) {
            known.clip = *clip;
            ++m_revision;
        } else {
            diagnostics.warning({{path.text()}, clip.error().message});
        }
    }
}

/// Each fault is given once, until the file changes.
ClipLibrary::Loaded ClipLibrary::findRendered(const std::filesystem::path& file, const Object& player, bool mayRun)
{
    constexpr std::size_t mostKept = 64;
    Rendered& rendered = m_patches[file];
    if (const FileStamp stamp = FileStamp::of(file); stamp != rendered.stamp) {
        const Result<std::string> text = readText(file);
        rendered = {stamp, text ? Patch::parse(*text) : text.error()};
        if (!rendered.patch)
            return rendered.patch.error();
    }
    if (!rendered.patch || !mayRun)
        return {nullptr};

    PatchValues values;
    std::vector<double> key;
    for (const Patch::Parameter& parameter : rendered.patch->parameters) {
        const std::optional<Value> own = player ? player.get(FieldKey::property(parameter.name)) : std::nullopt;
        const bool* flag = own ? own->getIf<bool>() : nullptr;
        const std::optional<double> value = flag                   ? std::optional<double>(*flag)
                                            : own && own->number() ? own->number()
                                                                   : parameter.initial;
        key.push_back(value.value_or(std::numeric_limits<double>::infinity()));
        if (value)
            values.emplace_back(parameter.name, *value);
    }
    if (const auto known = rendered.clips.find(key); known != rendered.clips.end())
        return known->second;
    if (rendered.clips.size() == mostKept)
        rendered.clips.clear();
    Loaded clip = decoded(renderPatch(file, values));
    rendered.clips[key] = clip ? *clip : nullptr;
    return clip;
}

} // namespace kiln::audio
