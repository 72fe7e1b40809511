#pragma once

#include "audio/files/Clip.h"
#include "core/base/Result.h"

#include <memory>

struct sf_private_tag;

namespace kiln::audio {

/// An open WAV, Ogg, FLAC or MP3 file. One with more than two channels is read as mono. Errors have no location.
class Decoder {
public:
    static Result<Decoder> open(const std::filesystem::path& file);

    /// Decodes all of a short file. Of a long one it tries the two ends.
    static Result<Clip> load(const std::filesystem::path& file);

    /// Appends up to `count` frames from `first` on, and returns how many there were.
    std::int64_t read(std::int64_t first, std::int64_t count, Samples& out);

private:
    struct Closer {
        void operator()(sf_private_tag* handle) const;
    };

    Decoder() = default;

    std::unique_ptr<sf_private_tag, Closer> m_handle;
    Clip m_format;
    int m_fileChannels = 0;
    bool m_lengthIsExact = true;
    std::int64_t m_next = 0; ///< Reading on from here needs no seek.
    std::vector<float> m_scratch;
};

} // namespace kiln::audio
