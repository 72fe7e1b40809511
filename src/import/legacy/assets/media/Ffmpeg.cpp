#include "import/legacy/assets/media/Ffmpeg.h"

#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/programs/Programs.h"
#include "import/legacy/assets/media/ScratchFolder.h"

namespace kiln::legacy::assets {
namespace {

// None of these formats leads to other files, as a playlist does.
constexpr std::string_view filmFormats = "asf,avi,flv,matroska,mov,mpeg,mpegts,ogg";
constexpr std::string_view soundFormats = "aac,ac3,aiff,amr,ape,au,caf,flac,mp3,voc,w64,wav,wv";
constexpr std::string_view imageFormats = "bmp_pipe,dds_pipe,dpx_pipe,exr_pipe,j2k_pipe,jpeg_pipe,png_pipe,psd_pipe,"
                                          "sgi_pipe,tiff_pipe,webp_pipe";

/// `options` are words with a space between them.
Result<std::string> runFfmpeg(std::string_view bytes, std::string_view formats, std::string_view options)
{
    const std::filesystem::path program = findProgram("ffmpeg");
    if (program.empty())
        return Error{{}, "Kiln does not read its format, and ffmpeg is not installed to convert it"};
    const ScratchFolder folder;
    const Result<std::filesystem::path> input = folder.write("input", bytes);
    if (!input)
        return input.error();
    const std::filesystem::path output = input->parent_path() / "output";

    StringList words{program.string()};
    const auto add = [&words](const std::string& text) {
        for (const std::string_view word : split(text, ' '))
            words.emplace_back(word);
    };
    add(concat("-nostdin -v error -protocol_whitelist file -format_whitelist ", formats, ',', filmFormats,
               " -max_pixels 268435456 -i"));
    words.push_back("file:" + input->string());
    add(concat("-map_metadata -1 -fflags +bitexact -flags +bitexact -fs 268435456 ", options));
    words.push_back("file:" + output.string());

    const Result<ProgramRun> run = runProgram(std::move(words), std::chrono::seconds(120));
    if (!run)
        return Error{{}, "ffmpeg " + run.error().message};
    Result<std::string> made = readBytes(output);
    if (run->status != 0 || !made || made->empty())
        return Error{{}, "neither Kiln nor ffmpeg can read it"};
    return made;
}

} // namespace

Result<std::string> convertToOgg(std::string_view bytes)
{
    return runFfmpeg(bytes, soundFormats, "-map 0:a:0 -c:a libvorbis -q:a 5 -f ogg");
}

Result<std::string> convertToPng(std::string_view bytes)
{
    return runFfmpeg(bytes, imageFormats, "-map 0:v:0 -frames:v 1 -c:v png -pix_fmt rgba -f image2pipe");
}

} // namespace kiln::legacy::assets
