#include "game/visibility/Inquiry.h"

#include "core/base/Diagnostics.h"
#include "core/base/Text.h"
#include "core/components/Life.h"
#include "core/components/Material.h"
#include "core/components/Mesh.h"
#include "core/components/Transform.h"
#include "core/interface/Cards.h"
#include "core/particles/Particles.h"
#include "core/terrain/Terrain.h"
#include "game/Game.h"
#include "game/visibility/Verdict.h"

#include <ranges>

namespace kiln {
namespace {

/// Each takes several pictures of the whole scene.
constexpr std::size_t mostDescendants = 12;

Finding blaming(Object other, Finding finding)
{
    finding.other = other.id();
    finding.otherName = other.label();
    return finding;
}

std::optional<Finding> findSleeper(Object object)
{
    for (Object each = object; each; each = each.parent()) {
        const Life* life = each.find<Life>();
        if (!life || !life->asleep)
            continue;
        const std::string fix = "Switch Life.asleep off, in the inspector or with a Set actuator.";
        if (each == object)
            return Finding{"asleep", 0, "It is asleep, so a game does not draw it.", fix};
        return blaming(each, {"asleep", 0, concat("It is below '", each.label(), "', which is asleep."), fix});
    }
    return {};
}

/// A scale of 0 along one axis leaves a flat shape, which is to blame only when it is seen edge-on.
std::optional<Finding> findZeroScale(Object object, const Finding& verdict)
{
    for (Object each = object; each; each = each.parent()) {
        const glm::vec3 scale = each.read<Transform>().scale;
        const auto zeros = std::ranges::count(std::array{scale.x, scale.y, scale.z}, 0.0f);
        if (zeros < (verdict.cause == "too_small" ? 1 : 2))
            continue;
        const std::string fix = "Give Transform.scale no 0.";
        if (each == object)
            return Finding{"zero_scale", 0, concat("Its scale is ", Value(scale).toml(), '.'), fix};
        return blaming(each,
                       {"zero_scale", 0,
                        concat("It is below '", each.label(), "', whose scale is ", Value(scale).toml(), '.'), fix});
    }
    return {};
}

bool isDrawn(Object object)
{
    return object.find<Mesh>() || object.find<Sprite>() || object.find<WorldText>() || object.find<Panel>()
           || object.find<Terrain>();
}

/// A plain one for an object that is drawn without.
const Mesh& meshOf(Object object)
{
    static const Mesh plain;
    return object.find<Mesh>() ? object.read<Mesh>() : plain;
}

Finding failedModel(Name path, const Diagnostics& diagnostics)
{
    std::string text = concat("Its model ", path, " could not be loaded, so a magenta cube stands in for it.");
    const std::vector<Diagnostic> all = diagnostics.all();
    const auto newestFirst = std::views::reverse(all);
    const auto said = std::ranges::find_if(
        newestFirst, [path](const Diagnostic& each) { return each.text().find(path.text()) != std::string::npos; });
    if (said != newestFirst.end())
        text += '\n' + Error{said->location, said->message}.text();
    return {"model_failed", 0, text, "Correct Mesh.model, or export the model again."};
}

/// Faults are reported once, and among many others, so the material is made again to hear just its own.
std::vector<Error> faultsInMaterialOf(Object object, const Inquiry& inquiry)
{
    Diagnostics heard;
    MaterialLibrary library(*inquiry.document, inquiry.stage->assets(), heard);
    const auto locate = [&](FieldKey key) { return inquiry.stage->instance().locate(object.slot(), key); };
    const Name file = meshOf(object).material;
    const auto base = file.empty() ? MaterialLibrary::plain() : library.file(file, locate({"Mesh", "material"}));
    if (const auto* overrides = object.find<Material>())
        library.overridden(*base, *overrides, [&](Name field) { return locate({"Material", field}); });

    std::vector<Error> faults;
    for (const Diagnostic& each : heard.all())
        faults.push_back({each.location, each.message});
    return faults;
}

Finding shaderFault(const std::vector<Error>& faults)
{
    std::string text = "It is drawn in magenta, because its material or shader has a fault.";
    for (const Error& fault : faults)
        text += '\n' + fault.text();
    return {"shader_fault", static_cast<double>(faults.size()), text, "Correct that file, and save it."};
}

/// What keeps an object out of the DrawList.
std::optional<Finding> whyNotListed(Object object, const Inquiry& inquiry)
{
    const Mesh& mesh = meshOf(object);
    for (const char* card : {"Sprite", "Text", "Terrain"}) {
        if (!object.find<Mesh>() && object.get({card, "visible"}) == Value(false))
            return Finding{"hidden", 0, concat("It is hidden: ", card, ".visible is off."),
                           concat("Switch ", card, ".visible on.")};
    }
    if (!mesh.visible)
        return Finding{"hidden", 0, "It is hidden: Mesh.visible is off.", "Switch Mesh.visible on."};
    if (std::optional<Finding> sleeper = inquiry.view ? std::nullopt : findSleeper(object))
        return sleeper;
    if (!inquiry.stage->extractor().boundsOf(object.slot()).empty() || mesh.model.empty())
        return {};
    if (inquiry.stage->assets().model(mesh.model, {}).data)
        return Finding{"no_mesh", 0, concat("Its model ", mesh.model, " has 0 meshes."), "Export it with its meshes."};
    return Finding{"loading", 0, concat("Its model ", mesh.model, " has not loaded yet."), "Wait for it to load."};
}

std::vector<Finding> examine(Object object, const Inquiry& inquiry)
{
    if (std::optional<Finding> finding = whyNotListed(object, inquiry))
        return {*finding};

    const Extractor& extractor = inquiry.stage->extractor();
    const float aspect = static_cast<float>(inquiry.size.x) / static_cast<float>(inquiry.size.y);
    const View view = inquiry.view.value_or(extractor.cameraView().value_or(View::framing(extractor.bounds(), aspect)));
    const Result<Sighting> sighting = inquiry.measure(extractor.drawList(), view, inquiry.size, object.slot());
    if (!sighting)
        return {{"unmeasured", 0, concat("It could not be measured: ", sighting.error().message, '.')}};

    std::vector<Finding> findings;
    if (const Name model = meshOf(object).model; !model.empty() && inquiry.stage->assets().model(model, {}).failed)
        findings.push_back(failedModel(model, *inquiry.diagnostics));
    else if (sighting->showsFault)
        findings.push_back(
            shaderFault(sighting->faults.empty() ? faultsInMaterialOf(object, inquiry) : sighting->faults));

    const Object cover = sighting->cover ? object.world().at(*sighting->cover) : Object();
    Finding verdict = verdictOn(*sighting, view, cover ? cover.label() : "");
    if (verdict.cause == "covered" && cover)
        verdict = blaming(cover, verdict);
    const bool reachesNothing = sighting->drawn == 0 && sighting->reached == 0;
    findings.push_back(reachesNothing ? findZeroScale(object, verdict).value_or(verdict) : verdict);
    return findings;
}

} // namespace

std::vector<Finding> Inquiry::about(ObjectId object) const
{
    World& world = stage->world();
    const Object root = world.find(object);
    if (!root) {
        return {{.cause = "gone",
                 .text = "It is not in the scene: it was ended or removed, or the scene has changed.",
                 .object = object}};
    }

    std::vector<Object> meshes;
    for (Slot slot = root.slot(); slot != noSlot; slot = isDrawn(root) ? noSlot : world.next(slot, root.slot())) {
        if (isDrawn(world.at(slot)))
            meshes.push_back(world.at(slot));
    }

    std::vector<Finding> findings;
    const auto add = [&findings](Object subject, Finding finding) {
        finding.object = subject.id();
        finding.name = subject.label();
        findings.push_back(std::move(finding));
    };
    for (const Object each : std::span(meshes).first(std::min(meshes.size(), mostDescendants))) {
        for (Finding& finding : examine(each, *this))
            add(each, std::move(finding));
    }
    if (meshes.empty() && root.find<Particles>())
        add(root, {"unmeasured", 0, "It has particles, which are not measured.",
                   "See that it is emitting, and that its sizes and its colours' alpha are above 0."});
    else if (meshes.empty())
        add(root, {"no_mesh", 0, "Neither it nor anything below it has a Mesh.", "Add a Mesh component."});
    if (meshes.size() > mostDescendants) {
        const std::size_t rest = meshes.size() - mostDescendants;
        add(root, {"unmeasured", static_cast<double>(rest),
                   concat("Meshes below it that were not measured: ", rest, '.'), "Ask about one of them."});
    }
    return findings;
}

std::vector<Finding> inquireInGame(Game& game, ObjectId object, glm::ivec2 size, const MeasureSighting& measure)
{
    game.stage().extractor().extract(game.scenes().main().seconds());
    return Inquiry{&game.stage(), &game.document(), &game.diagnostics(), std::nullopt, size, measure}.about(object);
}

} // namespace kiln
