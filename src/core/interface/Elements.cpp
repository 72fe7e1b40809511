#include "core/interface/Elements.h"

#include "core/base/Text.h"

#include <charconv>

namespace kiln {
namespace {

template <class T> void describeAnchoring(TypeBuilder<T>& type)
{
    type.choice("anchor", &Anchoring::anchor, Anchoring::anchorNames())
        .heading("Place")
        .doc("The part of the window that it keeps to. With `object`, it stands above its object on the screen.");
    type.field("offset", &Anchoring::offset).unit("px").doc("From there, to the right and down.");
    type.field("size", &Anchoring::size).min(0).unit("px").doc("Its width and height. 0 is its natural one.");
    type.field("visible", &Anchoring::visible).doc("Whether it is shown.");
}

std::string spelled(const Value& value, int decimals)
{
    if (const auto* words = value.getIf<std::string>())
        return *words;
    const auto* number = value.getIf<double>();
    if (!number)
        return value.toml();
    std::array<char, 400> digits{}; // A double has up to 309 before the point.
    const std::string text(
        digits.data(), std::to_chars(digits.begin(), digits.end(), *number, std::chars_format::fixed, decimals).ptr);
    return text.starts_with('-') && text.find_first_not_of("-0.") == std::string::npos ? text.substr(1) : text;
}

} // namespace

const StringList& Anchoring::anchorNames()
{
    static const StringList names{"top_left", "top",         "top_right", "left",         "center",
                                  "right",    "bottom_left", "bottom",    "bottom_right", "object"};
    return names;
}

std::string Wording::filled(const std::string& translatedText, const Value* value) const
{
    constexpr std::string_view gap = "{}";
    if (property.empty() && !value)
        return translatedText;
    const std::string shown = value ? spelled(*value, decimals) : std::string();
    std::string whole = translatedText;
    if (whole.find(gap) == std::string::npos)
        whole += concat(whole.empty() || whole.ends_with(' ') || whole.ends_with('\n') ? "" : " ", gap);
    for (std::size_t at = whole.find(gap); at != std::string::npos; at = whole.find(gap, at + shown.size()))
        whole.replace(at, gap.size(), shown);
    return whole;
}

void HudLabel::describe(TypeBuilder<HudLabel>& type)
{
    type.name("Label").doc("Shows text [on the screen](interface.md), with a property or a message in it.");
    describeIn(type);
    type.field("message", &HudLabel::message).doc("Or else a subject: `{}` is the body of the last such message.");
    type.field("font_size", &HudLabel::fontSize).min(1).max(1000).slider(8, 96).unit("px").doc("The letters' height.");
    type.field("font", &HudLabel::font).asset(AssetKind::Font).doc("With none, it is the theme's.");
    type.field("color", &HudLabel::color).asColor().doc("Linear RGB and alpha.");
    type.choice("align", &HudLabel::align, {"left", "center", "right"}).doc("Of its lines. They wrap at its width.");
    describeAnchoring(type);
}

void HudBar::describe(TypeBuilder<HudBar>& type)
{
    type.name("Bar").doc("Shows a number as a bar [on the screen](interface.md).");
    Wording::describeSource(type);
    type.field("max", &HudBar::max).min(0).when("max_property", {""}).doc("The number that fills it.");
    type.field("max_property", &HudBar::maxProperty)
        .hint(FieldHint::Property)
        .doc("Or else another property, which holds that number.");
    type.field("color", &HudBar::color).asColor().doc("Linear RGB and alpha.");
    describeAnchoring(type);
}

void HudImage::describe(TypeBuilder<HudImage>& type)
{
    type.name("Image").doc("Shows a picture [on the screen](interface.md). Given a property, it shows once while that "
                           "is true, or as many times as that says.");
    type.field("file", &HudImage::file).asset(AssetKind::Picture).doc("A PNG, JPEG, BMP, GIF or SVG file.");
    Wording::describeSource(type);
    type.field("opacity", &HudImage::opacity).range(0, 1).doc("0 is unseen.");
    describeAnchoring(type);
}

void HudButton::describe(TypeBuilder<HudButton>& type)
{
    type.name("Button").doc("A button [on the screen](interface.md), or an entry of the Menu that it is below.");
    type.field("text", &HudButton::text).doc("What it says.");
    type.choice("action", &HudButton::action, {"message", "close", "scene", "restart", "settings", "quit"})
        .doc("Sends its message and no more, closes its menu, goes to a scene, starts the game anew, opens the "
             "settings or ends the game.");
    type.field("message", &HudButton::message).doc("The subject that it sends, whatever else it does.");
    type.field("scene", &HudButton::scene).asset(AssetKind::Scene).when("action", {"scene"}).doc("Where it goes.");
    describeAnchoring(type);
}

void HudMenu::describe(TypeBuilder<HudMenu>& type)
{
    type.name("Menu").doc("A [menu](interface.md#menus) of the buttons, labels, bars and images below its object.");
    type.field("title", &HudMenu::title).doc("What it says at the top.");
    type.choice("opens", &HudMenu::opens, {"at_start", "on_pause", "on_message"})
        .doc("With its scene, at the action `pause`, or only at its message.");
    type.field("message", &HudMenu::message).doc("A subject that opens it.");
    type.field("pauses", &HudMenu::pauses).doc("Whether the game stands still while it is open.");
    describeAnchoring(type);
}

void HudTheme::describe(TypeBuilder<HudTheme>& type)
{
    type.name("Theme").doc("The [look](interface.md#themes) of menus, buttons and all of Kiln.Controls.");
    type.field("accent", &HudTheme::accent).asColor().doc("Of what is chosen or filled.");
    type.field("text", &HudTheme::text).asColor().doc("Of letters.");
    type.field("background", &HudTheme::background).asColor().doc("Of menus.");
    type.field("font", &HudTheme::font).asset(AssetKind::Font).doc("With none, it is the system's.");
    type.field("font_size", &HudTheme::fontSize).range(8, 64).unit("px").doc("All other sizes follow from it.");
    type.field("radius", &HudTheme::radius).range(0, 40).unit("px").doc("Of corners.");
}

} // namespace kiln
