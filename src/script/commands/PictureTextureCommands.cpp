#include "core/base/Text.h"
#include "core/textures/Canvas.h"
#include "core/textures/TextureSettings.h"
#include "game/scenes/SceneStack.h"
#include "game/textures/ScriptPictures.h"
#include "script/commands/PictureCommands.h"

#include <glm/gtc/type_ptr.hpp>

#include <algorithm>

// Pixels travel as text: two hexadecimal digits for each byte of RGBA, with the top row first.
namespace kiln::script::picture {
namespace {

ScriptPictures& picturesOf(const Request& request)
{
    return stageOf(request).materials().textures().scriptPictures();
}

/// From the arguments (name, width, height, ...).
Result<glm::ivec2> sizeNamed(const Request& request)
{
    constexpr int longest = TextureSettings::longestSide;
    const glm::ivec2 size(indexIn(request.number(1), longest + 1), indexIn(request.number(2), longest + 1));
    if (size.x < 1 || size.y < 1)
        return Error{{}, concat("a texture's sides may be from 1 to ", longest, " pixels")};
    return size;
}

/// (name, width, height, pixels)
Result<Datum> showPixels(const Request& request)
{
    const Result<glm::ivec2> size = sizeNamed(request);
    if (!size)
        return size.error();
    const std::string& digits = request.text(3);
    const auto valueOf = [](char digit) { return (digit & 15) + 9 * (digit >> 6 & 1); };
    std::vector<std::uint8_t> bytes(digits.size() / 2);
    for (std::size_t at = 0; at < bytes.size(); ++at)
        bytes[at] = static_cast<std::uint8_t>(valueOf(digits[2 * at]) * 16 + valueOf(digits[2 * at + 1]));
    return nothingAfter(picturesOf(request).canvas(request.text(0), *size).write({0, 0}, *size, bytes));
}

/// (name, width, height, the scene's file, [the eye's matrix, row by row], [fov, orthographic height, near, far,
/// aspect], [left, bottom, right, top], mirrored, [] or the background)
Result<Datum> showView(const Request& request)
{
    const Result<glm::ivec2> size = sizeNamed(request);
    if (!size)
        return size.error();
    const std::vector<float> matrix = numbersOf(request.list(4));
    const std::vector<float> lens = numbersOf(request.list(5));
    const std::vector<float> window = numbersOf(request.list(6));
    const std::vector<float> background = numbersOf(request.list(8));
    if (matrix.size() != 16 || lens.size() != 5 || window.size() != 4 || lens[3] <= lens[2] || lens[4] <= 0.0f)
        return Error{{}, "no picture can be taken with such a view"};

    LiveTexture::Shot& shot = picturesOf(request).shot(request.text(0), *size);
    shot = {.number = shot.number + 1,
            .view = {glm::transpose(glm::make_mat4(matrix.data())), lens[0], lens[2], lens[3], lens[1]},
            .aspect = lens[4],
            .window = glm::make_vec4(window.data()),
            .isMirrored = request.flag(7)};
    if (background.size() == 4)
        shot.background = glm::make_vec4(background.data());

    const SceneSeat& seat = request.world().service<SceneSeat>();
    shot.isElsewhere = request.text(3) != seat.scene->file();
    for (const std::shared_ptr<RunningScene>& scene : seat.stack->all()) {
        if (shot.isElsewhere && scene->file() == request.text(3))
            shot.elsewhere = std::shared_ptr<const DrawList>(scene, &scene->stage().extractor().drawList());
    }
    return Datum();
}

/// (name)
Result<Datum> dropPicture(const Request& request)
{
    picturesOf(request).remove(request.text(0));
    return Datum();
}

/// (path): where a file of the project is on disk. Nothing if there is none, or if the path leads out of the project.
Result<Datum> diskPath(const Request& request)
{
    const ProjectFiles& files = stageOf(request).assets().files();
    const Result<std::filesystem::path> found = files.resolve(request.text(0));
    if (!found || files.relative(*found).starts_with(".."))
        return Datum();
    return Datum(Value(found->string()));
}

/// (path, with pixels): [width, height, pixels], or nothing if it cannot be loaded. It waits for the image.
Result<Datum> readImageFile(const Request& request)
{
    AssetCache& assets = stageOf(request).assets();
    const AssetCache::Asset<Image>& asset = assets.image(request.text(0), {});
    while (!asset.data && !asset.failed)
        assets.wait(std::chrono::milliseconds(10));
    if (!asset.data)
        return Datum();
    constexpr std::string_view hexadecimal = "0123456789abcdef";
    std::string digits;
    for (const std::uint8_t byte : request.flag(1) ? std::span(asset.data->pixels) : std::span<const std::uint8_t>())
        digits.append({hexadecimal[byte / 16], hexadecimal[byte % 16]});
    return Datum(Datum::List{Value(asset.data->width), Value(asset.data->height), Value(std::move(digits))});
}

/// (): the scene's seconds.
Result<Datum> sceneTime(const Request& request)
{
    return Datum(Value(request.world().service<SceneSeat>().scene->time()));
}

} // namespace

std::span<const Command> textureCommands()
{
    static constexpr Command all[] = {
        {"picture.showPixels", "TNNT", showPixels}, {"picture.showView", "TNNTLLLBL", showView},
        {"picture.drop", "T", dropPicture},         {"picture.diskPath", "T", diskPath},
        {"picture.readImage", "TB", readImageFile}, {"picture.time", "", sceneTime},
    };
    return all;
}

} // namespace kiln::script::picture
