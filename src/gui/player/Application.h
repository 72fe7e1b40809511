#pragma once

#include <QGuiApplication>

#include <memory>

namespace kiln {

/// An application that takes no arguments, on whatever platform the environment names.
template <class Application> std::unique_ptr<QGuiApplication> makeApplication()
{
    // Qt keeps references to these.
    static int count = 1;
    static char name[] = "kiln";
    static char* arguments[] = {name, nullptr};
    return std::make_unique<Application>(count, arguments);
}

using ApplicationMaker = std::unique_ptr<QGuiApplication> (*)();

// Qt aborts when it cannot reach a display or its OpenGL. These two make that a message and exit status 1, and drop
// the chatter that says nothing to a user.

/// An application whose pixels are the screen's.
std::unique_ptr<QGuiApplication> makeUnscaledApplication(ApplicationMaker make = makeApplication<QGuiApplication>);

/// An application that follows the desktop's scale, whole or not.
std::unique_ptr<QGuiApplication> makeWindowedApplication(ApplicationMaker make);

} // namespace kiln
