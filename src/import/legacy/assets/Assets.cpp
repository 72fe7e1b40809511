#include "import/legacy/assets/Assets.h"

#include "core/base/Text.h"
#include "import/legacy/ObjectType.h"
#include "import/legacy/assets/Look.h"
#include "import/legacy/assets/action/ObjectClip.h"
#include "import/legacy/assets/media/Ffmpeg.h"
#include "import/legacy/assets/media/Formats.h"
#include "import/legacy/assets/media/Source.h"
#include "import/legacy/assets/model/Models.h"

namespace kiln::legacy {

struct Assets::Parts {
    /// Of each bone: armatures with the same data and the same of these share a model.
    using Stance = std::vector<std::pair<Transform, int>>;

    explicit Parts(Conversion& conversion) : workshop(conversion) {}

    /// Makes what `known` lacks for `data` in this variant.
    template <class Variant, class Make>
    static const assets::MadeModel& shared(std::multimap<Struct, std::pair<Variant, assets::MadeModel>>& known,
                                           Struct data, const Variant& variant, const Make& make)
    {
        for (auto [each, end] = known.equal_range(data); each != end; ++each) {
            if (each->second.first == variant)
                return each->second.second;
        }
        return known.emplace(data, std::pair(variant, make()))->second.second;
    }

    const assets::MadeModel& modelOf(const assets::Recipe& recipe)
    {
        if (!recipe.mesh)
            return none;
        return shared(meshes, recipe.mesh, recipe, [&] { return assets::makeMeshModel(recipe, workshop); });
    }

    const assets::MadeModel& modelOfArmature(Struct object)
    {
        const assets::Skeleton skeleton(object);
        Stance stance;
        stance.reserve(skeleton.bones().size());
        for (const Transform& pose : skeleton.savedPose())
            stance.emplace_back(pose, skeleton.bones()[stance.size()].posed.integer("rotmode"));
        const Struct data = object.follow("data");
        return shared(armatures, data, stance,
                      [&] { return assets::makeArmatureModel(skeleton, data.name(), workshop); });
    }

    const assets::MadeModel& modelOfObject(Struct object)
    {
        const auto [place, isNew] = byObject.try_emplace(object, &none);
        const ObjectType type = isNew ? typeOf(object) : ObjectType::Empty;
        ImportReport& report = workshop.conversion.report;
        if (type == ObjectType::Mesh)
            place->second = &modelOf(assets::Recipe::ofObject(object, report));
        else if (type == ObjectType::Armature)
            place->second = &modelOfArmature(object);
        else if (type == ObjectType::Curve || type == ObjectType::Surface || type == ObjectType::Metaball)
            report.leftOut(object.name(), "shape",
                           "curves, surfaces and metaballs are not drawn; convert it to a mesh in Blender first");
        return *place->second;
    }

    /// `add` makes a file of the content, and gives its path.
    template <class Add> const std::string& mediaFile(std::string_view kind, Struct source, const Add& add)
    {
        const auto [place, isNew] = media.try_emplace(source);
        if (!isNew || !source)
            return place->second;
        Result<std::string> content = assets::contentOf(source);
        const Result<std::string> path = content ? add(std::move(*content)) : content.error();
        if (path) {
            place->second = *path;
            workshop.conversion.report.converted(assets::titleOf(kind, source), "", *path);
        } else {
            workshop.conversion.report.leftOut(assets::titleOf(kind, source), "", path.error().message);
        }
        return place->second;
    }

    assets::Workshop workshop;
    assets::MadeModel none;
    std::multimap<Struct, std::pair<assets::Recipe, assets::MadeModel>> meshes;
    std::multimap<Struct, std::pair<Stance, assets::MadeModel>> armatures;
    std::map<Struct, const assets::MadeModel*> byObject;
    std::map<std::pair<Struct, Struct>, ActionClips> clips;
    std::map<Struct, std::string> media;
};

Assets::Assets(Conversion& conversion) : m_parts(std::make_unique<Parts>(conversion)) {}

Assets::~Assets() = default;

const ModelFile& Assets::modelOf(Struct object)
{
    return m_parts->modelOfObject(object).file;
}

const ModelFile& Assets::modelOfMesh(Struct mesh)
{
    return m_parts->modelOf(assets::Recipe::ofMesh(mesh)).file;
}

ActionClips Assets::clipsOf(Struct action, Struct object)
{
    const auto [place, isNew] = m_parts->clips.try_emplace({action, object});
    ActionClips& clips = place->second;
    if (!isNew || !action)
        return clips;
    assets::Workshop& workshop = m_parts->workshop;
    const assets::Action& curves = workshop.actions().of(action);
    const assets::MadeModel& model = m_parts->modelOfObject(object);
    if (model.clips.contains(curves.name))
        clips.inModel = curves.name;

    constexpr int lampCode = 'L' | 'A' << 8;
    const assets::Player player{object, model.material, model.file.tinted, model.isTextured,
                                action.integer("idroot") == lampCode};
    std::string text = assets::objectClipOf(curves, player, workshop.conversion, workshop.sampling);
    if (!text.empty())
        clips.file = workshop.conversion.draft.add("clips", curves.name, ".clip", std::move(text));
    return clips;
}

std::string Assets::sound(Struct sound)
{
    return m_parts->mediaFile("sound", sound, [&](std::string bytes) -> Result<std::string> {
        Result<std::string> playable = isPlayable(bytes) ? std::move(bytes) : convertSound(bytes);
        if (!playable)
            return playable;
        const std::string_view ending = assets::soundEnding(*playable);
        return m_parts->workshop.conversion.draft.add("sounds", assets::stemOf(sound), ending, std::move(*playable));
    });
}

std::string Assets::font(Struct font)
{
    if (!font.isMissing() && font.text("name") == "<builtin>")
        return {};
    return m_parts->mediaFile("font", font, [&](std::string bytes) -> Result<std::string> {
        const std::string_view ending = assets::fontEnding(bytes);
        if (ending.empty())
            return Error{{}, "it is not a TrueType or OpenType font"};
        return m_parts->workshop.conversion.draft.add("fonts", assets::stemOf(font), ending, std::move(bytes));
    });
}

std::string Assets::image(Struct image)
{
    return assets::Images::isPicture(image) ? m_parts->workshop.images.fileOf(image).path : "";
}

glm::vec3 Assets::linear(glm::vec3 color) const
{
    return assets::Look::of(m_parts->workshop.conversion.startScene).linear(color);
}

bool Assets::isPlayable(std::string_view sound)
{
    return !assets::soundEnding(sound).empty();
}

Result<std::string> Assets::convertSound(std::string_view sound)
{
    return assets::convertToOgg(sound);
}

} // namespace kiln::legacy
