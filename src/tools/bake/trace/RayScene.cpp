#include "tools/bake/trace/RayScene.h"

#include "core/base/Text.h"

#include <embree3/rtcore.h>

namespace kiln::bake {
namespace {

/// Embree hands its context to the filter, which finds the rest behind it.
struct RayContext {
    RTCIntersectContext embree;
    const WorldMesh* meshes;
    RayScene::Blockers blockers;
};

void passOverWhatDoesNotBlock(const RTCFilterFunctionNArguments* arguments)
{
    const auto& context = *reinterpret_cast<const RayContext*>(arguments->context);
    const RTCHit hit = rtcGetHitFromHitN(arguments->hit, arguments->N, 0);
    const RTCRay ray = rtcGetRayFromRayN(arguments->ray, arguments->N, 0);
    const WorldMesh& mesh = context.meshes[hit.geomID];
    const bool facesRay = (hit.Ng_x * ray.dir_x + hit.Ng_y * ray.dir_y + hit.Ng_z * ray.dir_z < 0) != mesh.isMirrored();
    const bool passesBacks =
        context.blockers == RayScene::Blockers::OfLamp
        || (context.blockers == RayScene::Blockers::OfSun && mesh.part().material->surface.shading == Shading::Unlit);
    if ((context.blockers != RayScene::Blockers::All && !mesh.part().castsShadow)
        || (passesBacks && facesRay && !mesh.isSheet())
        || mesh.hasHoleAt(hit.primID, {1.0f - hit.u - hit.v, hit.u, hit.v}))
        arguments->valid[0] = 0;
}

RayContext contextFor(std::span<const WorldMesh> meshes, RayScene::Blockers blockers, bool hasHoles)
{
    RayContext context{{}, meshes.data(), blockers};
    rtcInitIntersectContext(&context.embree);
    if (hasHoles || blockers != RayScene::Blockers::All)
        context.embree.filter = passOverWhatDoesNotBlock;
    return context;
}

RTCRay rayOf(glm::vec3 from, glm::vec3 direction, float distance)
{
    return {from.x, from.y, from.z, 0.0f, direction.x, direction.y, direction.z, 0.0f, distance, ~0U, 0, 0};
}

template <class T>
void fillBuffer(RTCGeometry geometry, RTCBufferType type, RTCFormat format, std::span<const T> values)
{
    constexpr std::size_t stride = 12;
    if (void* buffer = rtcSetNewGeometryBuffer(geometry, type, 0, format, stride, values.size_bytes() / stride))
        std::ranges::copy(values, static_cast<T*>(buffer));
}

} // namespace

Result<RayScene> RayScene::of(std::span<const StaticPart> parts)
{
    const std::unique_ptr<RTCDeviceTy, void (*)(RTCDevice)> device(rtcNewDevice(nullptr), rtcReleaseDevice);
    if (!device)
        return Error{{}, "Embree, which baking needs, does not run on this processor"};
    RayScene made;
    made.m_scene = {rtcNewScene(device.get()), rtcReleaseScene};
    rtcSetSceneFlags(made.m_scene.get(), RTC_SCENE_FLAG_ROBUST | RTC_SCENE_FLAG_CONTEXT_FILTER_FUNCTION);
    rtcSetSceneBuildQuality(made.m_scene.get(), RTC_BUILD_QUALITY_HIGH);

    for (const StaticPart& part : parts) {
        const AlphaMode alpha = part.material->surface.alphaMode;
        if (part.isDeformed || part.mesh->topology != Topology::Triangles || part.mesh->indices.empty()
            || alpha == AlphaMode::Blend)
            continue;
        made.m_hasHoles = made.m_hasHoles || alpha == AlphaMode::Mask;
        const WorldMesh& mesh = made.m_meshes.emplace_back(part);
        RTCGeometry geometry = rtcNewGeometry(device.get(), RTC_GEOMETRY_TYPE_TRIANGLE);
        fillBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, RTC_FORMAT_FLOAT3, mesh.positions());
        fillBuffer(geometry, RTC_BUFFER_TYPE_INDEX, RTC_FORMAT_UINT3, std::span(part.mesh->indices));
        rtcCommitGeometry(geometry);
        rtcAttachGeometryByID(made.m_scene.get(), geometry, made.m_meshes.size() - 1);
        rtcReleaseGeometry(geometry);
    }
    rtcCommitScene(made.m_scene.get());
    if (const RTCError fault = rtcGetDeviceError(device.get()); fault != RTC_ERROR_NONE)
        return Error{{},
                     fault == RTC_ERROR_OUT_OF_MEMORY ? "there is too little memory for the static meshes"
                                                      : concat("Embree has failed with error ", int{fault})};
    return made;
}

std::optional<RayScene::Hit> RayScene::cast(glm::vec3 from, glm::vec3 direction) const
{
    RayContext context = contextFor(m_meshes, Blockers::All, m_hasHoles);
    RTCRayHit query{rayOf(from, direction, std::numeric_limits<float>::infinity()), {}};
    query.hit.geomID = query.hit.instID[0] = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(m_scene.get(), &context.embree, &query);
    const RTCHit& hit = query.hit;
    if (hit.geomID == RTC_INVALID_GEOMETRY_ID)
        return std::nullopt;
    return Hit{&m_meshes[hit.geomID], hit.primID, {1.0f - hit.u - hit.v, hit.u, hit.v}, query.ray.tfar};
}

bool RayScene::isBlocked(glm::vec3 from, glm::vec3 direction, float distance, Blockers blockers) const
{
    RayContext context = contextFor(m_meshes, blockers, m_hasHoles);
    RTCRay ray = rayOf(from, direction, std::max(distance, 0.0f));
    rtcOccluded1(m_scene.get(), &context.embree, &ray);
    return ray.tfar < 0.0f;
}

} // namespace kiln::bake
