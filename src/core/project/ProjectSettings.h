#pragma once

#include "core/draw/Quality.h"
#include "core/input/Action.h"
#include "core/reflect/TypeBuilder.h"

namespace kiln {

enum class Antialiasing { Auto, On, Off };
enum class Scaling { Extend, Letterbox, Stretch };

/// The fields of project.kiln.
struct ProjectSettings {
    std::string title = "Kiln";
    std::string version;
    std::string startScene = "main.scene";
    std::string icon;
    float volume = 1.0f;
    int width = 1280;
    int height = 720;
    bool fullscreen = false;
    bool vsync = true;
    int frameCap = 0;
    Antialiasing antialiasing = Antialiasing::Auto;
    Quality quality = Quality::Auto;
    Scaling scaling = Scaling::Extend;
    float deadZone = 0.2f;
    StringList excluded;
    StringList kept;

    // For a game that several machines play.
    std::string playerPrefab;
    std::string menuScene;
    int mostPlayers = 8;
    std::string hostAddress;
    int port = 27700;
    StringList guestMessages;
    StringList sharedProperties{"*"};
    /// The built-in ones, rebound and added to by the table `input`, whose keys are no fields.
    std::vector<Action> actions = builtInActions();

    static void describe(TypeBuilder<ProjectSettings>& type);
};

} // namespace kiln
