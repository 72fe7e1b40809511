#include "core/components/Environment.h"

#include "core/base/Text.h"

namespace kiln {
namespace {

void describeSky(TypeBuilder<Environment>& type)
{
    type.choice("sky", &Environment::sky, {"color", "procedural", "panorama", "box"})
        .doc("What is seen where nothing is drawn. All but a plain colour also [light the scene](lighting.md#sky).");
    type.field("background", &Environment::background).asColor().when("sky", {"color"}).doc("That colour.");
    type.field("ambient", &Environment::ambient)
        .min(0)
        .slider(0, 1)
        .when("sky", {"color"})
        .doc("Light that comes from everywhere.");
    type.field("ambient_color", &Environment::ambientColor)
        .asColor()
        .when("sky", {"color"})
        .doc("The colour of that light.");

    type.field("sky_top", &Environment::skyTop).asColor().when("sky", {"procedural"}).doc("Overhead, by day.");
    type.field("sky_horizon", &Environment::skyHorizon).asColor().when("sky", {"procedural"}).doc("All round, by day.");
    type.field("sky_ground", &Environment::skyGround).asColor().when("sky", {"procedural"}).doc("Below, by day.");
    type.field("panorama", &Environment::panorama)
        .asset(AssetKind::Image)
        .when("sky", {"panorama"})
        .doc("An equirectangular image, best a Radiance .hdr file. Its middle is towards +X.");
    constexpr std::array ways{"+Y", "-Y", "+X", "-X", "+Z", "-Z"};
    for (std::size_t side = 0; side < ways.size(); ++side) {
        const auto& [name, member] = Environment::boxSides[side];
        type.field(name, member).asset(AssetKind::Image).when("sky", {"box"}).doc(concat("Towards ", ways[side], '.'));
    }
    type.field("sky_strength", &Environment::skyStrength)
        .min(0)
        .slider(0, 4)
        .when("sky", {"procedural", "panorama", "box"})
        .doc("Multiplies the sky and its light.");
    type.field("sky_turn", &Environment::skyTurn)
        .unit("deg")
        .slider(-180, 180)
        .when("sky", {"panorama", "box"})
        .doc("Anticlockwise from above.");
}

void describeFog(TypeBuilder<Environment>& type)
{
    type.field("fog", &Environment::fog)
        .heading("Fog")
        .min(0)
        .slider(0, 0.1)
        .doc("About the share of light that it hides in each metre, at any height.");
    type.field("fog_start", &Environment::fogStart).min(0).unit("m").doc("That fog begins this far from the camera.");
    type.field("fog_color", &Environment::fogColor).asColor().doc("Of both kinds of fog. It is shown as chosen.");
    type.field("height_fog", &Environment::heightFog)
        .min(0)
        .slider(0, 0.5)
        .doc("The same at `fog_level`, for fog that is thicker below and thinner above.");
    type.field("fog_level", &Environment::fogLevel).unit("m").doc("A height in the world.");
    type.field("fog_falloff", &Environment::fogFalloff)
        .min(0.01)
        .unit("m")
        .doc("The rise over which height fog thins to about a third.");
}

void describePicture(TypeBuilder<Environment>& type)
{
    type.field("exposure", &Environment::exposure)
        .heading("Picture")
        .range(-20, 20)
        .slider(-4, 4)
        .doc("In stops: each doubles the light.");
    type.choice("tone_map", &Environment::toneMap, {"neutral", "filmic", "none"})
        .doc(
            "How bright light is fitted to the screen: keeping colours as chosen, with more contrast, or by clipping.");
    type.field("bloom", &Environment::bloom).min(0).slider(0, 2).doc("How much bright things glow.");
    type.field("bloom_threshold", &Environment::bloomThreshold)
        .min(1)
        .slider(1, 5)
        .doc("How bright they must be. White is 1.");
    type.field("occlusion", &Environment::occlusion)
        .min(0)
        .slider(0, 2)
        .doc("How much corners and creases lose of the light from all round.");
    type.field("occlusion_radius", &Environment::occlusionRadius).min(0.01).unit("m").doc("How far that reaches.");
    type.field("shadow_distance", &Environment::shadowDistance)
        .min(0.01)
        .unit("m")
        .doc("How far from the camera the sun's shadows are drawn. Less makes them sharper.");
}

} // namespace

void Environment::describe(TypeBuilder<Environment>& type)
{
    type.name("Environment").doc("What surrounds the scene, and how its light is shown. The scene's first one counts.");
    describeSky(type);
    describeFog(type);
    describePicture(type);
}

} // namespace kiln
