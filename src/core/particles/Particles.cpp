#include "core/particles/Particles.h"

namespace kiln {
namespace {

using Builder = TypeBuilder<Particles>;

void describeEmission(Builder& type)
{
    type.field("emitting", &Particles::emitting).doc("Whether new particles come. Live ones always finish.");
    type.field("rate", &Particles::rate).min(0).max(1e8).unit("/s").doc("The steady stream.");
    type.field("burst", &Particles::burst)
        .min(0)
        .max(Particles::mostParticles)
        .doc("How many come at once when it starts.");
    type.field("burst_interval", &Particles::burstInterval).min(0).unit("s").doc("Repeats the burst; 0 is never.");
    type.field("duration", &Particles::duration).min(0).unit("s").doc("How long it emits for; 0 is for ever.");
    type.field("lifetime", &Particles::lifetime).min(0.01).max(120).slider(0.1, 10).unit("s").doc("The longest life.");
    type.field("lifetime_variation", &Particles::lifetimeVariation)
        .range(0, 1)
        .doc("The share by which a life may be shorter.");
    type.field("prewarm", &Particles::prewarm).doc("Begins as if it had been emitting for one lifetime.");
    type.field("seed", &Particles::seed).doc("Equal seeds give equal effects. With 0, each object has its own.");
}

void describeLaunch(Builder& type)
{
    type.choice("shape", &Particles::shape, {"point", "sphere", "box", "cone", "ring"})
        .heading("Launch")
        .doc("Where particles start. A ring, and a cone's base, lie across the object's Z.");
    const StringList round{"sphere", "cone", "ring"};
    type.field("radius", &Particles::radius).min(0).unit("m").when("shape", round).doc("Of the shape.");
    type.field("thickness", &Particles::thickness)
        .range(0, 1)
        .when("shape", round)
        .doc("0 is the rim alone. 1 fills it, which makes a ring a disc.");
    type.field("angle", &Particles::angle)
        .range(0, 180)
        .unit("deg")
        .when("shape", {"cone"})
        .doc("The whole cone. Particles fan out along it.");
    type.field("box", &Particles::box).min(0).unit("m").when("shape", {"box"}).doc("Its sides.");
    type.choice("space", &Particles::space, {"world", "local"})
        .doc("Whether particles stay behind when the object moves, or move with it.");
    type.field("speed", &Particles::speed).min(0).slider(0, 20).unit("m/s").doc("The highest at birth.");
    type.field("speed_variation", &Particles::speedVariation).range(0, 1).doc("The share by which it may be lower.");
    type.field("direction", &Particles::direction)
        .when("shape", {"point", "sphere", "box", "ring"})
        .doc("Along the object's axes.");
    type.field("spread", &Particles::spread)
        .range(0, 360)
        .unit("deg")
        .doc("The whole cone of directions. 360 is all round.");
    type.field("outward", &Particles::outward)
        .slider(-10, 10)
        .unit("m/s")
        .when("shape", {"sphere", "box", "cone", "ring"})
        .doc("Added speed, away from the shape's middle.");
    type.field("inherit", &Particles::inherit)
        .slider(0, 1)
        .when("space", {"world"})
        .doc("The share of the object's velocity that they start with.");
}

void describeForces(Builder& type)
{
    type.field("gravity", &Particles::gravity)
        .heading("Forces")
        .slider(-1, 1)
        .doc("1 falls like a stone; below 0 rises.");
    type.field("wind", &Particles::wind).unit("m/s").doc("Carries them along, in the world's axes.");
    type.field("drag", &Particles::drag).min(0).max(1000).slider(0, 10).unit("/s").doc("How quickly they slow down.");
    type.field("turbulence", &Particles::turbulence).min(0).slider(0, 20).unit("m/s²").doc("Pushes them in eddies.");
    type.field("turbulence_size", &Particles::turbulenceSize).min(0.01).unit("m").doc("Across an eddy.");
    type.field("attraction", &Particles::attraction)
        .slider(-20, 20)
        .unit("m/s²")
        .doc("Pulls them to the object; below 0 pushes.");
    type.field("vortex", &Particles::vortex).slider(-20, 20).unit("m/s²").doc("Drives them round the object's Z.");
    type.field("floor", &Particles::floor).doc("Whether they bounce on a level plane.");
    type.field("floor_height", &Particles::floorHeight).unit("m").doc("That plane's Z in the world.");
    type.field("bounce", &Particles::bounce).range(0, 1).doc("The share of speed that a bounce leaves.");
}

void describeLook(Builder& type)
{
    type.field("size", &Particles::size)
        .heading("Size and Colour")
        .min(0)
        .slider(0, 2)
        .unit("m")
        .doc("Across the largest.");
    type.field("size_variation", &Particles::sizeVariation).range(0, 1).doc("The share by which one may be smaller.");
    type.field("size_over_life", &Particles::sizeOverLife)
        .min(0)
        .doc("Multiplies the size at the start, middle and end of a life.");
    type.field("start_color", &Particles::startColor).asColor().doc("Linear RGB and alpha. Above 1 it glows.");
    type.field("middle_color", &Particles::middleColor).asColor().doc("At `middle`.");
    type.field("end_color", &Particles::endColor).asColor().doc("At the end of a life.");
    type.field("middle", &Particles::middle).range(0.01, 0.99).doc("When in a life the middle size and colour come.");
    type.field("rotation", &Particles::rotation)
        .heading("Sprite")
        .range(0, 180)
        .unit("deg")
        .doc("The most that one starts turned by.");
    type.field("spin", &Particles::spin).min(0).slider(0, 360).unit("deg/s").doc("The fastest turn, either way.");
    type.field("stretch", &Particles::stretch)
        .min(0)
        .slider(0, 0.2)
        .unit("s")
        .doc("Draws each as a streak that covers this much of its flight.");
    type.field("texture", &Particles::texture).asset(AssetKind::Image).doc("Drawn in place of the sprite.");
    type.choice("sprite", &Particles::sprite, {"soft", "disc", "puff"})
        .when("texture", {""})
        .doc("A round glow, a sharp circle, or a ragged cloud.");
    type.field("sheet_columns", &Particles::sheetColumns)
        .min(1)
        .max(256)
        .doc("Cuts the texture into frames, which play once over a life.");
    type.field("sheet_rows", &Particles::sheetRows).min(1).max(256).doc("Frames are read like text.");
    type.choice("blend", &Particles::blend, {"additive", "alpha"}).doc("Whether they add light, or hide things.");
    type.field("cover", &Particles::cover)
        .range(0, 1)
        .when("blend", {"additive"})
        .doc("How much they also hide, which keeps their colour before a bright sky.");
    type.field("lit", &Particles::lit).doc("Tints them with the sun and the ambient light.");
    type.field("softness", &Particles::softness)
        .min(0)
        .slider(0, 2)
        .unit("m")
        .doc("Fades them within this distance of a surface, so that none is cut by it.");
}

} // namespace

void Particles::describe(Builder& type)
{
    type.name("Particles").doc("Emits [particles](particles.md), such as fire, smoke, sparks or snow.");
    describeEmission(type);
    describeLaunch(type);
    describeForces(type);
    describeLook(type);
}

} // namespace kiln
