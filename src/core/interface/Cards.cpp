#include "core/interface/Cards.h"

namespace kiln {
namespace {

template <class T> void describeCard(TypeBuilder<T>& type)
{
    type.choice("facing", &WorldCard::facing, {"fixed", "camera", "upright"})
        .doc("Along the object's +Z, towards each camera, or towards it while it stays upright.");
    type.field("color", &WorldCard::color).asColor().doc("Linear RGB and alpha.");
    type.field("lit", &WorldCard::lit).doc("Whether lights shade it.");
    type.field("cutout", &WorldCard::cutout)
        .doc("Has hard edges in place of blending, so it is never drawn out of order.");
    type.field("visible", &WorldCard::visible).doc("Whether it is drawn.");
}

} // namespace

void Sprite::describe(TypeBuilder<Sprite>& type)
{
    type.name("Sprite").doc("Draws an image [in the world](world-interface.md#sprites), flat or as a billboard.");
    type.field("image", &Sprite::image).asset(AssetKind::Image).doc("With none, it is a plain square.");
    type.field("height", &Sprite::height).min(0).unit("m").doc("Its width follows from the image.");
    type.field("pivot", &Sprite::pivot).doc("The point that is at the object, from [0, 0] at the top left to [1, 1].");
    describeCard(type);
    type.field("smooth", &Sprite::smooth).doc("Otherwise magnified pixels are squares.");

    type.field("columns", &Sprite::columns).heading("Sheet").min(1).max(4096).doc("Frames across the image.");
    type.field("rows", &Sprite::rows).min(1).max(4096).doc("Frames down the image.");
    type.field("frame", &Sprite::frame).doc("Which it shows, read like text from 0. It goes round.");
}

void WorldText::describe(TypeBuilder<WorldText>& type)
{
    type.name("Text").doc("Draws text [in the world](world-interface.md#text), with a property in it.");
    describeIn(type);
    type.field("size", &WorldText::size).min(0).unit("m").doc("The letters' height.");
    type.field("font", &WorldText::font).asset(AssetKind::Font).doc("With none, it is the system's.");
    type.choice("align", &WorldText::align, {"left", "center", "right"}).doc("Which part of it is at the object.");
    type.field("baseline", &WorldText::onBaseline)
        .doc("Whether its first line stands on the object. Otherwise its middle is there.");
    type.field("outline", &WorldText::outline).doc("A black edge, to be read against anything.");
    describeCard(type);
}

void Panel::describe(TypeBuilder<Panel>& type)
{
    type.name("Panel").doc("Shows an interface [on the object's mesh](world-interface.md#panels), or on a plane if it "
                           "has none. It takes clicks and typing.");
    type.field("source", &Panel::source).asset(AssetKind::Qml).doc("A QML file or a Designer form.");
    type.field("widget", &Panel::widget)
        .when("source", {""})
        .doc("Or else the name under which an [application](embedding.md) gives a widget.");
    type.field("width", &Panel::width).min(1).max(4096).unit("px").doc("Of the interface.");
    type.field("height", &Panel::height).min(1).max(4096).unit("px").doc("Of the interface.");
    type.field("lit", &Panel::lit).doc("Whether lights shade it like paint. Otherwise it glows like a screen.");
    type.field("transparent", &Panel::transparent).doc("Whether it is clear where nothing is drawn, or black.");
    type.field("reach", &Panel::reach).min(0).unit("m").doc("How near the camera must be to use it; 0 is no limit.");
}

} // namespace kiln
