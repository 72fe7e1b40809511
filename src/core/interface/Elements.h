#pragma once

#include "core/reflect/TypeBuilder.h"

// The parts of an interface that need no QML. Each is drawn by the file of its name in qml/elements.

namespace kiln {

/// Where an element is, within the window or its camera's part of it.
struct Anchoring {
    enum class Anchor { TopLeft, Top, TopRight, Left, Center, Right, BottomLeft, Bottom, BottomRight, Object };

    Anchor anchor = Anchor::TopLeft;
    glm::vec2 offset{0.0f};
    glm::vec2 size{0.0f};
    bool visible = true;

    static const StringList& anchorNames();
};

/// Names the property that something shows.
struct PropertySource {
    std::string object;
    std::string property;
};

/// A text with a property's value in it.
struct Wording : PropertySource {
    std::string text;
    int decimals = 0;

    /// `text` with the value in place of each "{}", or after it if it has none. Without a property it is `text`.
    std::string filled(const std::string& translatedText, const Value* value) const;

    template <class T> static void describeIn(TypeBuilder<T>& type)
    {
        type.field("text", &Wording::text).doc("What it says. `{}` stands for the property's value.");
        describeSource(type);
        type.field("decimals", &Wording::decimals).range(0, 9).doc("Digits after the point, for a number with any.");
    }

    template <class T> static void describeSource(TypeBuilder<T>& type)
    {
        type.field("object", &PropertySource::object)
            .hint(FieldHint::Object)
            .doc("Whose property. With none, it is this object's, that of the nearest above it, or the game's.");
        type.field("property", &PropertySource::property).hint(FieldHint::Property).doc("The property to show.");
    }
};

struct HudLabel : Anchoring, Wording {
    enum class Align { Left, Center, Right };

    std::string message;
    float fontSize = 24.0f;
    Name font;
    glm::vec4 color{1.0f};
    Align align = Align::Left;

    static void describe(TypeBuilder<HudLabel>& type);
};

struct HudBar : Anchoring, PropertySource {
    float max = 100.0f;
    std::string maxProperty;
    glm::vec4 color{0.8f, 0.08f, 0.05f, 1.0f};

    static void describe(TypeBuilder<HudBar>& type);
};

struct HudImage : Anchoring, PropertySource {
    Name file;
    float opacity = 1.0f;

    static void describe(TypeBuilder<HudImage>& type);
};

struct HudButton : Anchoring {
    enum class Action { Message, Close, Scene, Restart, Settings, Quit };

    std::string text = "Button";
    Action action = Action::Message;
    std::string message;
    Name scene;

    static void describe(TypeBuilder<HudButton>& type);
};

struct HudMenu : Anchoring {
    enum class Opens { AtStart, OnPause, OnMessage };

    std::string title = "Menu";
    Opens opens = Opens::OnPause;
    std::string message;
    bool pauses = true;

    HudMenu() { anchor = Anchor::Center; }

    static void describe(TypeBuilder<HudMenu>& type);
};

struct HudTheme {
    glm::vec4 accent{1.0f, 0.42f, 0.09f, 1.0f};
    glm::vec4 text{0.9f, 0.92f, 0.95f, 1.0f};
    glm::vec4 background{0.007f, 0.009f, 0.017f, 0.94f};
    Name font;
    float fontSize = 20.0f;
    float radius = 10.0f;

    bool operator==(const HudTheme&) const = default;

    static void describe(TypeBuilder<HudTheme>& type);
};

} // namespace kiln
