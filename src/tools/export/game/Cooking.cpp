#include "tools/export/game/Cooking.h"

#include "core/assets/CustomProperties.h"
#include "core/base/Jobs.h"
#include "core/base/Text.h"
#include "core/files/FileIo.h"
#include "core/project/Converters.h"
#include "core/project/ExportNote.h"
#include "core/textures/TextureSettings.h"
#include "import/CookedAssets.h"
#include "tools/export/Job.h"
#include "tools/export/game/GameFiles.h"

#include <algorithm>
#include <fstream>

namespace kiln::shipping {
namespace {

namespace fs = std::filesystem;

struct Dish {
    std::string path;
    const GameFile* file = nullptr;
    fs::path cooked;
    std::string properties;
    std::vector<fs::path> ingredients; ///< The other files that went into it.
    std::optional<Error> fault;
};

class Kitchen {
public:
    Kitchen(const Project& project, Importer& importer, const Job& job)
        : m_project(&project)
        , m_importer(&importer)
        , m_job(&job)
    {}

    void cookAll(std::vector<Dish>& dishes)
    {
        Jobs().parallelFor(dishes.size(), 1, [&](std::size_t index, std::size_t /*end*/) {
            Dish& dish = dishes[index];
            if (const Result<> done = m_job->cancelled ? Result<>() : cook(dish); !done)
                dish.fault = done.error();
        });
    }

private:
    Result<> cook(Dish& dish)
    {
        const Result<Conversion> made = runConverter(m_project->files, dish.file->source, m_job->cancelled);
        if (!made)
            return made.error();
        dish.ingredients = made->dependencies;
        ImportProgress progress;
        if (assetKindOf(dish.path) == AssetKind::Sound) {
            dish.cooked = made->file;
            return {};
        }
        if (assetKindOf(dish.path) == AssetKind::Image) {
            const Result<Image> image = m_importer->importImage(made->file, progress);
            return image ? keep(dish, cookImage(*image)) : image.error();
        }
        const Result<ImportedModel> imported = m_importer->importModel(made->file, progress);
        if (!imported)
            return imported.error();
        std::ranges::copy(imported->dependencies, std::back_inserter(dish.ingredients));
        dish.properties = CustomProperties::outlineOf(made->file);
        return keep(dish, cookModel(imported->model));
    }

    Result<> keep(Dish& dish, const std::string& bytes)
    {
        dish.cooked = m_job->work / concat("cooked-", m_count++);
        std::ofstream stream(dish.cooked, std::ios::binary);
        stream << bytes;
        stream.close();
        return stream ? Result<>() : Error{{}, concat("there is no room for it in ", m_job->work.string())};
    }

    const Project* m_project;
    Importer* m_importer;
    const Job* m_job;
    std::atomic<int> m_count = 0;
};

/// Qt reads pictures by itself, and code may read any file as data. A name that nothing has may be put together.
bool needsOriginal(const std::string& path, const GameFile& file)
{
    const auto anyUser = [&file](const auto& test) {
        return std::ranges::any_of(file.users, [&](const Location& user) { return test(user.file); });
    };
    const auto mayShowPictures = [](const std::string& user) {
        return assetKindOf(user) == AssetKind::Scene || assetKindOf(user) == AssetKind::Logic;
    };
    const bool isPicture = std::ranges::any_of(
        extensionsOf(AssetKind::Picture), [&path](const auto& ending) { return lowerCase(path).ends_with(ending); });
    return file.isKept || anyUser(isProgramText) || (isPicture && (file.users.empty() || anyUser(mayShowPictures)));
}

void serve(const Dish& dish, Shipment& shipment, Diagnostics& diagnostics)
{
    const std::vector<Location>& users = dish.file->users;
    if (dish.fault && users.empty())
        diagnostics.warning({{dish.path}, concat("it is not cooked, and nothing names it: ", dish.fault->message)});
    else if (dish.fault)
        diagnostics.error({users.front(), concat(dish.path, " cannot be cooked: ", dish.fault->message)});

    const bool keepsOriginal = needsOriginal(dish.path, *dish.file) && assetKindOf(dish.path) != AssetKind::Sound;
    if (keepsOriginal)
        shipment.copy(dish.path, dish.file->source, Group::Game);
    if (dish.fault)
        return;
    shipment.copy(keepsOriginal ? dish.path + ExportNote::cookedEnding : dish.path, dish.cooked, Group::Game);
    if (!dish.properties.empty())
        shipment.write(dish.path + CustomProperties::outlineEnding, dish.properties, Group::Game);
}

} // namespace

Shipment cookGame(const Project& project, const GameFiles& files, Importer& importer, const Job& job)
{
    Kitchen kitchen(project, importer, job);
    std::vector<Dish> models;
    for (const auto& [path, file] : files.all()) {
        if (assetKindOf(path) == AssetKind::Model)
            models.push_back({path, &file});
    }
    kitchen.cookAll(models);
    std::set<std::string> eaten;
    for (const Dish& dish : models) {
        for (const fs::path& each : dish.ingredients)
            eaten.insert(project.files.relative(each));
    }
    const auto isNeeded = [&eaten](const std::string& path, const GameFile& file) {
        return file.isKept || !file.users.empty() || !eaten.contains(path);
    };

    Shipment shipment;
    std::vector<Dish> others;
    for (const auto& [path, file] : files.all()) {
        const AssetKind kind = assetKindOf(path);
        if (kind == AssetKind::Model || !isNeeded(path, file))
            continue;
        if ((kind == AssetKind::Image && !isTextureFile(path) && !file.isOnlyTheIcon(path)) || findConverter(path))
            others.push_back({path, &file});
        else if (!std::ifstream(file.source))
            job.diagnostics.error({{path}, "cannot be read"});
        else if (file.rewritten)
            shipment.write(path, *file.rewritten, Group::Game);
        else
            shipment.copy(path, file.source, Group::Game);
    }
    kitchen.cookAll(others);
    for (const std::vector<Dish>* dishes : {&models, &others}) {
        for (const Dish& dish : *dishes) {
            if (isNeeded(dish.path, *dish.file) && !job.cancelled)
                serve(dish, shipment, job.diagnostics);
        }
    }
    return shipment;
}

} // namespace kiln::shipping
