#include "audio/files/ClipLibrary.h"

#include "audio/files/Decoder.h"
#include "core/base/Diagnostics.h"
#include "core/files/ProjectFiles.h"

namespace kiln::audio {

std::shared_ptr<const Clip> ClipLibrary::find(Name path, const Location& user, const ProjectFiles& files,
                                              Diagnostics& diagnostics)
{
    const auto [place, isNew] = m_clips.try_emplace(path);
    if (!isNew)
        return place->second;

    const Result<std::filesystem::path> file = files.resolve(path.text(), user, diagnostics);
    Result<Clip> clip = file ? Decoder::load(*file) : file.error();
    if (clip) {
        place->second = std::make_shared<const Clip>(std::move(*clip));
    } else {
        const Error fault{{path.text()}, clip.error().message};
        diagnostics.warning(user.file.empty() ? fault : Error{user, fault.text()});
    }
    return place->second;
}

} // namespace kiln::audio
