#pragma once

namespace kiln {

/// Lets Text components be drawn, for as long as there is a QGuiApplication.
void installTypesetter();

} // namespace kiln
